/** Which cryptography a service uses, how it stands, and what replaces it. */
@NullMarked
package dev.pqbench.studies.inventory;

import org.jspecify.annotations.NullMarked;

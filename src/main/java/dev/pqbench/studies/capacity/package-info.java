/** What a service's jobs would cost on each candidate, and when to move them. */
@NullMarked
package dev.pqbench.studies.capacity;

import org.jspecify.annotations.NullMarked;

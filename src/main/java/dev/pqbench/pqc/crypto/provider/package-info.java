/** Finds a provider's jars, and loads them in isolation. */
@NullMarked
package dev.pqbench.pqc.crypto.provider;

import org.jspecify.annotations.NullMarked;

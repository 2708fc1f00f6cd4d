/** Picks the back end for a provider. No other package knows the back ends' classes. */
@NullMarked
package dev.pqbench.pqc.crypto.backends;

import org.jspecify.annotations.NullMarked;

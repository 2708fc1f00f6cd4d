/** Pairs rows with their baselines, and gives each pair a ratio and a verdict. */
@NullMarked
package dev.pqbench.compare;

import org.jspecify.annotations.NullMarked;

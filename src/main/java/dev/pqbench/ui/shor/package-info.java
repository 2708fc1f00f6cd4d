/** The screen that simulates Shor's algorithm. */
@NullMarked
package dev.pqbench.ui.shor;

import org.jspecify.annotations.NullMarked;

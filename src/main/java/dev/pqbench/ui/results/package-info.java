/** The screen that charts, tabulates and compares results. */
@NullMarked
package dev.pqbench.ui.results;

import org.jspecify.annotations.NullMarked;

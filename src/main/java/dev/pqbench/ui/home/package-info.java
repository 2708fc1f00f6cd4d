/** The first screen: what can be done, and the recent runs. */
@NullMarked
package dev.pqbench.ui.home;

import org.jspecify.annotations.NullMarked;

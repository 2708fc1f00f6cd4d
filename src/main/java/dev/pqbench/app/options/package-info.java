/** The options of a run, as the command line and plan files both spell them. Internal. */
@NullMarked
package dev.pqbench.app.options;

import org.jspecify.annotations.NullMarked;

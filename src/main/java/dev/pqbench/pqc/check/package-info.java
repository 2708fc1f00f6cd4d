/** Runs checks and dry runs in child JVMs. */
@NullMarked
package dev.pqbench.pqc.check;

import org.jspecify.annotations.NullMarked;

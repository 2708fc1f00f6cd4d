/** What all of an algorithm's operations cost together. */
@NullMarked
package dev.pqbench.pqc.totals;

import org.jspecify.annotations.NullMarked;

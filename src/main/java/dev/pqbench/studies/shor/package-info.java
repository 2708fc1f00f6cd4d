/** Shor's algorithm on a simulated quantum computer, with its tables and charts. */
@NullMarked
package dev.pqbench.studies.shor;

import org.jspecify.annotations.NullMarked;

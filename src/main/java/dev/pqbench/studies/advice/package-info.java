/** Which algorithm to take: the ranking, its tables and its chart. */
@NullMarked
package dev.pqbench.studies.advice;

import org.jspecify.annotations.NullMarked;

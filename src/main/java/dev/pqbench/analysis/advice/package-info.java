/** Ranks measured algorithms for a user's needs. Internal: it may change in any release. */
@NullMarked
package dev.pqbench.analysis.advice;

import org.jspecify.annotations.NullMarked;

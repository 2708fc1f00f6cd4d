/** Models cost against payload size. Internal: it may change in any release. */
@NullMarked
package dev.pqbench.analysis.forecast;

import org.jspecify.annotations.NullMarked;

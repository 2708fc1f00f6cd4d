/** The suite of a user's own JMH benchmarks, from their jars. */
@NullMarked
package dev.pqbench.jars;

import org.jspecify.annotations.NullMarked;

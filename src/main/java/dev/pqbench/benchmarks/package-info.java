/** The JMH classes. Their names, their methods' names and their {@code @Param} names are stable. */
@NullMarked
package dev.pqbench.benchmarks;

import org.jspecify.annotations.NullMarked;

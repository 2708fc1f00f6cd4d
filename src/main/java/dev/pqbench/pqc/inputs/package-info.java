/** What the benchmarks' operations are given, and the cache that forks share it through. */
@NullMarked
package dev.pqbench.pqc.inputs;

import org.jspecify.annotations.NullMarked;

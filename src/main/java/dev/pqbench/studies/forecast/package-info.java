/** The cost of sizes and workloads that were not measured: models, tables and charts. */
@NullMarked
package dev.pqbench.studies.forecast;

import org.jspecify.annotations.NullMarked;

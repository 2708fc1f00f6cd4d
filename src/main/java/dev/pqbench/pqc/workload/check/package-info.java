/** The correctness checks of workloads. */
@NullMarked
package dev.pqbench.pqc.workload.check;

import org.jspecify.annotations.NullMarked;

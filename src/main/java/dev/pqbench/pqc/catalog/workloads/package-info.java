/** The names of workloads, and their parser. */
@NullMarked
package dev.pqbench.pqc.catalog.workloads;

import org.jspecify.annotations.NullMarked;

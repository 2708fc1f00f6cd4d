/** Hybrid encryption, under one KEM or two. */
@NullMarked
package dev.pqbench.pqc.workload.hybrid;

import org.jspecify.annotations.NullMarked;

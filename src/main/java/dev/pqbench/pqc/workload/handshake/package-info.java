/** Bare authenticated handshakes. */
@NullMarked
package dev.pqbench.pqc.workload.handshake;

import org.jspecify.annotations.NullMarked;

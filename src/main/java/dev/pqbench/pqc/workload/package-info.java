/**
 * Workloads, which combine primitives: hybrid encryption, handshakes, TLS, certificate chains and
 * tokens. Internal.
 */
@NullMarked
package dev.pqbench.pqc.workload;

import org.jspecify.annotations.NullMarked;

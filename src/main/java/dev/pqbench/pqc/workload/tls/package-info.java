/** TLS 1.3 handshakes between two engines in memory. */
@NullMarked
package dev.pqbench.pqc.workload.tls;

import org.jspecify.annotations.NullMarked;

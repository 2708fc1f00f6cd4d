/**
 * Things made of primitives: hybrid encryption, handshakes and TLS, with their checks. Internal.
 */
@NullMarked
package dev.pqbench.workload;

import org.jspecify.annotations.NullMarked;

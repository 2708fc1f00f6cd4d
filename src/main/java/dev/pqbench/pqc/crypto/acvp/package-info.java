/** Runs NIST's ACVP test vectors. */
@NullMarked
package dev.pqbench.pqc.crypto.acvp;

import org.jspecify.annotations.NullMarked;

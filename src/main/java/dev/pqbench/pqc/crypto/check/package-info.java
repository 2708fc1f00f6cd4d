/** The correctness checks that come before any timing. */
@NullMarked
package dev.pqbench.pqc.crypto.check;

import org.jspecify.annotations.NullMarked;

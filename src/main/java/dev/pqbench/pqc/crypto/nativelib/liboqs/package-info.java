/** The back end that calls the Open Quantum Safe project's liboqs. */
@NullMarked
package dev.pqbench.pqc.crypto.nativelib.liboqs;

import org.jspecify.annotations.NullMarked;

/**
 * What the back ends for native libraries share: loading, native memory, and keys that live in it.
 */
@NullMarked
package dev.pqbench.pqc.crypto.nativelib;

import org.jspecify.annotations.NullMarked;

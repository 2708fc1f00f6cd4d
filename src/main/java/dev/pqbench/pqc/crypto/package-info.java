/** One small interface per primitive, and {@link Backend}, which supplies them. Internal. */
@NullMarked
package dev.pqbench.pqc.crypto;

import org.jspecify.annotations.NullMarked;

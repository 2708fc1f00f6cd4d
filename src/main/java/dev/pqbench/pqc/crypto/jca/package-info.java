/** The back end that calls a JCA provider. */
@NullMarked
package dev.pqbench.pqc.crypto.jca;

import org.jspecify.annotations.NullMarked;

/** Reads the output of liboqs and OpenSSL. */
@NullMarked
package dev.pqbench.formats.tools;

import org.jspecify.annotations.NullMarked;

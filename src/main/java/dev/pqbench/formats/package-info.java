/** Reads result files: our own tables, and other tools' files. */
@NullMarked
package dev.pqbench.formats;

import org.jspecify.annotations.NullMarked;

/** Text files as lines, tables and numbers. */
@NullMarked
package dev.pqbench.formats.text;

import org.jspecify.annotations.NullMarked;

/** Reads JMH's JSON, CSV and console output. */
@NullMarked
package dev.pqbench.formats.jmh;

import org.jspecify.annotations.NullMarked;

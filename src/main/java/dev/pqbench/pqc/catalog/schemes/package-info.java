/** The tables of algorithms, family by family. */
@NullMarked
package dev.pqbench.pqc.catalog.schemes;

import org.jspecify.annotations.NullMarked;

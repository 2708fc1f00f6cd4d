/** The suite of pqbench's own algorithms: it turns the catalog into cases, and checks them. */
@NullMarked
package dev.pqbench.pqc;

import org.jspecify.annotations.NullMarked;

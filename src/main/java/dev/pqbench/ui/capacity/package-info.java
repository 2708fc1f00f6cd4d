/** The screen that plans a service's capacity. */
@NullMarked
package dev.pqbench.ui.capacity;

import org.jspecify.annotations.NullMarked;

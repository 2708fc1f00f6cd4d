/** Other tools' names and figures as rows of ours. */
@NullMarked
package dev.pqbench.formats.foreign;

import org.jspecify.annotations.NullMarked;

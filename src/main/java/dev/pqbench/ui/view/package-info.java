/** What several screens use to show a chart or a page, and to export it. */
@NullMarked
package dev.pqbench.ui.view;

import org.jspecify.annotations.NullMarked;

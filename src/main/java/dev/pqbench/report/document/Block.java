package dev.pqbench.report.document;

import dev.pqbench.report.table.Table;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A piece of a report. All text is plain; the HTML and Markdown writers escape it. */
public sealed interface Block {
  record Heading(String text) implements Block {}

  record Paragraph(String text) implements Block {}

  record Bullets(List<String> items) implements Block {}

  /** A command line, to be copied. */
  record Shell(String command) implements Block {}

  /**
   * A table.
   *
   * @param fold for detail that few readers need, the title under which it is folded away
   */
  record Grid(Table table, @Nullable String fold) implements Block {
    public Grid(Table table) {
      this(table, null);
    }
  }

  /**
   * A chart.
   *
   * @param id a name that is safe in a file's name, and unique in the report
   * @param width the width in pixels at which to show it
   */
  record Picture(
      String id, String description, int width, Supplier<byte[]> png, Supplier<byte[]> svg)
      implements Block {}
}

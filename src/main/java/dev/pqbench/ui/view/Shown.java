package dev.pqbench.ui.view;

import dev.pqbench.charts.render.Figure;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TableWriter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a screen or tab shows, in each form in which it can leave the window. A form that it lacks
 * is null. The suppliers run in the background.
 *
 * @param name for a file
 * @param figure in the light theme, since it is meant for a document
 * @param table as the user sees it
 * @param data for programs, with every column and digit
 * @param markdown for the clipboard, which otherwise gets the figure
 */
public record Shown(
    String name,
    @Nullable Supplier<Figure> figure,
    @Nullable Supplier<Table> table,
    @Nullable Supplier<Table> data,
    @Nullable Supplier<String> markdown) {
  public static final Shown NOTHING = new Shown("", null, null, null, null);

  public static Shown figure(String name, Supplier<Figure> figure) {
    return new Shown(name, figure, null, null, null);
  }

  public static Shown table(String name, Supplier<Table> data, Supplier<Table> readable) {
    return new Shown(
        name, null, readable, data, () -> TableWriter.printed(readable.get(), TableFormat.MD));
  }

  public static Shown page(String name, Supplier<String> markdown) {
    return new Shown(name, null, null, null, markdown);
  }

  public Shown withFigure(@Nullable Supplier<Figure> other) {
    return new Shown(name, other, table, data, markdown);
  }

  public Shown withData(Supplier<Table> other) {
    return new Shown(name, figure, table, other, markdown);
  }

  /** With the table and the data of another. */
  public Shown withTablesOf(Shown other) {
    return new Shown(name, figure, other.table, other.data, markdown);
  }
}

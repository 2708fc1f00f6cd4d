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
 * @param data for a CSV file
 * @param markdown for the clipboard, which otherwise gets the figure
 */
public record Shown(
    String name,
    @Nullable Supplier<Figure> figure,
    @Nullable Supplier<Table> data,
    @Nullable Supplier<String> markdown) {
  public static final Shown NOTHING = new Shown("", null, null, null);

  public static Shown figure(String name, Supplier<Figure> figure) {
    return new Shown(name, figure, null, null);
  }

  public static Shown table(String name, Supplier<Table> data, Supplier<Table> readable) {
    return new Shown(name, null, data, () -> TableWriter.printed(readable.get(), TableFormat.MD));
  }

  public Shown withFigure(Supplier<Figure> other) {
    return new Shown(name, other, data, markdown);
  }

  public Shown withData(Supplier<Table> other) {
    return new Shown(name, figure, other, markdown);
  }
}

package dev.pqbench.ui.view;

import dev.pqbench.report.table.Table;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.UiContext;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Saves and copies what one screen shows at that moment, for its buttons and the File menu. */
public final class Exports {
  private final BackgroundTasks.Latest preparing = new BackgroundTasks.Latest();
  private final UiContext context;
  private final Supplier<Shown> shown;
  private final @Nullable Runnable report;

  public Exports(UiContext context, Supplier<Shown> shown, @Nullable Runnable report) {
    this.context = context;
    this.shown = shown;
    this.report = report;
  }

  public void saveGraph() {
    Shown now = shown.get();
    with(
        now.figure(),
        "graph",
        figure ->
            preparing.run(
                figure,
                drawn -> new SaveGraphDialog(context, now.name(), drawn).setVisible(true),
                problem -> Dialogs.problem(context.frame(), "There is no graph to save", problem)));
  }

  public void exportTable() {
    Shown now = shown.get();
    Supplier<Table> table = now.table();
    with(
        now.data(),
        "table",
        data ->
            preparing.run(
                table == null ? data : table,
                seen ->
                    new ExportTableDialog(context, now.name(), seen, table == null ? null : data)
                        .setVisible(true),
                problem ->
                    Dialogs.problem(context.frame(), "There is no table to export", problem)));
  }

  public void exportReport() {
    with(report, "report", Runnable::run);
  }

  public void copy() {
    Shown now = shown.get();
    Supplier<String> markdown = now.markdown();
    if (markdown != null) {
      copy(() -> new StringSelection(markdown.get()), "Copied the " + now.name() + " as Markdown");
    } else {
      with(
          now.figure(),
          "graph or table",
          figure -> copy(() -> new ClipboardImage(figure.get()), "Copied the graph"));
    }
  }

  private void copy(Supplier<Transferable> content, String done) {
    BackgroundTasks.run(
        content,
        ready -> {
          Dialogs.copy(context.frame(), ready);
          context.status().accept(done);
        },
        problem -> Dialogs.problem(context.frame(), "Cannot copy", problem));
  }

  private <T> void with(@Nullable T form, String name, Consumer<T> action) {
    if (form == null) {
      context.status().accept("There is no " + name + " here to save or copy.");
    } else {
      action.accept(form);
    }
  }
}

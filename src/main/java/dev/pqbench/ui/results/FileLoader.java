package dev.pqbench.ui.results;

import dev.pqbench.app.Series;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Remedy;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import java.awt.Cursor;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JPanel;

/** Reads files one after the other in the background, and asks what a file does not say. */
final class FileLoader {
  private static final List<String> UNITS =
      List.of("us/op", "ns/op", "ms/op", "s/op", "ops/s", "ops/ms", "ops/us");
  private static final List<String> ENCODINGS =
      List.of("windows-1252", "UTF-16", "UTF-16LE", "ISO-8859-1", "UTF-8");

  /** A file that the user has not just asked for fails {@code quietly}, with no dialog. */
  private record Pending(Path path, ReadOptions options, boolean quietly, Consumer<Series> done) {}

  private final UiContext context;
  private final Deque<Pending> waiting = new ArrayDeque<>();
  private final List<String> gone = new ArrayList<>();
  private boolean reading;

  FileLoader(UiContext context) {
    this.context = context;
  }

  void load(Path path, Consumer<Series> done) {
    add(new Pending(path, ReadOptions.DEFAULT, false, done));
  }

  void reload(OpenFiles.Saved saved, Consumer<Series> done) {
    add(new Pending(saved.path(), saved.options(), true, done));
  }

  private void add(Pending file) {
    waiting.add(file);
    if (!reading) {
      next();
    }
  }

  private void next() {
    Pending file = waiting.poll();
    reading = file != null;
    context.frame().setCursor(reading ? Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR) : null);
    context.status().accept(file == null ? "" : "Reading " + file.path().getFileName() + "…");
    if (file == null && !gone.isEmpty()) {
      context.status().accept("Could not be opened again: " + String.join(", ", gone));
      gone.clear();
    } else if (file != null) {
      BackgroundTasks.runTyped(
          () -> Series.open(file.path(), file.options()),
          series -> {
            series.forEach(file.done());
            next();
          },
          mistake -> {
            if (file.quietly()) {
              gone.add(file.path().toString());
              next();
              return;
            }
            context.status().accept("");
            context.frame().setCursor(null);
            explain(file.options(), mistake)
                .ifPresent(
                    options ->
                        waiting.addFirst(new Pending(file.path(), options, false, file.done())));
            next();
          });
    }
  }

  /** Asks for the unit or the encoding if that is the remedy; otherwise only shows the problem. */
  private Optional<ReadOptions> explain(ReadOptions tried, BadInputException mistake) {
    String problem = WindowWords.of(mistake);
    if (mistake.message().names(Remedy.NAME_UNIT)) {
      return ask(problem, "Unit of the scores", UNITS)
          .map(unit -> new ReadOptions(unit, tried.encoding(), null));
    }
    if (mistake.message().names(Remedy.NAME_ENCODING)) {
      List<String> names =
          Stream.concat(ENCODINGS.stream(), Charset.availableCharsets().keySet().stream())
              .distinct()
              .toList();
      return ask(problem, "Encoding", names)
          .map(name -> new ReadOptions(tried.unit(), Charset.forName(name), null));
    }
    Dialogs.problem(context.frame(), "Cannot open the file", problem);
    return Optional.empty();
  }

  private Optional<String> ask(String problem, String what, List<String> answers) {
    DropDown<String> choice =
        new DropDown<>(what, answers, answers.get(0), answer -> answer, answer -> {});
    JPanel row = Widgets.panel("insets 6 0 0 0", "[][grow, fill]", "");
    row.add(Widgets.label(what, "plain"));
    row.add(choice);
    return Dialogs.ask(
            context.frame(), "Cannot open the file as it is", problem, "Open", "Cancel", row)
        ? Optional.of(choice.value())
        : Optional.empty();
  }
}

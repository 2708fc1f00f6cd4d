package dev.pqbench.ui.results;

import dev.pqbench.app.Series;
import dev.pqbench.app.Settings;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.report.table.Escape;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Keeps the open series in the settings, a line each, so that they are there again next time. */
final class OpenFiles {
  private static final String KEY = "open.files";
  private static final int FIELDS = 5;

  /** A series as it was. */
  record Saved(Path path, ReadOptions options, String name, boolean ticked) {}

  private OpenFiles() {}

  static void remember(Settings settings, Collection<Series> open, Predicate<Series> ticked) {
    settings.putList(
        KEY,
        open.stream()
            .map(
                one ->
                    String.join(
                        "\t",
                        String.valueOf(ticked.test(one)),
                        Objects.toString(one.options().unit(), ""),
                        one.options().encoding().name(),
                        // "07:44" would be wrong tomorrow.
                        one.name().equals(one.ownName()) ? "" : Escape.terminal(one.name()),
                        one.path().toString()))
            .toList());
  }

  /** Passes over a line that is damaged. */
  static List<Saved> in(Settings settings) {
    return settings.list(KEY, List.of()).stream()
        .map(line -> line.split("\t", FIELDS))
        .filter(fields -> fields.length == FIELDS)
        .flatMap(fields -> saved(fields).stream())
        .toList();
  }

  private static Optional<Saved> saved(String[] fields) {
    try {
      ReadOptions options =
          new ReadOptions(fields[1].isEmpty() ? null : fields[1], Charset.forName(fields[2]), null);
      return Optional.of(
          new Saved(Path.of(fields[4]), options, fields[3], Boolean.parseBoolean(fields[0])));
    } catch (IllegalArgumentException damaged) {
      return Optional.empty();
    }
  }
}

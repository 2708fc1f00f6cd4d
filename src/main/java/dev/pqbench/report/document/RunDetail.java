package dev.pqbench.report.document;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.Message;
import dev.pqbench.common.Secrets;
import dev.pqbench.common.Units;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.results.ResultFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A page of plain text about a result file: its environment, or a profiler's output.
 *
 * @param text may read a file, or throw {@link BadInputException}
 */
public record RunDetail(String title, Supplier<String> text) {
  private static final int MOST_CHARACTERS = 200_000;
  private static final int MOST_ROWS = 200;
  private static final int LINE = 80;

  /** The pages of results that were read from {@code path}. */
  public static List<RunDetail> of(ResultFile results, Path path, Function<Message, String> words) {
    List<RunDetail> pages = new ArrayList<>();
    pages.add(new RunDetail("Environment and method", () -> environment(results, words)));
    if (results.run() != null) {

      Path folder =
          Files.isDirectory(path) ? path.resolve("profiles") : path.resolveSibling("profiles");
      File[] files =
          folder.toFile().listFiles(file -> file.isFile() && file.getName().endsWith(".txt"));
      Arrays.stream(files == null ? new File[0] : files)
          .sorted()
          .map(
              file ->
                  new RunDetail(
                      file.getName().replaceFirst("\\.txt$", ""), () -> read(file.toPath())))
          .forEach(pages::add);
    }
    if (pages.size() == 1 && results.rows().stream().anyMatch(row -> !row.secondary().isEmpty())) {
      pages.add(new RunDetail("Profiler figures", () -> secondary(results)));
    }
    return pages;
  }

  private static String environment(ResultFile results, Function<Message, String> words) {
    List<String> lines = new ArrayList<>();
    results.warnings().forEach(warning -> lines.add("Warning: " + words.apply(warning) + "\n"));
    for (Section section : Report.provenance(results)) {
      if (!section.blocks().isEmpty()) {
        lines.add(section.title().toUpperCase(Locale.ROOT));
        section.blocks().forEach(block -> lines.add(plain(block)));
        lines.add("");
      }
    }
    return String.join("\n", lines);
  }

  private static String plain(Block block) {
    if (block instanceof Block.Grid grid) {
      List<List<String>> facts = grid.table().rows();
      int width = facts.stream().mapToInt(fact -> fact.get(0).length()).max().orElse(0) + 2;
      return facts.stream()
          .map(fact -> fact(fact.get(0), fact.get(1), width))
          .collect(Collectors.joining("\n"));
    }
    if (block instanceof Block.Shell shell) {
      return shell.command();
    }
    return block instanceof Block.Paragraph paragraph ? paragraph.text() : "";
  }

  /** A long value, such as the JVM's flags, goes on lines of its own. */
  private static String fact(String name, String value, int width) {
    return width + value.length() <= LINE
        ? name + " ".repeat(width - name.length()) + value
        : name + "\n    " + value.replace(" -", "\n    -");
  }

  private static String secondary(ResultFile results) {
    List<NamedRow> rows =
        NamedRow.measured(results).stream()
            .filter(one -> !one.row().secondary().isEmpty())
            .toList();
    List<String> lines = new ArrayList<>();
    for (NamedRow one : rows.subList(0, Math.min(rows.size(), MOST_ROWS))) {
      lines.add(one.name());
      one.row()
          .secondary()
          .forEach(
              (name, metric) ->
                  lines.add(
                      "  " + name + ": " + Units.number(metric.score()) + " " + metric.unit()));
    }
    if (rows.size() > MOST_ROWS) {
      lines.add("\n" + (rows.size() - MOST_ROWS) + " more cases are not shown.");
    }
    return String.join("\n", lines);
  }

  private static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      // Earlier releases saved the JVM's flags in a profile with their secrets.
      String text =
          Secrets.maskFlagsIn(new String(in.readNBytes(MOST_CHARACTERS), StandardCharsets.UTF_8));
      return in.read() < 0 ? text : text + "\n\nThe rest is in " + file;
    } catch (IOException e) {
      throw FileProblem.unreadable(file, e);
    }
  }
}

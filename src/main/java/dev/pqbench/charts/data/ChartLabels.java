package dev.pqbench.charts.data;

import dev.pqbench.common.Groups;
import dev.pqbench.common.TimedName;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adapts {@link RowLabeller} to charts, whose caption says what most rows share. */
public final class ChartLabels {
  private static final int LONGEST_FILE_NAME = 28;
  private static final Pattern EXTENSION = Pattern.compile("(?i)(?<=.)\\.(s?csv|tsv|json|txt)$");

  /** The parts of the environment that a chart names. */
  static final List<Dimension> ENVIRONMENT =
      List.of(Dimension.MACHINE, Dimension.JVM, Dimension.PROVIDER);

  private final RowLabeller labeller;
  private final List<String> fileNames;

  /** For each file, the parts of the environment that its labels leave out. */
  private final List<Map<Dimension, String>> unnamed = new ArrayList<>();

  ChartLabels(List<ResultFile> files) {
    labeller = RowLabeller.forCurves(ResultFile.rowsOf(files).toList());
    fileNames =
        files.stream()
            .map(
                file ->
                    EXTENSION
                        .matcher(files.size() > 1 ? file.shortName() : file.name())
                        .replaceFirst(""))
            .toList();
    files.forEach(file -> unnamed.add(commonEnvironment(file.rows())));
  }

  ChartRow label(Row row, int file) {
    Map<Dimension, String> words = new EnumMap<>(Dimension.class);
    for (Dimension always : List.of(Dimension.ALGORITHM, Dimension.OPERATION, Dimension.PAYLOAD)) {
      words.put(always, labeller.words(row, always));
    }
    for (Dimension setting : List.of(Dimension.THREADS, Dimension.MODE, Dimension.PARAMS)) {
      words.put(setting, labeller.difference(row, setting));
    }
    ENVIRONMENT.forEach(
        part ->
            words.put(
                part, part == Dimension.JVM ? labeller.words(row, part) : environment(row, part)));
    unnamed.get(file).forEach(words::remove);
    return new ChartRow(row, file, words, fileName(file));
  }

  /**
   * A file's name in labels: a number where the names are long or alike, nothing if it is alone.
   */
  String fileName(int file) {
    if (fileNames.size() == 1) {
      return "";
    }
    // Runs that the window names by their subject and time differ in the time.
    List<String> endings =
        fileNames.stream()
            .map(name -> TimedName.parse(name).map(TimedName::time).orElse(name))
            .toList();
    return Stream.of(endings, fileNames)
        .filter(
            names ->
                names.stream().filter(name -> name.length() <= LONGEST_FILE_NAME).distinct().count()
                    == names.size())
        .findFirst()
        .map(names -> names.get(file))
        .orElse("file " + (file + 1));
  }

  /** Its name in a legend, which has room to say what a number stands for. */
  String keyName(int file) {
    return !fileName(file).isEmpty() && fileNames.get(file).endsWith(fileName(file))
        ? fileNames.get(file)
        : fileName(file) + ": " + fileNames.get(file);
  }

  /** What holds for every row, and so is in no label. */
  List<String> shared() {
    boolean cold = labeller.shared(Dimension.MODE).equals(TimingMode.COLD.id());
    return Stream.of(
            labeller.shared(Dimension.THREADS),
            cold ? "cold calls, with no warm-up" : "",
            labeller.shared(Dimension.PARAMS))
        .filter(fact -> !fact.isEmpty())
        .toList();
  }

  /** A part of the environment; a provider comes with its version. */
  static String environment(Row row, Dimension part) {
    if (part != Dimension.PROVIDER) {
      return part.of(row);
    }
    String provider = row.where().provider();
    return provider.contains("@") ? provider.replace('@', ' ') : row.where().providerAndVersion();
  }

  /** The commonest provider, JVM and machine, each unless an algorithm ran on several of them. */
  private static Map<Dimension, String> commonEnvironment(List<Row> rows) {
    Map<Dimension, String> common = new EnumMap<>(Dimension.class);
    for (Dimension part : ENVIRONMENT) {
      Function<Row, String> value = row -> environment(row, part);
      if (Groups.by(rows, Dimension.ALGORITHM::of).values().stream()
          .allMatch(same -> Groups.by(same, value).size() == 1)) {
        Groups.by(rows, value).entrySet().stream()
            .max(Comparator.comparingInt(group -> group.getValue().size()))
            .ifPresent(most -> common.put(part, most.getKey()));
      }
    }
    return common;
  }
}

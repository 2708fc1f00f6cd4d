package dev.pqbench.results;

import dev.pqbench.plan.Case;
import dev.pqbench.plan.TimingMode;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Names a row by what tells it from the others in a list. */
public final class RowLabeller {
  private final List<Row> rows;
  private final boolean fileIsPayload;

  /** Whether the rows' JVMs are variants of one JDK, whose name then tells none apart. */
  private final boolean variantsAlone;

  private final Set<Dimension> varying = EnumSet.noneOf(Dimension.class);
  private final Set<Map.Entry<String, String>> sharedParams = new HashSet<>();

  private RowLabeller(List<Row> rows, boolean fileIsPayload) {
    this.rows = rows;
    this.fileIsPayload = fileIsPayload;
    for (Dimension dimension : Dimension.values()) {
      if (varies(dimension::of)) {
        varying.add(dimension);
      }
    }
    variantsAlone =
        varies(Dimension.JVM)
            && rows.stream().noneMatch(row -> row.where().variant().isEmpty())
            && !varies(row -> row.where().jdk());
    rows.stream().limit(1).forEach(row -> sharedParams.addAll(row.what().params().entrySet()));
    rows.forEach(row -> sharedParams.retainAll(row.what().params().entrySet()));
  }

  public static RowLabeller among(List<Row> rows) {
    return new RowLabeller(rows, false);
  }

  /**
   * For curves over the payload size, where a payload file is one more size and not a parameter.
   */
  public static RowLabeller forCurves(List<Row> rows) {
    return new RowLabeller(rows, true);
  }

  public boolean varies(Dimension dimension) {
    return varying.contains(dimension);
  }

  /** Whether the rows differ in something that is derived from their dimensions. */
  public boolean varies(Function<Row, String> value) {
    return rows.stream().map(value).distinct().limit(2).count() > 1;
  }

  /** "ML-DSA-65, sign, 4 KiB, jdk": no defaults, and the environment only where it varies. */
  public String name(Row row) {
    return name(row, dimension -> dimension != Dimension.VERSION);
  }

  /** As {@link #name(Row)}, with only some of the dimensions. */
  public String name(Row row, Predicate<Dimension> wanted) {
    return join(
        wanted,
        dimension ->
            isDefault(row, dimension) || !(Dimension.CASE.contains(dimension) || varies(dimension))
                ? ""
                : words(row, dimension));
  }

  /** The row's value as it reads in a label, whether or not the other rows share it. */
  public String words(Row row, Dimension dimension) {
    String value = dimension.of(row);
    String file = fileIsPayload ? row.what().params().getOrDefault(Case.FILE, "") : "";
    return switch (dimension) {
      case PAYLOAD -> (file + " " + value).strip();
      case THREADS -> value + (row.what().threads() == 1 ? " thread" : " threads");
      case PARAMS -> params(row, param -> true);
      case JVM -> variantsAlone ? row.where().variant() : value;
      default -> value;
    };
  }

  /** What sets the row apart in one dimension; empty where all rows agree. */
  public String difference(Row row, Dimension dimension) {
    if (dimension == Dimension.PARAMS) {
      return params(row, param -> !sharedParams.contains(param));
    }
    return varies(dimension) ? words(row, dimension) : "";
  }

  /**
   * What sets the row apart in some dimensions. A parameter that it lacks is spelt out:
   * "keys=reused".
   */
  public String differences(Row row, Predicate<Dimension> wanted) {
    return join(
        wanted,
        dimension ->
            dimension == Dimension.PARAMS ? differingParams(row) : difference(row, dimension));
  }

  /** What all rows share in one dimension; empty if that is nothing, or the default. */
  public String shared(Dimension dimension) {
    Row any = rows.get(0);
    if (dimension == Dimension.PARAMS) {
      return params(any, sharedParams::contains);
    }
    return varies(dimension) || isDefault(any, dimension) ? "" : words(any, dimension);
  }

  private String params(Row row, Predicate<Map.Entry<String, String>> wanted) {
    return row.what().params().entrySet().stream()
        .filter(wanted.and(param -> !(fileIsPayload && param.getKey().equals(Case.FILE))))
        .map(String::valueOf)
        .collect(Collectors.joining(" "));
  }

  private String differingParams(Row row) {
    Map<String, String> own = row.what().params();
    return rows.stream()
        .flatMap(other -> other.what().params().entrySet().stream())
        .filter(param -> !sharedParams.contains(param))
        .map(Map.Entry::getKey)
        .distinct()
        .sorted()
        .filter(key -> row.glossary().takesParam(row.what().algorithm(), key))
        .map(
            key ->
                own.containsKey(key) || !row.param(key).isEmpty()
                    ? key + "=" + row.param(key)
                    : "no " + key)
        .collect(Collectors.joining(" "));
  }

  private static boolean isDefault(Row row, Dimension dimension) {
    return (dimension == Dimension.THREADS && row.what().threads() == 1)
        || (dimension == Dimension.MODE && row.what().mode().equals(TimingMode.AVERAGE.id()));
  }

  private static String join(Predicate<Dimension> wanted, Function<Dimension, String> words) {
    return Arrays.stream(Dimension.values())
        .filter(wanted)
        .map(words)
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining(", "));
  }
}

package dev.pqbench.results;

import dev.pqbench.common.Names;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** One of the things in which rows differ, in the order in which a label names them. */
public enum Dimension {
  ALGORITHM,
  OPERATION,
  PAYLOAD,
  THREADS,
  MODE,
  PARAMS,
  PROVIDER,
  VERSION,
  JVM,
  MACHINE;

  /**
   * What was timed: the parts of a {@link CaseKey}. The rest are those of an {@link Environment}.
   */
  public static final Set<Dimension> CASE = Set.copyOf(EnumSet.range(ALGORITHM, PARAMS));

  /** The row's value; empty where it has none. */
  public String of(Row row) {
    return switch (this) {
      case ALGORITHM -> row.what().algorithm();
      case OPERATION -> row.what().operation();
      case PAYLOAD -> row.what().payloadInWords();
      case THREADS -> String.valueOf(row.what().threads());
      case MODE -> row.what().mode();
      case PARAMS ->
          row.what().params().entrySet().stream()
              .map(String::valueOf)
              .collect(Collectors.joining(" "));
      case PROVIDER -> row.where().provider();
      case VERSION -> row.where().providerVersion();
      case JVM -> row.where().jvm();
      case MACHINE -> row.where().machine();
    };
  }

  /** A heading: "Payload", "JVM". */
  public String title() {
    return this == JVM ? name() : name().charAt(0) + Names.id(this).substring(1);
  }

  public static Set<Dimension> allBut(Dimension... dropped) {
    Set<Dimension> rest = EnumSet.allOf(Dimension.class);
    Arrays.stream(dropped).forEach(rest::remove);
    return rest;
  }

  /** A key that is equal for rows that agree in all of these dimensions. */
  public static List<Object> key(Row row, Predicate<Dimension> compared) {
    return Arrays.stream(values())
        .filter(compared)
        .<Object>map(dimension -> dimension == PARAMS ? row.what().params() : dimension.of(row))
        .toList();
  }
}

package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import java.util.List;
import java.util.Set;

/** What is compared with what in one file that has users' builds: of a provider, or JMH jars. */
final class BuildPairing {
  /** Rows that agree in these differ in their build alone. */
  static final Set<Dimension> SAME_CASE =
      Dimension.allBut(Dimension.PROVIDER, Dimension.VERSION, Dimension.MACHINE);

  private BuildPairing() {}

  /**
   * Whether it has several JMH jars, or a named build that shares a case with another provider. A
   * build counts even if it supports none of its cases.
   */
  static boolean comparesBuilds(ComparedFile file) {
    List<Row> rows = file.results().rows();
    return rows.stream().anyMatch(Row::ofNamedBuild)
        && hasSeveralProviders(rows)
        && (holdsBenchmarks(file)
            || Groups.by(rows, row -> Dimension.key(row, SAME_CASE::contains)).values().stream()
                .anyMatch(
                    same ->
                        hasSeveralProviders(same) && same.stream().anyMatch(Row::ofNamedBuild)));
  }

  private static boolean hasSeveralProviders(List<Row> rows) {
    return rows.stream().map(Dimension.PROVIDER::of).distinct().count() > 1;
  }

  /** Whether each of its builds brings its own benchmarks, as a JMH jar does. */
  static boolean holdsBenchmarks(ComparedFile file) {
    return file.members().stream()
        .allMatch(member -> member.row().glossary().buildsHoldBenchmarks());
  }
}

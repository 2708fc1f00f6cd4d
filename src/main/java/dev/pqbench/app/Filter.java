package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Which rows a user wants. An empty list keeps all.
 *
 * @param algorithms names of parameter sets, of families, or of foreign benchmarks
 * @param providers {@code bc} also keeps {@code bc@1.85.2}
 */
public record Filter(List<String> algorithms, List<String> operations, List<String> providers) {
  private static final Filter NONE = new Filter(List.of(), List.of(), List.of());

  /** Keeps the rows that match. Some files may be left empty, but it is an error if all are. */
  public List<ResultFile> apply(List<ResultFile> sets) {
    if (equals(NONE)) {
      return sets;
    }
    List<Row> all = ResultFile.rowsOf(sets).toList();
    Predicate<Row> wanted =
        matching(all, Dimension.ALGORITHM, algorithms, Filter::isAlgorithm)
            .and(matching(all, Dimension.OPERATION, operations, Names::same))
            .and(matching(all, Dimension.PROVIDER, providers, Filter::isProvider));
    if (all.stream().noneMatch(wanted)) {
      throw new BadInputException(
          "no row matches all of %s, %s and %s together",
          Option.ALGORITHM, Option.OP, Option.PROVIDER);
    }
    return sets.stream().map(set -> kept(set, wanted)).toList();
  }

  /**
   * A build that holds its own benchmarks has no row for one that it lacks. If the filter leaves it
   * no other, the rest would read as a whole run of the other builds.
   */
  private ResultFile kept(ResultFile set, Predicate<Row> wanted) {
    ResultFile kept = set.filtered(wanted);
    Set<String> left = kept.rows().stream().map(Dimension.PROVIDER::of).collect(Collectors.toSet());
    return set.rows().stream()
        .filter(row -> row.glossary().buildsHoldBenchmarks() && !left.isEmpty())
        .map(Dimension.PROVIDER::of)
        .filter(build -> !left.contains(build))
        .filter(
            build ->
                providers.isEmpty()
                    || providers.stream().anyMatch(typed -> isProvider(typed, build)))
        .findFirst()
        .map(build -> kept.lacking(Message.text(build + " has none of the chosen benchmarks")))
        .orElse(kept);
  }

  /** A name that matches nothing is refused: it is usually a typing mistake. */
  private static Predicate<Row> matching(
      List<Row> rows,
      Dimension dimension,
      List<String> typed,
      BiPredicate<String, String> selects) {
    if (typed.isEmpty()) {
      return row -> true;
    }
    List<String> present =
        rows.stream().map(dimension::of).filter(name -> !name.isEmpty()).distinct().toList();
    Set<String> kept = new HashSet<>();
    for (String name : typed) {
      List<String> found = present.stream().filter(one -> selects.test(name, one)).toList();
      if (found.isEmpty()) {

        throw new BadInputException(
            "no row has the %s '%s'.%s %s",
            Names.id(dimension),
            name,
            Names.suggestion(name, present),
            present.isEmpty()
                ? "The rows name none."
                : "The rows have: " + Names.some(present, 12) + ".");
      }
      kept.addAll(found);
    }
    return row -> kept.contains(dimension.of(row));
  }

  private static boolean isAlgorithm(String typed, String name) {
    String current = Catalog.currentName(typed);
    return Names.same(typed, name)
        || Catalog.find(name)
            .filter(
                set -> Names.same(set.name(), current) || Names.same(set.family().name(), current))
            .isPresent();
  }

  private static boolean isProvider(String typed, String name) {
    return Names.same(typed, name) || Names.key(name).startsWith(Names.key(typed) + "@");
  }
}

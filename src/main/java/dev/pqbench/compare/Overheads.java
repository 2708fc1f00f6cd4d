package dev.pqbench.compare;

import dev.pqbench.plan.Case;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.workloads.WorkloadParser;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a second KEM costs: each row of combined KEMs against the same task with one KEM alone. */
public final class Overheads {
  private static final Set<Dimension> SAME_TASK =
      Dimension.allBut(Dimension.ALGORITHM, Dimension.PARAMS, Dimension.VERSION);

  private Overheads() {}

  /**
   * The comparisons that have a ratio. One that is among those {@code known} is taken from there,
   * so that a ratio never has two intervals.
   */
  public static List<Comparison> of(ResultFile set, List<Comparison> known) {
    List<ComparedFile.Member> members = new ComparedFile(set).members();
    Map<List<Object>, ComparedFile.Member> byTask = new HashMap<>();
    members.forEach(
        member -> byTask.putIfAbsent(task(member.row().what().algorithm(), member.row()), member));
    List<ComparedPair> pairs = new ArrayList<>();
    for (ComparedFile.Member member : members) {
      Catalog.find(member.row().what().algorithm())
          .flatMap(WorkloadParser::singleKemBaseline)
          .map(alone -> byTask.get(task(alone.name(), member.row())))
          .ifPresent(baseline -> pairs.add(new ComparedPair(member, baseline)));
    }
    return Comparer.judge(pairs, CompareOptions.DEFAULT).stream()
        .limit(pairs.size())
        .map(
            own ->
                known.stream()
                    .flatMap(other -> other.against(own.baseline()).stream())
                    .filter(other -> other.row().equals(own.row()))
                    .findFirst()
                    .orElse(own))
        .filter(comparison -> comparison.ratio() != null && !comparison.row().fromSmokeRun())
        .toList();
  }

  private static List<Object> task(String algorithm, Row row) {
    Map<String, String> params = new TreeMap<>(row.what().params());
    params.remove(Case.KEMS);
    return List.of(algorithm, Dimension.key(row, SAME_TASK::contains), params);
  }
}

package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.compare.ComparedFile.Member;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares each case with the established scheme that does the same job: the classical one. */
final class ClassicalPairing {
  private ClassicalPairing() {}

  /** Changes the baselines of a file's default pairs, wherever a task has a classical scheme. */
  static List<ComparedPair> of(List<ComparedPair> byDefault) {
    // A task has its baseline's case once for each provider and JVM.
    Map<Member, Member> first = new HashMap<>();
    byDefault.stream()
        .filter(ComparedPair::isOfOneCase)
        .forEach(pair -> first.put(pair.compared(), pair.baseline()));
    List<ComparedPair> pairs = new ArrayList<>();
    Groups.by(byDefault, pair -> first.getOrDefault(pair.baseline(), pair.baseline()))
        .forEach(
            (baseline, task) ->
                pairs.addAll(
                    among(
                        Stream.concat(
                                Stream.of(baseline), task.stream().map(ComparedPair::compared))
                            .toList())));
    return pairs;
  }

  static boolean lacksClassicalBaseline(ComparedPair pair) {
    Row baseline = pair.baseline().row();
    return pair.differsIn(Dimension.ALGORITHM)
        && baseline.glossary().isSuccessor(baseline.what().algorithm());
  }

  private static List<ComparedPair> among(List<Member> task) {
    List<Member> preferred =
        task.stream()
            .filter(Member::hasFigures)
            .sorted(Comparator.comparingInt(ClassicalPairing::rank))
            .toList();
    List<ComparedPair> pairs = new ArrayList<>();
    for (Member member : task) {
      preferred.stream()
          .filter(other -> shareAJob(member.row(), other.row()))
          .findFirst()
          .filter(baseline -> !baseline.equals(member))
          .ifPresent(baseline -> pairs.add(new ComparedPair(member, baseline)));
    }
    return pairs;
  }

  private static int rank(Member member) {
    return member.row().glossary().baselineRank(member.row().what().algorithm());
  }

  private static boolean shareAJob(Row one, Row other) {
    CaseKey what = one.what();
    return one.glossary().canReplace(what.algorithm(), other.what().algorithm(), what.operation());
  }
}

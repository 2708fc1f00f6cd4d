package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.compare.ComparedFile.Member;
import dev.pqbench.plan.Gate;
import dev.pqbench.results.ResultFile;
import dev.pqbench.stats.KruskalWallis;
import dev.pqbench.stats.Means;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Comparisons, with what holds for them as a whole.
 *
 * @param unlisted the other pairs among the providers and JVMs of each case, which rankings need
 * @param family how many tests the intervals and p values are corrected for
 * @param differences where the sides differ in their CPU, JVM, collector, flags or revision of a
 *     scheme
 * @param machineNotes what the machine did between the files
 * @param warnings reasons to read the ratios with care
 * @param shortfalls a sentence for each file that lacks planned cases
 * @param omnibus the Kruskal-Wallis tests, if those were asked for
 */
public record ComparisonResults(
    CompareOptions options,
    List<Comparison> comparisons,
    List<Comparison> unlisted,
    int family,
    List<String> differences,
    List<String> machineNotes,
    List<String> warnings,
    List<MissingCase> missing,
    List<Message> shortfalls,
    List<Omnibus> omnibus) {

  /** Whether the cases that share a baseline differ at all. */
  public record Omnibus(String context, int cases, KruskalWallis test) {}

  /**
   * The geometric mean of the ratios of one label, such as a provider, to its baseline.
   *
   * @param unsure how many of those ratios have no interval
   */
  public record Overall(String label, String baselineLabel, int cases, long unsure, double ratio) {}

  public static ComparisonResults of(List<ResultFile> results, CompareOptions options) {
    Comparer comparer = new Comparer(results, options);
    List<ComparedFile> files = comparer.files();
    List<ComparedPair> pairs = comparer.pairs();
    List<ComparedPair> tested = comparer.withRankings(pairs);
    List<Comparison> all = comparer.judge(tested);
    List<Comparison> comparisons = all.subList(0, pairs.size());
    return new ComparisonResults(
        options,
        comparisons,
        all.subList(pairs.size(), all.size()),
        comparer.familyWith(tested),
        HiddenDifferences.among(pairs),
        MachineShift.sentences(pairs, comparisons, options),
        ComparisonWarnings.about(files, pairs, comparisons, options),
        MissingCases.among(files, pairs, options),
        ResultFile.shortfalls(results),
        options.test() == StatisticalTest.KRUSKAL_WALLIS ? omnibus(pairs, options) : List.of());
  }

  /** The worst that any of these gates makes of the ratios, and of the cases that have none. */
  public Gate.Decision decision(List<Gate> gates) {
    List<Gate.Decision> all = new ArrayList<>();
    comparisons.forEach(one -> all.add(one.decision(gates)));
    missing.forEach(one -> all.add(one.cause().decision()));
    if (comparisons.isEmpty() || !shortfalls.isEmpty()) {
      all.add(Gate.Decision.UNDECIDED);
    }
    return Collections.max(all);
  }

  /** What else than the code may have caused a difference. It goes before everything else. */
  public List<String> leadingNotes() {
    return Stream.concat(differences.stream(), machineNotes.stream()).toList();
  }

  /** A sentence for each file whose times are those of its baseline to the last digit. */
  public List<String> copies() {
    return Groups.by(
            comparisons.stream().filter(one -> one.ratio() != null).toList(), Comparison::source)
        .entrySet()
        .stream()
        .filter(
            file ->
                file.getValue().stream()
                    .allMatch(
                        one ->
                            ResultFile.key(one.row()).equals(ResultFile.key(one.baseline()))
                                && Objects.equals(
                                    one.row().timing().meanNs(), one.baseline().timing().meanNs())))
        .map(
            file ->
                file.getKey()
                    + " has the very times of its baseline, so it is probably a copy, and no second measurement.")
        .toList();
  }

  /** One summary for each label that has two or more ratios. */
  public List<Overall> overall() {
    List<Comparison> rated = comparisons.stream().filter(one -> one.ratio() != null).toList();
    List<Overall> overall = new ArrayList<>();
    for (List<Comparison> alike :
        Groups.by(rated, one -> List.of(one.label(), one.baselineLabel())).values()) {
      if (alike.size() > 1) {
        double mean =
            Means.geometric(
                alike.stream().mapToDouble(one -> Objects.requireNonNull(one.ratio())).toArray());
        overall.add(
            new Overall(
                alike.get(0).label(),
                alike.get(0).baselineLabel(),
                alike.size(),
                alike.stream().filter(one -> one.low() == null).count(),
                mean));
      }
    }
    return overall;
  }

  private static List<Omnibus> omnibus(List<ComparedPair> pairs, CompareOptions options) {
    Map<Member, List<ComparedPair>> sets = new LinkedHashMap<>();
    Set<Member> placed = new HashSet<>();
    for (ComparedPair pair : pairs) {
      // With all pairs, a case has several baselines. It counts in the set of its first one only.
      if (placed.add(pair.compared())) {
        sets.computeIfAbsent(pair.baseline(), unused -> new ArrayList<>()).add(pair);
      }
    }
    List<Omnibus> tests = new ArrayList<>();
    sets.forEach(
        (baseline, set) -> {
          List<double[]> samples =
              Stream.concat(Stream.of(baseline), set.stream().map(ComparedPair::compared))
                  .filter(Member::hasFigures)
                  .map(member -> RatioEstimate.forkValues(member.row(), options.metric()))
                  .filter(forks -> forks.length > 1)
                  .toList();
          if (samples.size() >= 3) {
            String context =
                set.stream()
                    .map(ComparedPair::context)
                    .min(Comparator.comparingInt(String::length))
                    .orElseThrow();
            tests.add(new Omnibus(context, samples.size(), KruskalWallis.of(samples)));
          }
        });
    return tests;
  }
}

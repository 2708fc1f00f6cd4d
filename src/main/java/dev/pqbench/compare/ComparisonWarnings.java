package dev.pqbench.compare;

import dev.pqbench.common.Names;
import dev.pqbench.compare.ComparedFile.Member;
import dev.pqbench.results.Metric;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds reasons to read the ratios with care. */
final class ComparisonWarnings {
  private ComparisonWarnings() {}

  static List<String> about(
      List<ComparedFile> files,
      List<ComparedPair> pairs,
      List<Comparison> comparisons,
      CompareOptions options) {
    Set<String> warnings = new LinkedHashSet<>();
    for (ComparedPair pair : pairs.stream().filter(ComparedPair::acrossFiles).toList()) {
      pair.difference("provider", one -> one.row().where().providerAndVersion())
          .ifPresent(warnings::add);
    }
    if (options.metric().unit() == Metric.Unit.TIME) {
      comparisons.stream()
          .filter(one -> one.ratio() != null && one.basis() == RatioBasis.UNPAIRED)
          .forEach(one -> warnings.add(uncorrected(one, options)));
    }
    if (files.size() == 1
        && Baseline.CLASSICAL.equals(options.baseline())
        && pairs.stream().anyMatch(ClassicalPairing::lacksClassicalBaseline)) {
      warnings.add(
          "Where these rows have no classical scheme for a job, its first row is the baseline.");
    }
    if (files.size() > 1
        || options.keyedBaseline() != null
        || BuildPairing.comparesBuilds(files.get(0))) {
      Set<Member> paired = new HashSet<>();
      pairs.forEach(pair -> paired.addAll(List.of(pair.compared(), pair.baseline())));
      for (ComparedFile file : files) {
        List<Member> left =
            file.members().stream().filter(m -> m.hasFigures() && !paired.contains(m)).toList();
        if (!left.isEmpty()) {
          warnings.add(
              "Left out of %s for want of a counterpart: %s."
                  .formatted(file.name(), Names.some(left.stream().map(Member::name).toList(), 1)));
        }
      }
    }
    return List.copyOf(warnings);
  }

  private static String uncorrected(Comparison one, CompareOptions options) {
    if (one.usesStatedErrors()) {
      return "Intervals come from the errors that the files state, added together. JMH's error covers the scatter of a run's iterations, but not the machine's drift between runs, or how much one JVM differs from the next.";
    }
    MachineSpeed.Obstacle obstacle =
        MachineSpeed.obstacle(List.of(one.row(), one.baseline())).orElseThrow();
    return obstacle != MachineSpeed.Obstacle.NO_REFERENCE
        ? "Not corrected for the machine's speed: %s. Its drift can pass for a difference."
            .formatted(obstacle.reason())
        : (options.test().ranksForks()
                ? "A rank test does not pair rounds"
                : "Where cases did not take turns, the comparison is unpaired")
            + ": drift of the machine is not cancelled, and can pass for a difference.";
  }
}

package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Family;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The judgements behind the Security Cost Index, where a user overrides ours.
 *
 * @param baselines each job uses the first that can do it
 * @param complexities by the name of a parameter set or a family
 */
public record CostIndexSettings(List<Algorithm> baselines, Map<String, Double> complexities) {
  static final CostIndexSettings DEFAULT = new CostIndexSettings(List.of(), Map.of());

  private static final double SIMPLEST = 1.0;
  private static final double HARDEST = 2.5;

  /** Reads lists such as {@code RSA-3072,Ed25519} and {@code Falcon=2,HQC-1=1.8}, or blanks. */
  public static CostIndexSettings parse(String baselines, String complexities) {
    Map<String, Double> overrides = new LinkedHashMap<>();
    for (String item : RequirementsParser.items(complexities)) {
      String[] pair = item.split("=", 2);
      if (pair.length < 2) {
        throw new BadInputException("write a complexity like Falcon=2.0, not '" + item + "'.");
      }
      overrides.put(
          setOrFamily(pair[0].strip()),
          RequirementsParser.decimal("a complexity", pair[1], SIMPLEST, HARDEST));
    }
    return new CostIndexSettings(
        RequirementsParser.items(baselines).stream().map(CostIndexSettings::baselineNamed).toList(),
        overrides);
  }

  /** Prefers a baseline that does only this job: given RSA and Ed25519, signing uses Ed25519. */
  Algorithm baseline(UseCase job) {
    return baselines.stream()
        .filter(job::isDoneBy)
        .min(Comparator.comparingInt(one -> one.primitives().size()))
        .orElseGet(job::defaultBaseline);
  }

  boolean namesBaselineOf(UseCase job) {
    return baselines.stream().anyMatch(job::isDoneBy);
  }

  /** The same with one more baseline, for a job that has none. */
  CostIndexSettings orElse(Algorithm baseline) {
    return new CostIndexSettings(
        Stream.concat(baselines.stream(), Stream.of(baseline)).toList(), complexities);
  }

  double complexity(Algorithm algorithm) {
    if (algorithm.isWorkload()) {
      return algorithm.parts().stream().mapToDouble(this::complexity).max().orElseThrow();
    }
    Family family = algorithm.family();
    double ours = family.design().complexity();
    return complexities.getOrDefault(
        algorithm.name(), complexities.getOrDefault(family.name(), ours));
  }

  private static String setOrFamily(String typed) {
    String name = Catalog.currentName(typed);
    return Catalog.families().stream()
        .map(Family::name)
        .filter(family -> Names.same(family, name))
        .findFirst()
        .orElseGet(() -> Catalog.get(name).name());
  }

  private static Algorithm baselineNamed(String typed) {
    List<Algorithm> sets = Catalog.select(List.of(typed), false).algorithms();
    if (sets.size() != 1) {
      throw new BadInputException(
          Message.of("a baseline is one parameter set, and '%s' is a family.", typed)
              .then("%s shows its sets.", Command.of("list", typed)));
    }
    if (UseCase.PUBLIC_KEY.stream().noneMatch(job -> job.isDoneBy(sets.get(0)))) {
      throw new BadInputException(
          sets.get(0).name() + " neither exchanges keys nor signs, so it cannot be a baseline.");
    }
    return sets.get(0);
  }
}

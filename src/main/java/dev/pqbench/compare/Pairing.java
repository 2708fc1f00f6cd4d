package dev.pqbench.compare;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Option;
import dev.pqbench.compare.ComparedFile.Member;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.NamedParameter;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** Decides which row is compared with which. */
final class Pairing {
  private static final int MOST_PAIRS = 100_000;

  /**
   * Up to this many providers and JVMs of one case are all tested against each other, and ranked.
   */
  private static final int MOST_RANKED = 20;

  private static final Set<Dimension> SAME_TASK =
      Set.of(Dimension.OPERATION, Dimension.PAYLOAD, Dimension.THREADS, Dimension.MODE);

  /** Between candidates for a baseline, the most important first. */
  private static final List<Function<Row, String>> TIE_BREAKERS =
      List.of(
          Dimension.PROVIDER::of,
          Dimension.JVM::of,
          row -> row.where().variant(),
          Dimension.MACHINE::of,
          Dimension.VERSION::of);

  private Pairing() {}

  static List<ComparedPair> of(List<ComparedFile> files, CompareOptions options) {
    Baseline chosen = options.keyedBaseline();
    if (chosen != null) {
      return against(chosen, files.stream().flatMap(file -> file.members().stream()).toList());
    }
    if (files.size() == 1) {
      ComparedFile file = files.get(0);
      if (options.allPairs()) {
        return guessed(file, true);
      }
      List<ComparedPair> byDefault = planned(file);
      return Baseline.CLASSICAL.equals(options.baseline())
          ? onOwnProvider(file, ClassicalPairing.of(byDefault))
          : byDefault;
    }
    List<ComparedPair> pairs = new ArrayList<>();
    for (int later = 1; later < files.size(); later++) {
      for (int earlier = 0; earlier < (options.allPairs() ? later : 1); earlier++) {
        pairs.addAll(across(files.get(earlier), files.get(later)));
      }
    }
    return pairs;
  }

  /**
   * The pairs that the run's plan records. Where a planned case has no figure here, or there is no
   * plan, the rows that are left without a baseline get a guessed one.
   */
  private static List<ComparedPair> planned(ComparedFile file) {
    Map<Member, Member> planned = file.plannedBaselines();
    Map<Member, Member> baselines = new LinkedHashMap<>();
    boolean planSuffices = !planned.isEmpty() && file.hasEveryPlannedFigure();
    // Going through the guess first puts a folder's pairs in the order of its results.csv's.
    for (ComparedPair guess : onOwnProvider(file, guessed(file, false))) {
      boolean reversesPlan = guess.compared().equals(planned.get(guess.baseline()));
      if (planned.containsKey(guess.compared()) || !(planSuffices || reversesPlan)) {
        baselines.put(guess.compared(), guess.baseline());
      }
    }
    baselines.putAll(planned);
    return baselines.entrySet().stream()
        .map(pair -> new ComparedPair(pair.getKey(), pair.getValue()))
        .toList();
  }

  /**
   * Holds a case against another on its own provider and JVM, where that has a figure there. Which
   * algorithm is faster can depend on the provider, and a pair that differs in both hides that.
   */
  private static List<ComparedPair> onOwnProvider(ComparedFile file, List<ComparedPair> pairs) {
    Map<CaseKey, List<Member>> byCase =
        Groups.by(
            file.members().stream().filter(Member::hasFigures).toList(), one -> one.row().what());
    return pairs.stream()
        .map(
            pair ->
                !pair.differsInPlace() || pair.isOfOneCase()
                    ? pair
                    : byCase.getOrDefault(pair.baseline().row().what(), List.of()).stream()
                        .map(other -> new ComparedPair(pair.compared(), other))
                        .filter(other -> !other.differsInPlace())
                        .findFirst()
                        .orElse(pair))
        .toList();
  }

  /**
   * These pairs, and those that a ranking also needs: the ones among the providers and JVMs of one
   * case, in one file, whose baselines are of one case.
   */
  static List<ComparedPair> withRankings(List<ComparedPair> listed) {
    List<ComparedPair> eligible =
        listed.stream()
            .filter(pair -> !pair.acrossFiles() && pair.compared().hasFigures())
            .toList();
    List<ComparedPair> pairs = new ArrayList<>(listed);
    for (List<ComparedPair> set : Groups.by(eligible, Pairing::baselineCase).values()) {
      for (List<ComparedPair> same :
          Groups.by(set, pair -> pair.compared().row().what()).values()) {
        boolean withBaseline = same.get(0).isOfOneCase();
        if (same.size() + (withBaseline ? 1 : 0) <= MOST_RANKED) {
          for (int later = 1; later < same.size(); later++) {
            for (ComparedPair earlier : same.subList(0, later)) {
              pairs.add(new ComparedPair(same.get(later).compared(), earlier.compared()));
            }
          }
        }
      }
    }
    return pairs;
  }

  /**
   * What the two rows of a pair share, in order of preference. A build meets the same case in
   * another build, or else a case meets itself in the first variant. A build's own benchmark meets
   * itself in another JVM, or else with the first value of its {@link NamedParameter}, or else the
   * first method of its class, or else its first parameters. Any other row meets those that do the
   * same task, or else its first payload.
   */
  private static List<Function<Row, Object>> shared(ComparedFile file) {
    if (BuildPairing.comparesBuilds(file)) {
      return List.of(key(BuildPairing.SAME_CASE));
    }
    if (file.labeller().varies(row -> row.where().variant())) {
      return List.of(row -> List.of(row.what(), row.where().provider(), row.where().jdk()));
    }
    Function<Row, Object> butThreads = key(Dimension.allBut(Dimension.THREADS));
    if (!BuildPairing.holdsBenchmarks(file)) {
      return List.of(key(SAME_TASK), key(Dimension.allBut(Dimension.PAYLOAD)), butThreads);
    }
    Function<Row, Object> butParams = key(Dimension.allBut(Dimension.PARAMS));
    Function<Row, Object> butOperation = key(Dimension.allBut(Dimension.OPERATION));
    Function<Row, SortedMap<String, String>> otherParams =
        NamedParameter.leftOut(
            file.results().rows(),
            key(Set.of(Dimension.ALGORITHM, Dimension.OPERATION)),
            row -> row.what().params());
    return List.of(
        key(Dimension.CASE),
        row -> List.of(butParams.apply(row), otherParams.apply(row)),
        row -> List.of(butOperation.apply(row), Case.groupMethodIn(row.what().operation())),
        butParams,
        butThreads);
  }

  private static Function<Row, Object> key(Set<Dimension> shared) {
    return row -> Dimension.key(row, shared::contains);
  }

  private static List<ComparedPair> guessed(ComparedFile file, boolean allPairs) {
    List<Member> members = file.members();
    List<ComparedPair> pairs = new ArrayList<>();
    Set<Member> alone = new HashSet<>(members);
    for (Function<Row, Object> shared : shared(file)) {
      for (List<Member> set : Groups.by(members, one -> shared.apply(one.row())).values()) {
        List<Member> measured = set.stream().filter(Member::hasFigures).toList();
        if (allPairs && pairs.size() + measured.size() * (set.size() - 1L) / 2 > MOST_PAIRS) {
          throw new BadInputException(
              "%s would make more than %s comparisons; narrow them with %s or %s.",
              Option.ALL_PAIRS, MOST_PAIRS, Option.ALGORITHM, Option.OP);
        }
        List<Member> rest = new ArrayList<>(set.stream().filter(alone::contains).toList());
        int before = pairs.size();
        for (Member baseline : measured.stream().limit(allPairs ? set.size() : 1).toList()) {
          rest.remove(baseline);
          rest.forEach(compared -> pairs.add(new ComparedPair(compared, baseline)));
        }
        for (ComparedPair pair : pairs.subList(before, pairs.size())) {
          alone.remove(pair.compared());
          if (pair.compared().hasFigures()) {
            alone.remove(pair.baseline());
          }
        }
      }
    }
    return pairs;
  }

  private static List<ComparedPair> across(ComparedFile earlier, ComparedFile later) {
    Predicate<Dimension> sameCase = Dimension.CASE::contains;
    Predicate<Dimension> butPayload = sameCase.and(one -> one != Dimension.PAYLOAD);
    Map<List<Object>, List<Member>> exact = grouped(earlier.members(), sameCase);
    Map<List<Object>, List<Member>> anyPayload = grouped(earlier.members(), butPayload);
    List<ComparedPair> pairs = new ArrayList<>();
    for (Member compared : later.members()) {
      List<Member> candidates = exact.get(Dimension.key(compared.row(), sameCase));
      if (candidates == null) {
        // Native tools do not say how long a message they sign; the smallest comes nearest.
        candidates =
            anyPayload.getOrDefault(Dimension.key(compared.row(), butPayload), List.of()).stream()
                .filter(other -> payload(other) < 0 || payload(compared) < 0)
                .sorted(Comparator.comparingLong(Pairing::payload))
                .toList();
      }
      nearest(compared, candidates).ifPresent(pairs::add);
    }
    return pairs;
  }

  private static List<ComparedPair> against(Baseline chosen, List<Member> members) {
    Baseline.Resolved baseline = chosen.resolve(members.stream().map(Member::row).toList());
    Map<List<Object>, List<Member>> baselines =
        Groups.by(
            members.stream().filter(member -> baseline.selects(member.row())).toList(),
            member -> baseline.rest(member.row()));
    return members.stream()
        .filter(member -> !baseline.selects(member.row()))
        .flatMap(
            member ->
                nearest(member, baselines.getOrDefault(baseline.rest(member.row()), List.of()))
                    .stream())
        .toList();
  }

  /** The first of the candidates that ran in the most similar environment. */
  private static Optional<ComparedPair> nearest(Member compared, List<Member> candidates) {
    Comparator<ComparedPair> distance = Comparator.comparing(ComparedPair::acrossFiles);
    for (Function<Row, String> fact : TIE_BREAKERS) {
      distance =
          distance.thenComparing(
              pair -> !fact.apply(pair.compared().row()).equals(fact.apply(pair.baseline().row())));
    }
    return candidates.stream()
        .map(candidate -> new ComparedPair(compared, candidate))
        .min(distance);
  }

  /** Rows that are held against their own case count as one set only if they share that row. */
  private static Object baselineCase(ComparedPair pair) {
    return pair.isOfOneCase()
        ? pair.baseline()
        : List.of(pair.baseline().file(), pair.baseline().row().what());
  }

  private static long payload(Member member) {
    return Objects.requireNonNullElse(member.row().what().payloadBytes(), -1L);
  }

  private static Map<List<Object>, List<Member>> grouped(
      List<Member> members, Predicate<Dimension> key) {
    return Groups.by(members, member -> Dimension.key(member.row(), key));
  }
}

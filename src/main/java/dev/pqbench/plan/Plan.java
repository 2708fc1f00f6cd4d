package dev.pqbench.plan;

import dev.pqbench.common.Groups;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request, expanded into cases and groups.
 *
 * @param cases in the order of the result rows, which is the order in which the user named things
 * @param baselines what each case is compared with, both as positions in the cases. It has no entry
 *     for a case that has none, and is empty for a run that was saved without them.
 * @param rounds how many fresh forks each case gets at least, in each of its groups
 * @param adaptive how many it may get; null unless that depends on what they measure, with no
 *     precision or gate asked for
 * @param notes what the user should know about how the request was read
 */
public record Plan(
    Request request,
    List<Case> cases,
    SortedMap<Integer, Integer> baselines,
    List<TurnGroup> groups,
    int rounds,
    @Nullable AdaptiveRounds adaptive,
    List<String> notes) {
  private static final int USUAL_GATE_ROUNDS = 5;

  public List<Case> casesAt(List<Integer> positions) {
    return positions.stream().map(cases::get).toList();
  }

  /** How many cases the whole plan has, those of other shards included. */
  public int wholeCaseCount() {
    Shard shard = request.shard();
    return shard == null || shard.share() == null ? cases.size() : shard.share().planCases();
  }

  /** The cases that get a fork, when those at these positions are timed. */
  public List<Case> forksAt(List<Integer> positions) {
    return positions.stream().map(cases::get).map(Case::forked).distinct().toList();
  }

  /** The groups of the case at this position: one, unless it is the baseline of several. */
  public List<TurnGroup> groupsOf(int index) {
    return groups.stream().filter(group -> group.cases().contains(index)).toList();
  }

  /** The forks of some rounds. A case is there once for each round that it takes part in. */
  public List<Case> forksOf(List<GroupRound> steps) {
    return steps.stream().flatMap(step -> forksAt(step.cases()).stream()).toList();
  }

  /**
   * Whether a round of these forks measures twice as long on a noisy machine. A survey does not.
   */
  public boolean doublesIfNoisy(List<Case> forks) {
    return !isSurvey()
        && forks.stream().allMatch(timed -> TimingPolicy.of(request, timed).mayMeasureTwice(timed));
  }

  /** Whether it is, or is a shard of, a run so large that only close verdicts get more rounds. */
  boolean isSurvey() {
    return adaptive != null && adaptive.toNarrow() == rounds;
  }

  /** The rounds that most cases get on a machine that is not quiet. */
  public int usualRounds() {
    if (request.protocol().stopsOnGates()) {
      return Math.max(rounds, USUAL_GATE_ROUNDS);
    }
    return adaptive == null ? rounds : adaptive.toNarrow();
  }

  /** The cases that are compared with themselves in another of the user's builds. */
  public Set<Integer> casesOfTwoBuilds() {
    Set<Integer> twins = new HashSet<>();
    if (!request.platforms().builds().isEmpty()) {
      baselines.forEach(
          (index, baseline) -> {
            if (cases.get(index).task().equals(cases.get(baseline).task())) {
              twins.addAll(List.of(index, baseline));
            }
          });
    }
    return twins;
  }

  /**
   * How many rounds each case will probably get. The verdicts on the {@code close} ones take the
   * most.
   */
  public SortedMap<Integer, Integer> expectedRounds(List<Integer> positions, Set<Integer> close) {

    SortedMap<Integer, Integer> expected = new TreeMap<>();
    positions.forEach(
        index ->
            expected.put(
                index,
                adaptive != null && close.contains(index)
                    ? adaptive.usualToDecide()
                    : usualRounds()));
    return expected;
  }

  /** The same plan with a group of its own for each fork of this one. The first keeps its id. */
  public Plan apart(TurnGroup group, TurnGroup.Apart cause) {
    List<TurnGroup> own = new ArrayList<>();
    for (List<Integer> fork :
        Groups.by(group.cases(), index -> cases.get(index).forked()).values()) {
      own.add(
          new TurnGroup(own.isEmpty() ? group.id() : groups.size() + own.size() - 1, fork, cause));
    }
    List<TurnGroup> all =
        groups.stream().flatMap(one -> one.equals(group) ? own.stream() : Stream.of(one)).toList();
    return new Plan(request, cases, baselines, all, rounds, adaptive, notes);
  }

  /** The user's JVM flags, and those that the benchmarks declare. */
  public List<String> allJvmArgs() {
    Set<String> flags = new LinkedHashSet<>(request.platforms().allJvmArgs());
    cases.forEach(one -> flags.addAll(one.benchmark().jvmArgs()));
    return List.copyOf(flags);
  }

  /** The same plan with the user's JVM flags changed, and those that each benchmark declares. */
  public Plan withJvmArgs(
      UnaryOperator<List<String>> given, Function<Case, List<String>> declared) {
    List<Case> changed =
        cases.stream()
            .map(one -> one.with(one.benchmark().inCase(declared.apply(one)), one.params()))
            .toList();
    return new Plan(
        request.toBuilder().platforms(request.platforms().withJvmArgs(given)).build(),
        changed,
        baselines,
        groups,
        rounds,
        adaptive,
        notes);
  }
}

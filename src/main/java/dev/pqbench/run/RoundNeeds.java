package dev.pqbench.run;

import dev.pqbench.plan.AdaptiveRounds;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Gate;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/**
 * Finds the cases that need more rounds than were planned: for the gates and the precision that
 * were asked for, or else as {@link AdaptiveRounds} allows. A ratio that needs a round keeps its
 * baseline in it too.
 */
final class RoundNeeds {
  private final RunState state;
  private final IntervalWidths widths;
  private final Map<Integer, Need> byGroup = new HashMap<>();

  /**
   * What one group needs.
   *
   * @param reach of the widest interval that its rounds bear on
   * @param rounds about how many more, for each case that needs any
   */
  record Need(double reach, SortedMap<Integer, Integer> rounds) {
    private Need and(Need other) {
      SortedMap<Integer, Integer> both = new TreeMap<>(rounds);
      other.rounds.forEach((index, more) -> both.merge(index, more, Math::max));
      return new Need(Math.max(reach, other.reach), both);
    }
  }

  /** Positions in the plan. Both are the same for the time of a case that has no ratio. */
  private record Pair(int index, int baseline) {}

  /** Some rows, and their positions in the plan. */
  private record Rows(ResultFile results, IdentityHashMap<Row, Integer> positions) {
    Pair pair(IntervalWidths.Width width) {
      return new Pair(
          Objects.requireNonNull(positions.get(width.row())),
          Objects.requireNonNull(positions.get(width.baseline())));
    }
  }

  RoundNeeds(RunState state, IntervalWidths widths) {
    this.state = state;
    this.widths = widths;
    Precision precision = state.plan().request().protocol().precision();
    AdaptiveRounds adaptive = state.plan().adaptive();

    if (state.plan().request().protocol().stopsOnGates()) {
      addFor(state.plan().request().protocol().gates());
    }
    if (precision != null) {
      addFor(precision);
    } else if (adaptive != null
        && state.accumulators().stream().anyMatch(CaseAccumulator::isComplete)) {
      addFor(adaptive);
    }
  }

  Need of(TurnGroup group) {
    return byGroup.getOrDefault(group.id(), new Need(Double.POSITIVE_INFINITY, new TreeMap<>()));
  }

  private void addFor(AdaptiveRounds adaptive) {
    widthsBefore(0)
        .forEach(
            (pair, width) -> {
              int forWidth = width.reach() > AdaptiveRounds.GOOD_ENOUGH ? adaptive.toNarrow() : 0;
              int wanted = width.undecided() ? adaptive.toDecide() : forWidth;
              add(pair, width, had -> wanted - had);
            });
  }

  private void addFor(List<Gate> gates) {
    if (state.accumulators().stream().allMatch(CaseAccumulator::isComplete)) {
      Rows now = rows(one -> one.progress().map(SavedRun.Progress::row));
      for (IntervalWidths.Open open : widths.openFor(gates, now.results())) {
        add(now.pair(open.width()), open.width(), had -> open.rounds());
      }
    }
  }

  /** It looks at the widths of intervals alone, and never at where they lie. */
  private void addFor(Precision precision) {
    Map<Pair, IntervalWidths.Width> now = widthsBefore(0);
    boolean anyNarrow = now.values().stream().anyMatch(width -> width.reach() <= precision.share());
    Map<Pair, IntervalWidths.Width> before =
        anyNarrow ? widthsBefore(Precision.CONFIRMING_ROUNDS) : Map.of();
    now.forEach(
        (pair, width) -> {
          IntervalWidths.Width earlier = before.get(pair);
          boolean reached =
              earlier != null && Math.max(width.reach(), earlier.reach()) <= precision.share();
          add(pair, width, had -> reached ? 0 : precision.roundsToReach(had, width.reach()));
        });
  }

  /**
   * A ratio rests on the groups in which its two cases take turns or, if there are none, on those
   * of both. {@code more} gives the rounds that it needs of a group that has had so many.
   */
  private void add(Pair pair, IntervalWidths.Width width, IntUnaryOperator more) {
    List<TurnGroup> own = state.accumulator(pair.index()).groups();
    List<TurnGroup> theirs = state.accumulator(pair.baseline()).groups();
    List<TurnGroup> shared = own.stream().filter(theirs::contains).toList();
    for (TurnGroup group :
        shared.isEmpty() ? Stream.concat(own.stream(), theirs.stream()).toList() : shared) {
      int rounds = more.applyAsInt(state.rounds(group));
      SortedMap<Integer, Integer> wanted = new TreeMap<>();
      for (int index : rounds > 0 ? state.members(group) : List.<Integer>of()) {
        // All methods of a @Group get their figures from one fork.
        if (forked(index).equals(forked(pair.index()))
            || forked(index).equals(forked(pair.baseline()))) {
          wanted.put(index, rounds);
        }
      }
      byGroup.merge(group.id(), new Need(width.reach(), wanted), Need::and);
    }
  }

  private Case forked(int index) {
    return state.plan().cases().get(index).forked();
  }

  /** The intervals that the run would have printed this many rounds ago. */
  private Map<Pair, IntervalWidths.Width> widthsBefore(int roundsAgo) {
    Rows then = rows(one -> one.rowBefore(roundsAgo));
    Map<Pair, IntervalWidths.Width> byPair = new HashMap<>();
    widths.of(then.results()).forEach(width -> byPair.put(then.pair(width), width));
    return byPair;
  }

  private Rows rows(Function<CaseAccumulator, Optional<Row>> rowOf) {
    List<SavedRun.Progress> cases = new ArrayList<>();
    for (int index = 0; index < state.plan().cases().size(); index++) {
      Row row = rowOf.apply(state.accumulator(index)).orElse(null);
      if (row != null) {
        cases.add(new SavedRun.Progress(index, true, row, null, null, null));
      }
    }
    ResultFile results = new SavedRun(state.start(), cases).results("");
    IdentityHashMap<Row, Integer> positions = new IdentityHashMap<>();
    results.rows().forEach(row -> positions.put(row, cases.get(positions.size()).planned()));
    return new Rows(results, positions);
  }
}

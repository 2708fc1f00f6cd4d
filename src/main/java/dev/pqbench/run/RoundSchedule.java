package dev.pqbench.run;

import dev.pqbench.common.Names;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.GroupRound;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.StorageBudget;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.SavedRun;
import dev.pqbench.run.GroupStanding.Stage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Decides which rounds a run still needs: the planned ones, and those that {@link RoundNeeds} adds.
 * It goes by the saved forks alone, so a resumed run decides as the first would have.
 */
public final class RoundSchedule {
  /** What a precision is expected to add to a group, before any interval is known. */
  private static final int EXPECTED_EXTRA_ROUNDS = 4;

  private final RunState state;
  private final IntervalWidths widths;

  RoundSchedule(RunState state, IntervalWidths widths) {
    this.state = state;
    this.widths = widths;
  }

  /**
   * Where each group of a saved run stands. A case that a resume would try again counts as failed.
   */
  public static List<GroupStanding> standings(SavedRun run, IntervalWidths widths) {
    List<SavedRun.Progress> cases =
        run.cases().stream()
            .map(
                one ->
                    new SavedRun.Progress(
                        one.planned(), one.finished(), one.row(), null, null, null))
            .toList();
    return new RoundSchedule(new RunState(new SavedRun(run.info(), cases), ""), widths).standings();
  }

  /**
   * The rounds that are foreseen; none once the run is done. Each group's first is due, and its
   * later ones may turn out not to be. Every group has a round before any has the next, so that a
   * run has a whole picture whenever it stops. Among added rounds the widest interval comes first.
   */
  List<GroupRound> ahead() {
    if (state.isMerged()) {
      return List.of();
    }
    RoundNeeds needs = new RoundNeeds(state, widths);
    int planned = state.plan().rounds();
    int mostRounds = StorageBudget.mostRounds(state.plan());
    Set<Integer> close = state.plan().casesOfTwoBuilds();
    List<GroupRound> steps = new ArrayList<>();
    for (TurnGroup group : state.plan().groups()) {
      List<GroupRound> missing = missing(group).toList();
      int next = Math.max(planned, state.rounds(group));
      steps.addAll(missing);
      GroupRound.series(
              group,
              next,
              missing.isEmpty() ? needs.of(group).rounds() : expected(group, next, close))
          .limit(Math.max(0, mostRounds - next))
          .forEach(steps::add);
    }
    steps.sort(
        Comparator.comparingInt(GroupRound::round)
            .thenComparingDouble(
                step -> step.round() < planned ? 0 : -needs.of(step.group()).reach()));
    return steps;
  }

  /** A foreseen round as it is due now, if it is. */
  Optional<GroupRound> due(GroupRound foreseen) {
    return ahead().stream()
        .filter(step -> step.group().equals(foreseen.group()))
        .findFirst()
        .filter(step -> step.round() == foreseen.round());
  }

  boolean hasMissingRounds() {
    return state.plan().groups().stream().flatMap(this::missing).findAny().isPresent();
  }

  /**
   * The planned rounds that a case lacks. Only forks that took turns may be paired, so all take
   * part.
   */
  private Stream<GroupRound> missing(TurnGroup group) {
    List<Integer> members = state.members(group);
    return IntStream.range(0, state.plan().rounds())
        .filter(
            round ->
                members.stream()
                    .anyMatch(index -> !state.accumulator(index).has(group.id(), round)))
        .mapToObj(round -> new GroupRound(group, round, members));
  }

  /** The rounds that a group's cases will probably need from the {@code next} on. */
  private SortedMap<Integer, Integer> expected(TurnGroup group, int next, Set<Integer> close) {
    boolean hasPrecision = state.plan().request().protocol().precision() != null;
    SortedMap<Integer, Integer> rounds = state.plan().expectedRounds(state.members(group), close);
    rounds.replaceAll((index, all) -> hasPrecision ? EXPECTED_EXTRA_ROUNDS : all - next);
    return rounds;
  }

  private List<GroupStanding> standings() {
    RoundNeeds needs = new RoundNeeds(state, widths);
    Precision precision = state.plan().request().protocol().precision();
    int mostRounds = StorageBudget.mostRounds(state.plan());
    List<GroupStanding> standings = new ArrayList<>();
    for (TurnGroup group : state.plan().groups()) {
      RoundNeeds.Need need = needs.of(group);
      Optional<GroupRound> missing = missing(group).findFirst();
      int rounds = missing.map(GroupRound::round).orElseGet(() -> state.rounds(group));
      Stage stage;
      if (state.members(group).isEmpty()) {
        stage = Stage.NO_FIGURES;
      } else if (missing.isPresent()) {
        stage = Stage.INCOMPLETE;
      } else if (need.rounds().isEmpty()) {
        stage = Stage.DONE;
      } else if (rounds >= mostRounds) {
        stage = Stage.FULL;
      } else {
        stage =
            precision == null || need.reach() > precision.share()
                ? Stage.TOO_WIDE
                : Stage.UNCONFIRMED;
      }
      String name = describe(state.plan().forksAt(group.cases()));
      standings.add(new GroupStanding(group, name, rounds, need.reach(), stage));
    }
    return standings;
  }

  /** A name for cases that take turns. */
  static String describe(List<Case> cases) {
    if (cases.size() == 1) {
      return cases.get(0).label();
    }
    long operations = cases.stream().map(Case::operation).distinct().count();
    return (operations == 1 ? cases.get(0).operation() : operations + " operations")
        + " of "
        + subjects(cases);
  }

  static String subjects(List<Case> cases) {
    List<String> names = cases.stream().map(Case::subject).distinct().toList();
    return names.size() <= 2 ? String.join(" and ", names) : Names.some(names, 1);
  }
}

package dev.pqbench.app;

import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Precision;
import dev.pqbench.results.SavedRun;
import dev.pqbench.run.GroupStanding;
import dev.pqbench.run.GroupStanding.Stage;
import dev.pqbench.run.RoundSchedule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What came of a run's precision and time limit.
 *
 * @param lines none for a run that has no precision and has had the rounds that it needs
 * @param roundsLeft whether a resume would measure more
 */
public record RoundsReport(List<Message> lines, boolean roundsLeft) {
  private static final int MOST_LISTED = 20;

  /** For a run that has come to its end by itself. */
  static RoundsReport of(SavedRun run) {
    Plan plan = run.info().plan();
    List<GroupStanding> groups = standings(run);
    Precision precision = plan.request().protocol().precision();
    boolean roundsLeft = groups.stream().anyMatch(GroupStanding::needsRounds);
    long done = groups.stream().filter(group -> group.stage() == Stage.DONE).count();
    String share = done + " of " + Units.count(groups.size(), "group");
    List<Message> lines = new ArrayList<>();
    if (groups.isEmpty() || (precision == null && !roundsLeft)) {
      return new RoundsReport(lines, false);
    }
    if (precision == null && plan.request().protocol().stopsOnGates()) {
      return new RoundsReport(
          List.of(
              Message.of(
                  "The time limit of %s ended the run before the gate was settled.",
                  Runs.timeLimit(plan))),
          true);
    }
    lines.add(
        Message.text(
            (roundsLeft ? "The time limit of " + Runs.timeLimit(plan) + " ended the run. " : "")
                + (precision == null
                    ? share
                        + (plan.adaptive() == null
                            ? " had every planned round."
                            : " had all the rounds that their cases need.")
                    : share + " reached ± " + precision + ".")));
    groups.stream()
        .sorted(Comparator.comparing(group -> group.stage() == Stage.DONE))
        .limit(MOST_LISTED)
        .forEach(group -> lines.add(Message.of("  %s: %s.", group.name(), describe(group, plan))));
    if (groups.size() > MOST_LISTED) {
      lines.add(Message.of("  and %s more.", groups.size() - MOST_LISTED));
    }
    if (precision != null && plan.request().shard() != null) {
      lines.add(
          Message.text(
              "Merging widens the intervals, as they then allow for all shards' comparisons."));
    }
    return new RoundsReport(List.copyOf(lines), roundsLeft);
  }

  /** None for a merged run, which gets no more rounds. */
  static List<GroupStanding> standings(SavedRun run) {
    return run.info().shards() != null
        ? List.of()
        : RoundSchedule.standings(run, new PrintedWidths());
  }

  private static Message describe(GroupStanding group, Plan plan) {
    Precision precision = plan.request().protocol().precision();
    if (group.stage() == Stage.NO_FIGURES) {
      return Message.text("no case has a figure");
    }
    if (group.stage() == Stage.INCOMPLETE || (precision == null && plan.adaptive() == null)) {
      return Message.of("%s of %s", group.rounds(), Units.count(plan.rounds(), "planned round"));
    }
    if (precision == null) {
      return Message.text(
          Units.count(group.rounds(), "round")
              + (group.needsRounds() ? ", and more would sharpen it" : ""));
    }
    String reached =
        "± %s after %s"
            .formatted(Units.percent(group.reach()), Units.count(group.rounds(), "round"));
    return switch (group.stage()) {
      case TOO_WIDE ->
          Message.of(
              "%s; it needs roughly %s",
              reached,
              Units.count(precision.roundsToReach(group.rounds(), group.reach()), "more round"));
      case UNCONFIRMED ->
          Message.of(
              "%s, which has yet to hold for %s rounds", reached, Precision.CONFIRMING_ROUNDS);
      case FULL ->
          Message.of(
              "%s, the most that this run can hold; longer rounds (%s) in a new run would narrow it",
              reached, Option.MEASURE);
      default -> Message.text(reached);
    };
  }
}

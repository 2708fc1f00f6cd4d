package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a resume may change of a saved plan. A null, or no gates, keeps what the plan has. */
public record Extension(
    @Nullable Integer forks,
    @Nullable Precision precision,
    @Nullable TimeLimit maxTime,
    List<Gate> gates) {
  public static final Extension NONE = new Extension(null, null, null, List.of());

  /** Whether it may add rounds to those that were asked for. */
  public boolean addsRounds() {
    return forks != null || precision != null || !gates.isEmpty();
  }

  /**
   * The same cases and groups, with the new rounds.
   *
   * @throws BadInputException if the new forks could not be put together with the plan's own
   */
  public Plan applyTo(Plan saved) {
    if (equals(NONE)) {
      return saved;
    }
    Request.Protocol before = saved.request().protocol();
    Request request =
        saved.request().toBuilder()
            .forks(forks != null || !gates.isEmpty() ? forks : before.forks())
            .gates(gates.isEmpty() ? before.gates() : gates)
            .precision(precision != null ? precision : before.precision())
            .maxTime(maxTime != null ? maxTime : before.maxTime())
            .build();
    Planner.check(request.protocol());
    if (forks != null && forks < saved.rounds()) {
      throw new BadInputException(
          "this run plans %s rounds, and a resume drops none: give %s above %1$s, or leave it out",
          saved.rounds(), Option.FORKS);
    }

    TimingPolicy then = TimingPolicy.of(saved.request());
    TimingPolicy now = TimingPolicy.of(request);
    if (saved.cases().stream()
        .anyMatch(one -> then.compilesInForeground(one) != now.compilesInForeground(one))) {
      throw new BadInputException(
          "a run of one round compiles in the background, and one of several in the foreground, so their forks do not belong in one row. Start a new run: "
              + RepeatCommand.text(request));
    }
    // The saved number counts, as an effort may plan another in this release.
    int rounds = request.protocol().rounds(saved.rounds());
    return Planner.withNotes(
        new Plan(
            request,
            saved.cases(),
            saved.baselines(),
            saved.groups(),
            rounds,
            addsRounds() ? null : saved.adaptive(),
            saved.notes()));
  }
}

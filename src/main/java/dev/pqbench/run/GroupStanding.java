package dev.pqbench.run;

import dev.pqbench.plan.Precision;
import dev.pqbench.plan.TurnGroup;

/**
 * How far a group has come.
 *
 * @param rounds how many it has had; while planned ones are missing, how many all of its cases have
 * @param reach of its widest interval, as in {@link IntervalWidths.Width}
 */
public record GroupStanding(TurnGroup group, String name, int rounds, double reach, Stage stage) {

  /** Whether the group needs more rounds, and why. */
  public enum Stage {
    /** It has had the rounds that its cases need, and has reached any precision. */
    DONE,
    /** Planned rounds are missing. */
    INCOMPLETE,
    /** An interval is too wide for the precision or, without one, for a clear and sharp answer. */
    TOO_WIDE,
    /** Narrow enough now, but not {@link Precision#CONFIRMING_ROUNDS} rounds ago. */
    UNCONFIRMED,
    /** Short of the precision, with as many rounds as a run can hold. */
    FULL,
    /** All of its cases have failed or are unsupported. */
    NO_FIGURES
  }

  /** Whether a resume would measure it. */
  public boolean needsRounds() {
    return stage == Stage.INCOMPLETE || stage == Stage.TOO_WIDE || stage == Stage.UNCONFIRMED;
  }
}

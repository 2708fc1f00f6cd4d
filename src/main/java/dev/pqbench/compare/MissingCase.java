package dev.pqbench.compare;

import dev.pqbench.common.Message;
import dev.pqbench.plan.Gate;

/**
 * A case that has no ratio, where one was expected.
 *
 * @param side the file, build or provider that has no result
 * @param reason what its row says; may be empty
 */
public record MissingCase(String side, String name, Cause cause, Message reason) {
  /** Why there is no ratio. */
  public enum Cause {
    FAILED,
    /** The baseline has it, and this side cannot run it, or is complete without it. */
    DROPPED,
    /** The baseline's file does not have it, and does not say that it cannot run it. */
    NO_BASELINE;

    public Gate.Decision decision() {
      return this == NO_BASELINE ? Gate.Decision.UNDECIDED : Gate.Decision.FAILED;
    }
  }

  public Message sentence() {
    String fact =
        switch (cause) {
          case FAILED -> " failed in ";
          case DROPPED -> " is missing from ";
          case NO_BASELINE -> " has no baseline for its result in ";
        };
    return Message.of(
            "%s%s%s%s%s", name, fact, side, reason.equals(Message.NONE) ? "" : ": ", reason)
        .closed();
  }
}

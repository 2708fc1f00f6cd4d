package dev.pqbench.run;

import dev.pqbench.common.Message;
import dev.pqbench.results.Row;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a run tells its listener, from any of its threads. {@code index} is a position in the plan's
 * cases.
 */
public sealed interface RunEvent {
  /** Where a case stands. */
  enum Stage {
    WAITING,
    CHECKING,
    WARMING_UP,
    MEASURING,
    PROFILING
  }

  /** A case has moved on; one that waits between rounds is {@code WAITING} again. */
  record Moved(int index, Stage stage) implements RunEvent {}

  /** A case has a new row, which is saved. It is the last one unless it is rough. */
  record Saved(int index, Row row) implements RunEvent {}

  /**
   * The run as a whole.
   *
   * @param fraction from 0 to 1
   * @param left an estimate
   * @param step the larger step that it is on, such as "sign of Ed25519, round 2 of 8"
   * @param stepFraction how much of that step is done
   */
  record Advanced(double fraction, Duration left, String step, double stepFraction)
      implements RunEvent {}

  /** One turn of a fork, for live charts; null where the system does not tell. */
  record Turn(
      int index, double nsPerCall, @Nullable Double cpuPercent, @Nullable Long residentBytes)
      implements RunEvent {}

  /**
   * A line that JMH, the JVM or the provider printed; {@code source} names a case or the checks.
   */
  record Logged(String source, String line) implements RunEvent {}

  /** Something that the user should know. */
  record Warned(Message warning) implements RunEvent {
    public Warned(String text) {
      this(Message.text(text));
    }

    /** In the words of the command line. */
    public String message() {
      return warning.toString();
    }
  }
}

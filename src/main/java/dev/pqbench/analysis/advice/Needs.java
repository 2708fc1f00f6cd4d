package dev.pqbench.analysis.advice;

import dev.pqbench.catalog.BadInputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a user asks of the advice.
 *
 * @param sensitivity whether to estimate Sobol indices
 * @param horizon null where quantum exposure is not asked for
 */
public record Needs(
    List<Job> jobs,
    Demands demands,
    Limits limits,
    KeyLife keys,
    Link link,
    Yardstick yardstick,
    boolean sensitivity,
    @Nullable Horizon horizon) {

  /** Any quantum-safe scheme, as TLS would use it, on a broadband link. */
  public static Needs usual(List<Job> jobs, @Nullable Horizon horizon) {
    return new Needs(
        jobs,
        new Demands(null, false, false, false),
        new Limits(null, null),
        KeyLife.EPHEMERAL,
        Link.USUAL,
        Yardstick.USUAL,
        false,
        horizon);
  }

  public Needs {
    if (sensitivity && link.isNone()) {
      throw new BadInputException(
          "the sensitivity is to the figures of a network. Choose a network other than none.");
    }
  }

  /**
   * What a scheme and its provider have to be.
   *
   * @param category the least NIST category; null for any, or none
   * @param stateful whether signatures that keep state are acceptable
   */
  public record Demands(
      @Nullable Integer category, boolean standardised, boolean pureJava, boolean stateful) {
    public static int parseCategory(String text) {
      return Typed.whole("a NIST category", text, 1, 5);
    }
  }

  /** The most that one exchange may take; null for no limit. */
  public record Limits(@Nullable Integer bytes, @Nullable Double latencyNs) {
    public static double parseLatency(String text) {
      return Typed.nanos(text);
    }
  }
}

package dev.pqbench.run;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns modelled durations into progress and time left, corrected by how the run has gone so far.
 */
final class ProgressEstimator {
  /** Until the run has taken this long, the model counts for more than the time so far. */
  private static final double MODEL_WEIGHT_MILLIS = 20_000;

  private static final long MIN_GAP_NANOS = 250_000_000;

  private final Consumer<RunEvent> events;
  private final long started = System.nanoTime();
  private double earlierMillis;
  private double shownFraction;
  private double total;
  private double done;
  private long reportedAt;
  private @Nullable Duration limit;

  ProgressEstimator(Consumer<RunEvent> events) {
    this.events = events;
  }

  /** Sets the modelled time of what was done before a resume. */
  void resumeAfter(double earlierMillis) {
    this.earlierMillis = earlierMillis;
  }

  /** Begins a step of the modelled length, and returns what hears its progress from 0 to 1. */
  DoubleConsumer begin(String name, double modelledMillis) {
    double before = done;
    done += modelledMillis;
    report(name, 0, before);
    return share -> report(name, share, before + share * modelledMillis);
  }

  /** Sets the modelled time of what is still to do. */
  void expect(double remainingMillis) {
    total = done + remainingMillis;
  }

  /** Adds work that was not foreseen. */
  void expectMore(double modelledMillis) {
    total += modelledMillis;
  }

  /** Sets the time from the start by which the work will be cut off, if any. */
  synchronized void endWithin(@Nullable Duration timeLimit) {
    limit = timeLimit;
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  /** How long a step of the modelled length would take at the pace so far. */
  Duration predict(double modelledMillis) {
    return Duration.ofMillis((long) (modelledMillis * slowness(done)));
  }

  private double slowness(double reached) {
    return (elapsed().toMillis() + MODEL_WEIGHT_MILLIS) / (reached + MODEL_WEIGHT_MILLIS);
  }

  private synchronized void report(String step, double share, double reached) {
    long now = System.nanoTime();
    if (share == 0 || now - reportedAt > MIN_GAP_NANOS) {
      reportedAt = now;
      double left = (total - reached) * slowness(reached);
      double fraction = (earlierMillis + reached) / Math.max(1, earlierMillis + total);
      if (limit != null) {
        left = Math.min(left, (double) limit.minus(elapsed()).toMillis());
        fraction = Math.max(fraction, (double) elapsed().toMillis() / limit.toMillis());
      }
      // Where rounds are added, the time left grows, and the bar waits.
      shownFraction = Math.max(shownFraction, Math.min(1, fraction));
      events.accept(
          new RunEvent.Advanced(
              shownFraction, Duration.ofMillis((long) Math.max(0, left)), step, share));
    }
  }
}

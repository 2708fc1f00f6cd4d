package dev.pqbench.plan;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How long a case is warmed up and measured.
 *
 * @param rounds how many are planned. A precision plans several at any effort, and a gate only one;
 *     both, and {@link AdaptiveRounds}, may add more.
 * @param measureMillis how long each fork measures a fast operation
 * @param minCalls how many calls each fork times, however slow they are
 * @param wantedCalls how many it times if that takes at most a few times {@code measureMillis}
 * @param steadyMillis how long the time must hold still, with the compiler quiet, to end the
 *     warm-up
 * @param warmupTimeoutMillis when a warm-up ends anyway, and the fork is marked unsteady
 */
public record TimingPolicy(
    Request.Protocol protocol,
    int rounds,
    long measureMillis,
    int minCalls,
    int wantedCalls,
    long steadyMillis,
    long warmupTimeoutMillis) {

  /** A machine's speed changes within tens of milliseconds, so many short turns beat a few long. */
  private static final long MIN_TURN_MILLIS = 10;

  private static final long MAX_TURN_MILLIS = 50;

  /** A turn is this many calls long, between its limits, so that its lead-in costs little. */
  private static final int CALLS_A_TURN = 5;

  private static final long LEAD_IN_MILLIS = 1;

  private static final long WARMUP_ITERATION_MILLIS = 50;

  private static final int SLOW_CALL_FACTOR = 3;

  private static final int SLOW_WARMUP_FACTOR = 4;

  /** How much more a fork measures of a case whose calls differ widely in their work. */
  private static final int SCATTERED_CALL_FACTOR = 3;

  /** What JMH spends around an iteration of one call. */
  private static final double SINGLE_CALL_OVERHEAD_MILLIS = 0.2;

  private static final long MIN_PATIENCE_MILLIS = 10_000;

  /** The iterations of each kind, where their number is fixed before a call has been timed. */
  private static final int ANNOUNCED_ITERATIONS = 10;

  public static TimingPolicy of(Request request) {
    Request.Protocol protocol = request.protocol();
    return switch (protocol.effort()) {
      case SMOKE -> withForksOf(protocol, 1, MAX_TURN_MILLIS, 1, 1, 0, 0);
      case QUICK -> withForksOf(protocol, 1, 400, 3, 10, 300, 10_000);
      case STANDARD ->
          withForksOf(protocol, protocol.stopsOnGates() ? 1 : 4, 300, 2, 10, 200, 15_000);
      case THOROUGH -> withForksOf(protocol, 16, 3000, 8, 25, 1000, 30_000);
    };
  }

  /** A benchmark that declares single shots gets as many as it declares, unless calls are given. */
  public static TimingPolicy of(Request request, Case timed) {
    JmhBenchmark declared = timed.benchmark();
    Request.Protocol protocol = request.protocol();
    if (protocol.mode() == TimingMode.COLD) {
      return of(request);
    }
    if (timed.traits().scattersByCall() && protocol.effort() == Effort.STANDARD) {
      return of(request).withMoreCalls();
    }
    if (!declared.singleShots()) {
      return declared.readsParams() ? of(request).counted(request, timed) : of(request);
    }
    IterationSpec asked = protocol.warmup();
    return of(
        request.toBuilder()
            .mode(TimingMode.AVERAGE)
            .warmup(
                asked != null && asked.millis() == 0
                    ? asked
                    : new IterationSpec(declared.warmupShots(), 0))
            .measure(null)
            .calls(Objects.requireNonNullElse(protocol.calls(), declared.shots()))
            .build());
  }

  /** Users' benchmarks are written for JMH, which has one fork alive at a time. */
  public static boolean timesAloneFirst(List<Case> forks) {
    return forks.size() > 1 && forks.stream().anyMatch(one -> one.traits().isExternal());
  }

  private TimingPolicy withMoreCalls() {
    return new TimingPolicy(
        protocol,
        rounds,
        SCATTERED_CALL_FACTOR * measureMillis,
        SCATTERED_CALL_FACTOR * minCalls,
        SCATTERED_CALL_FACTOR * wantedCalls,
        steadyMillis,
        warmupTimeoutMillis);
  }

  /** The same times, each as a number of iterations. */
  private TimingPolicy counted(Request request, Case timed) {
    IterationSpec warmup = fixedWarmup(timed);
    IterationSpec measure =
        Objects.requireNonNullElse(protocol.measure(), new IterationSpec(0, measureMillis));
    return of(
        request.toBuilder()
            .warmup(warmup == null ? null : counted(warmup))
            .measure(singleCalls() ? null : counted(measure))
            .build());
  }

  private static IterationSpec counted(IterationSpec span) {
    int count = (int) Math.max(1, Math.min(ANNOUNCED_ITERATIONS, span.millis() / MAX_TURN_MILLIS));
    return span.count() > 0 || span.millis() == 0
        ? span
        : new IterationSpec(count, span.millis() / count);
  }

  private static TimingPolicy withForksOf(
      Request.Protocol protocol,
      int rounds,
      long measure,
      int min,
      int wanted,
      long steady,
      long timeout) {
    return new TimingPolicy(
        protocol, protocol.rounds(rounds), measure, min, wanted, steady, timeout);
  }

  /** Whether each JMH iteration is a single call. */
  public boolean singleCalls() {
    return protocol.mode() == TimingMode.COLD || protocol.calls() != null;
  }

  /** The length of a measured iteration; it always completes at least one call. */
  public long iterationMillis(double callMillis) {
    IterationSpec measure = protocol.measure();
    if (measure != null && measure.count() > 0) {
      return measure.millis();
    }
    long turn =
        protocol.effort() == Effort.SMOKE
            ? MAX_TURN_MILLIS
            : Math.max(
                MIN_TURN_MILLIS, Math.min(MAX_TURN_MILLIS, (long) (CALLS_A_TURN * callMillis)));
    return measure == null ? turn : Math.min(turn, measure.millis());
  }

  /**
   * How long a fork runs untimed at the start of a turn, to fill the core's caches again. That
   * takes about 0.2 ms, which a long turn does not notice. Iterations that the user has counted out
   * are all that is run.
   */
  public long leadInMillis(double callMillis) {
    IterationSpec measure = protocol.measure();
    boolean counted = singleCalls() || (measure != null && measure.count() > 0);
    return counted || iterationMillis(callMillis) == MAX_TURN_MILLIS ? 0 : LEAD_IN_MILLIS;
  }

  /** The length of a warm-up iteration, unless the protocol fixes it. */
  public long warmupIterationMillis(Case timed) {
    return WARMUP_ITERATION_MILLIS / (settlesAtOnce(timed) ? 2 : 1);
  }

  /** How long this case's time must hold still. */
  public long steadyMillis(Case timed) {
    return steadyMillis / (settlesAtOnce(timed) ? 2 : 1);
  }

  /**
   * Our own benchmarks have nothing to warm up but their code, and in the foreground no compilation
   * is ever pending. So half the stretch will do.
   */
  private boolean settlesAtOnce(Case timed) {
    return protocol.effort() == Effort.STANDARD
        && compilesInForeground(timed)
        && !timed.traits().isExternal();
  }

  /** How many iterations an adaptive warm-up has; 0 for as many as it needs. */
  public int warmupIterations(Case timed) {
    return timed.benchmark().readsParams() ? ANNOUNCED_ITERATIONS : 0;
  }

  /** How many iterations a fork measures, where its benchmark can tell; otherwise 0. */
  public int announcedIterations(Case timed) {
    boolean canTell =
        timed.traits().isExternal() && (singleCalls() || timed.benchmark().readsParams());
    return canTell ? iterations(timed.traits().callMillis()) : 0;
  }

  /**
   * Whether the length of this case's measurement is left to pqbench, and is the short one of
   * {@code standard}.
   */
  boolean mayMeasureTwice(Case timed) {
    return protocol.effort() == Effort.STANDARD
        && protocol.measure() == null
        && !singleCalls()
        && !timed.traits().scattersByCall();
  }

  /** Whether the reference kernels take turns too. Smoke figures are not worth correcting. */
  public boolean withReference() {
    return protocol.effort() != Effort.SMOKE;
  }

  /** The warm-up that the protocol fixes, or null to warm up until the time is steady. */
  public @Nullable IterationSpec fixedWarmup(Case timed) {
    if (protocol.mode() == TimingMode.COLD) {
      return new IterationSpec(0, 0);
    }
    if (protocol.effort() == Effort.SMOKE && protocol.warmup() == null) {
      return new IterationSpec(
          0, timed.traits().callMillis() < MAX_TURN_MILLIS ? 2 * MAX_TURN_MILLIS : 0);
    }
    return protocol.warmup();
  }

  /**
   * Whether a case's forks compile in the foreground, so that those of a round get the same code.
   * That needs several rounds, each with other thresholds. A warm-up that the user has fixed gets
   * an ordinary JVM. So does a case that warms slowly, which would spend minutes waiting for the
   * compiler, and one that counts its iterations, as none could be run again.
   */
  public boolean compilesInForeground(Case timed) {
    return (rounds > 1 || protocol.stopsOnGates())
        && fixedWarmup(timed) == null
        && !singleCalls()
        && !timed.traits().warmsSlowly()
        && !timed.benchmark().readsParams();
  }

  /** When this case's warm-up ends, steady or not. */
  public long warmupTimeoutMillis(Case timed) {
    return timed.traits().warmsSlowly()
        ? SLOW_WARMUP_FACTOR * warmupTimeoutMillis
        : warmupTimeoutMillis;
  }

  /** How many iterations a fork measures, given how long a call takes. */
  public int iterations(double callMillis) {
    IterationSpec measure = protocol.measure();
    if (singleCalls()) {
      return Objects.requireNonNullElse(protocol.calls(), 1);
    }
    if (measure != null && measure.count() > 0) {
      return measure.count();
    }
    double length = iterationLength(callMillis);
    if (measure != null) {
      return (int) Math.ceil(measure.millis() / length);
    }
    double calls =
        Math.max(minCalls, Math.min(wantedCalls, SLOW_CALL_FACTOR * measureMillis / callMillis));
    return (int)
        Math.max(1, Math.round(Math.max((double) measureMillis, calls * callMillis) / length));
  }

  /** How many iterations make one turn. */
  public int iterationsPerTurn(double callMillis) {
    return singleCalls() ? (int) Math.max(1, MAX_TURN_MILLIS / iterationLength(callMillis)) : 1;
  }

  /** How long a case may stay silent before it counts as hung. */
  public Duration timeout(Case timed) {
    IterationSpec given = protocol.timeout();
    Duration silence =
        given != null ? Duration.ofMillis(given.totalMillis()) : timed.traits().timeout();
    return silence.plusMillis(askedMillis(timed) + timed.benchmark().timeoutMillis());
  }

  /** How long a case may stay silent once the run's time limit is over. */
  public Duration patience(Case timed) {
    return timed.traits().longestStep().plusMillis(MIN_PATIENCE_MILLIS + askedMillis(timed));
  }

  /** The longest iteration, during which a fork says nothing. */
  private long askedMillis(Case timed) {
    IterationSpec warmup = protocol.warmup();
    return Math.max(
        iterationMillis(timed.traits().callMillis()),
        warmup == null
            ? (warmupIterations(timed) > 0 ? warmupTimeoutMillis / 2 : 0)
            : (warmup.count() > 0 ? warmup.millis() : 0));
  }

  double iterationLength(double callMillis) {
    return singleCalls()
        ? callMillis + SINGLE_CALL_OVERHEAD_MILLIS
        : Math.ceil(iterationMillis(callMillis) / callMillis) * callMillis;
  }
}

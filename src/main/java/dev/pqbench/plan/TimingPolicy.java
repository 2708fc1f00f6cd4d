package dev.pqbench.plan;

import dev.pqbench.catalog.Algorithm;
import dev.pqbench.catalog.CostEstimate;
import dev.pqbench.catalog.Operation;
import dev.pqbench.catalog.Primitive;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How long a case is warmed up and measured.
 *
 * @param rounds how many are planned; a precision plans several at any effort, and may add more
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

  /**
   * The JDK's AES modes have their fast code only once the method that takes a whole message is
   * compiled. Until then they run up to 30 times slower, at a steady pace.
   */
  private static final int JDK_CIPHER_WARMUP_CALLS = 6000;

  private static final int JDK_CIPHER_MAX_PAYLOAD = 128 << 10;

  private static final int SLOW_CALL_FACTOR = 3;

  /** Most of a TLS stack runs once a handshake, so it takes thousands to get it compiled. */
  private static final int TLS_WARMUP_CALLS = 9000;

  private static final int TLS_TIMEOUT_FACTOR = 4;

  /** What JMH spends around an iteration of one call. */
  private static final double SINGLE_CALL_OVERHEAD_MILLIS = 0.2;

  /** Stands in for a user's benchmark until its warm-up has timed it. */
  private static final double UNKNOWN_CALL_MILLIS = 0.01;

  private static final long MIN_TIMEOUT_MILLIS = 60_000;
  private static final long MIN_PATIENCE_MILLIS = 10_000;
  private static final int TIMEOUT_FACTOR = 100;

  /** JMH's own default, since a user's set-up may take any time. */
  private static final Duration JMH_TIMEOUT = Duration.ofMinutes(10);

  public static TimingPolicy of(Request.Protocol protocol) {
    return switch (protocol.effort()) {
      case SMOKE -> withForksOf(protocol, 1, MAX_TURN_MILLIS, 1, 1, 0, 0);
      case QUICK -> withForksOf(protocol, 1, 400, 3, 10, 300, 10_000);
      case STANDARD -> withForksOf(protocol, 6, 600, 4, 10, 200, 15_000);
      case THOROUGH -> withForksOf(protocol, 16, 3000, 8, 25, 1000, 30_000);
    };
  }

  /** A benchmark that declares single shots gets as many as it declares, unless calls are given. */
  public static TimingPolicy of(Request.Protocol protocol, Case timed) {
    JmhBenchmark jmh = timed.jmh();
    if (jmh == null || !jmh.singleShots() || protocol.mode() == TimingMode.COLD) {
      return of(protocol);
    }
    IterationSpec asked = protocol.warmup();
    return of(
        new Request.Protocol(
            protocol.effort(),
            TimingMode.AVERAGE,
            protocol.threads(),
            protocol.forks(),
            asked != null && asked.millis() == 0 ? asked : new IterationSpec(jmh.warmupShots(), 0),
            null,
            Objects.requireNonNullElse(protocol.calls(), jmh.shots()),
            protocol.interleave(),
            protocol.timeout(),
            protocol.precision(),
            protocol.maxTime()));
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
  public long warmupIterationMillis() {
    return WARMUP_ITERATION_MILLIS;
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
      return new IterationSpec(0, callMillis(timed) < MAX_TURN_MILLIS ? 2 * MAX_TURN_MILLIS : 0);
    }
    return protocol.warmup();
  }

  /**
   * Whether a case's forks compile in the foreground, so that those of a round get the same code.
   * That needs several rounds, each with other thresholds. A warm-up that the user has fixed gets
   * an ordinary JVM. So does TLS, which would spend minutes waiting for the compiler.
   */
  public boolean compilesInForeground(Case timed) {
    return rounds > 1 && fixedWarmup(timed) == null && !singleCalls() && !warmsSlowly(timed);
  }

  /** How many calls an adaptive warm-up makes before a steady stretch can end it. */
  public int minWarmupCalls(Case timed) {
    boolean jdkCipher =
        timed.provider().equals("jdk")
            && timed.catalogEntry().filter(known -> known.is(Primitive.CIPHER)).isPresent()
            && timed.payloadOrZero() <= JDK_CIPHER_MAX_PAYLOAD;
    return warmsSlowly(timed) ? TLS_WARMUP_CALLS : jdkCipher ? JDK_CIPHER_WARMUP_CALLS : 0;
  }

  /** When this case's warm-up ends, steady or not. */
  public long warmupTimeoutMillis(Case timed) {
    return warmsSlowly(timed) ? TLS_TIMEOUT_FACTOR * warmupTimeoutMillis : warmupTimeoutMillis;
  }

  static boolean warmsSlowly(Case timed) {
    return timed.catalogEntry().filter(known -> known.is(Primitive.TLS)).isPresent();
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
        given != null
            ? Duration.ofMillis(given.totalMillis())
            : timed
                .catalogEntry()
                .map(known -> timeout(known, timed.payloadOrZero()))
                .orElse(JMH_TIMEOUT);
    return silence.plusMillis(
        askedMillis(timed) + (timed.jmh() == null ? 0 : timed.jmh().timeoutMillis()));
  }

  /** How long a case may stay silent once the run's time limit is over. */
  public Duration patience(Case timed) {
    long usual =
        timed.catalogEntry().map(known -> slackMillis(known, timed.payloadOrZero())).orElse(0L);
    return Duration.ofMillis(MIN_PATIENCE_MILLIS + usual + askedMillis(timed));
  }

  /** The longest iteration, during which a fork says nothing. */
  private long askedMillis(Case timed) {
    IterationSpec warmup = protocol.warmup();
    return Math.max(
        iterationMillis(callMillis(timed)),
        warmup == null || warmup.count() == 0 ? 0 : warmup.millis());
  }

  /** A minute, and a hundred times what the algorithm's operations should take. */
  public static Duration timeout(Algorithm algorithm, int payloadBytes) {
    return Duration.ofMillis(MIN_TIMEOUT_MILLIS + slackMillis(algorithm, payloadBytes));
  }

  private static long slackMillis(Algorithm algorithm, int payloadBytes) {
    CostEstimate cost = algorithm.cost();
    return (long) (TIMEOUT_FACTOR * cost.millis(Operation.KEYGEN_ROUND_TRIP, payloadBytes));
  }

  double iterationLength(double callMillis) {
    return singleCalls()
        ? callMillis + SINGLE_CALL_OVERHEAD_MILLIS
        : Math.ceil(iterationMillis(callMillis) / callMillis) * callMillis;
  }

  /** The catalog's estimate of a call's length, for use before any has been timed. */
  public static double callMillis(Case timed) {
    return timed
        .catalogEntry()
        .map(known -> known.cost().millis(timed.catalogOperation(), timed.payloadOrZero()))
        .orElse(UNKNOWN_CALL_MILLIS);
  }
}

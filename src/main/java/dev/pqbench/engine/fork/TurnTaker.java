package dev.pqbench.engine.fork;

import dev.pqbench.engine.protocol.ForkCommand;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.protocol.ForkOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.IterationType;

/**
 * The life of a timed fork: it sets up, warms up, measures in the turns it is given, and reports.
 */
final class TurnTaker {
  private final ParentChannel parent;
  private final ForkOptions options;
  private final JmhTrial trial;
  private final List<String> parts;
  private final JitMonitor jit = new JitMonitor();
  private final ForkMemory memory = new ForkMemory();
  private final Meters meters;
  private final ThreadTotals totals;
  private final WarmupDetector detector;
  private final @Nullable GcFigures gc;
  private double leastIterationMillis = Double.MAX_VALUE;
  private boolean called;
  private int measured;

  TurnTaker(ParentChannel parent, ForkOptions options, JmhTrial trial)
      throws ReflectiveOperationException {
    this.parent = parent;
    this.options = options;
    this.trial = trial;
    this.parts = trial.parts();
    this.meters = new Meters(trial, jit);
    this.totals = new ThreadTotals(options.mode(), trial.unitNanos());
    this.detector = new WarmupDetector(options.warmup(), jit.callsUntilOptimised());
    this.gc = options.gcProfiler() ? new GcFigures(trial.params()) : null;
  }

  /** Returns the fork's last message. */
  ForkMessage run() {
    if (!options.external()) {
      trial.iterateWithoutCalls(false);
    }
    warmUp();
    // A thread that is started from a pinned one is bound to the same core.
    boolean mayStartThreads = options.external() && (!called || trial.threads().hasHelpers());
    List<Integer> threads = new ArrayList<>();
    if (!mayStartThreads) {
      trial.workers().forEach(worker -> worker.systemId().ifPresent(threads::add));
    }
    parent.send(
        new ForkMessage.Ready(
            detector.isSteady(), threads, options.external() && called ? leastIterationMillis : 0));
    while (nextCommand() instanceof ForkCommand.TakeTurn turn) {
      takeTurn(turn);
    }
    return finish();
  }

  private ForkCommand nextCommand() {
    return options.external()
        ? trial.threads().whileWaiting(() -> parent.receive(ForkCommand.class))
        : parent.receive(ForkCommand.class);
  }

  private void warmUp() {
    // Single calls come too slowly to get a fast operation compiled, so they warm up in loops.
    Mode loops = singleCalls() ? Mode.AverageTime : options.mode();
    boolean aged = false;
    while (!detector.warmupIsOver()) {
      long millis = detector.nextIterationMillis();
      TrialIteration iteration =
          trial.iterate(
              millis == 0 ? Mode.SingleShotTime : loops, IterationType.WARMUP, millis, false);
      leastIterationMillis = Math.min(leastIterationMillis, leastMillis(iteration, millis));
      if (!called && !options.external()) {
        // Each young collection would copy what start-up left alive, up to 15 times. With Bouncy
        // Castle loaded that takes 15 ms a time, which a long-running program no longer pays. A
        // heap without a set size would shrink, which JMH does not do to a user's benchmark.
        System.gc();
      }
      called = true;
      // Leaving the core to the compiler gets to fast code sooner than running slow code beside it.
      if (options.warmup().isAdaptive()) {
        jit.awaitIdle();
      }
      detector.addWarmup(warmupStep(iteration, millis), ForkMemory.residentBytes());
      // Only compiled code shows how much the benchmark allocates.
      if (!aged && options.warmup().isAdaptive() && detector.isSteady()) {
        aged = true;
        memory.ageHeap(iteration);
        detector.setResidentBytes(ForkMemory.residentBytes());
      }
      sendWarmup(iteration, detector.progress());
    }
    jit.awaitIdle();
  }

  private void sendWarmup(TrialIteration iteration, double progress) {
    for (String part : parts) {
      TrialIteration own = iteration.of(part);
      parent.send(new ForkMessage.WarmedUp(part, own.calls(), own.nsPerCall(), progress));
    }
  }

  /** One invocation with its set-ups, or else all that the iteration took beyond its length. */
  private double leastMillis(TrialIteration iteration, long askedMillis) {
    double invocations = (double) iteration.calls() / trial.params().getOpsPerInvocation();
    return Math.max(
        iteration.usage().wallNanos() / 1e6 / invocations,
        iteration.wallNanos() / 1e6 - askedMillis);
  }

  private void takeTurn(ForkCommand.TakeTurn turn) {
    jit.millisSinceLastCall(); // what was compiled while the fork waited delayed no call
    if (turn.leadInMillis() > 0) {
      // Other forks have filled the core's caches and branch predictors since the last turn.
      meters.start();
      meters.skip(trial.iterate(options.mode(), IterationType.WARMUP, turn.leadInMillis(), false));
      called = true;
    }
    List<ForkMessage.Measured> results = new ArrayList<>();
    TrialIteration last = measure(turn.millis(), results);
    for (int done = 1; done < turn.iterations(); done++) {
      last = measure(turn.millis(), results);
    }
    // Only now, so that no message comes between single calls.
    for (ForkMessage.Measured result : results) {
      parent.send(result);
    }
    jit.awaitIdle();
    detector.addMeasured(step(last, turn.millis(), jit.millisSinceLastCall()));
    parent.send(new ForkMessage.TurnEnded(meters.cpuPercent(), memory.peakBytes()));
  }

  /** Measures one iteration, and adds a result for each part. */
  private TrialIteration measure(long millis, List<ForkMessage.Measured> results) {
    boolean last = ++measured == options.iterations();
    TrialIteration iteration = attempt(millis, last);
    while (wasWarmup(iteration, millis)) {
      meters.skip(iteration);
      sendWarmup(iteration, 1);
      iteration = attempt(millis, last);
    }
    if (gc != null) {
      gc.add(iteration);
    }
    // The very first calls load classes, which no later call does.
    if (called) {
      meters.add(iteration);
    }
    called = true;
    totals.add(iteration);
    for (String part : parts) {
      TrialIteration own = iteration.of(part);
      results.add(
          new ForkMessage.Measured(part, own.calls(), own.nsPerCall(), waitingShare(iteration)));
    }
    return iteration;
  }

  private TrialIteration attempt(long millis, boolean last) {
    if (gc != null) {
      gc.start();
    }
    meters.start();
    return trial.iterate(options.mode(), IterationType.MEASUREMENT, millis, last);
  }

  /**
   * Null for several threads, which may be waiting for each other, and for single or sampled calls,
   * whose spread is what was asked for.
   */
  private @Nullable Double waitingShare(TrialIteration iteration) {
    OptionalLong undisturbed = trial.workers().get(0).undisturbedNanos();
    if (undisturbed.isEmpty()
        || !JmhTrial.isTimedLoop(options.mode())
        || options.threads() > 1
        || !iteration.helpers().equals(Usage.ZERO)) {
      return null;
    }
    return Math.max(0, 1 - undisturbed.getAsLong() / (1e6 * iteration.timedMillis()));
  }

  /**
   * Under {@code -Xbatch} a thread waits for the compiler, and a heap that has been enlarged pays
   * page faults. Both are warm-up, unless the benchmark was told how many iterations it gets.
   */
  private boolean wasWarmup(TrialIteration iteration, long millis) {
    if (singleCalls() || options.iterations() > 0) {
      return false;
    }
    WarmupDetector.Step step = step(iteration, millis, trial.workers().get(0).compileMillis());
    return detector.mustRepeatForMemory(step, ForkMemory.residentBytes())
        || (jit.compilesInForeground() && detector.mustRepeat(step));
  }

  private ForkMessage finish() {
    Long peak = memory.peakBytes();
    for (String part : parts) {
      Meters.PerCall used =
          options.external() || !part.isEmpty() ? meters.uncalibrated(part) : meters.calibrated();
      totals
          .samples(part)
          .forEach((ns, count) -> parent.send(new ForkMessage.Sampled(part, ns, count)));
      parent.send(
          new ForkMessage.Totals(
              part,
              totals.nsPerCall(part),
              totals.callsPerSecond(part),
              used.allocatedBytes(),
              used.cpuNanos()));
    }
    Long retained = null;
    if (!options.external()) {
      trial.iterateWithoutCalls(true);
    } else if (options.iterations() == 0) {
      retained = ForkMemory.liveBytes();
      // Its tear-downs may expect an iteration like any other before them.
      trial.iterate(options.mode(), IterationType.MEASUREMENT, 1, true);
    }
    totals.counters().forEach(parent::send);
    if (gc != null) {
      gc.figures().forEach(parent::send);
    }
    return new ForkMessage.Finished(
        new ForkMessage.Memory(peak, memory.touchedBytes(), retained),
        detector.ranOutOfRepeats(),
        detector.fallWhileCompiling(),
        trial.threads().backgroundCores());
  }

  private boolean singleCalls() {
    return options.mode() == Mode.SingleShotTime;
  }

  /**
   * Forks that compile in the foreground share cores while they warm up. Their waits for one would
   * pass for a steady stretch, and hide how fast a call is.
   */
  private WarmupDetector.Step warmupStep(TrialIteration iteration, long askedMillis) {
    WarmupDetector.Step whole = step(iteration, askedMillis, jit.millisSinceLastCall());
    Double waiting = jit.compilesInForeground() ? waitingShare(iteration) : null;
    return waiting == null
        ? whole
        : new WarmupDetector.Step(
            whole.calls(), (1 - waiting) * whole.millis(), whole.compileMillis());
  }

  /** Set-ups around each call stop the clock. They count here, or a warm-up could take hours. */
  private WarmupDetector.Step step(TrialIteration iteration, long askedMillis, long compileMillis) {
    double millis =
        Math.max(
            iteration.timedMillis(),
            options.external() && !singleCalls() ? (double) askedMillis : 0);
    return new WarmupDetector.Step(iteration.calls(), millis, compileMillis);
  }
}

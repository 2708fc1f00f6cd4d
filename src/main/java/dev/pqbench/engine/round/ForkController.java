package dev.pqbench.engine.round;

import dev.pqbench.engine.fork.ReferenceKernels;
import dev.pqbench.engine.fork.TimedFork;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvm;
import dev.pqbench.engine.process.CpuAffinity;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.protocol.ForkCommand;
import dev.pqbench.engine.protocol.ForkMessage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;

/** pqbench's end of a {@link TimedFork}. Once the fork has failed, further steps do nothing. */
final class ForkController {
  private static final int LAST_WARMUP_ITERATIONS = 5;

  private final int index;
  private final ForkSpec spec;
  private final JitFlags jitFlags;
  private final RoundListener listener;
  private final Map<String, Part> parts = new HashMap<>();
  private final Part whole = part("");
  private final Map<String, ForkOutcome.Figures> figures = new TreeMap<>();
  private final SortedMap<Integer, List<ForkMessage.ReferenceRead>> readings = new TreeMap<>();

  private final List<ForkMessage.Profiled> profiled = new ArrayList<>();
  private @Nullable ChildJvm child;
  private ForkMessage.@Nullable Started jvm;
  private @Nullable ForkOutcome outcome;
  private ForkMessage.Ready ready = new ForkMessage.Ready(false, List.of(), 0);
  private ForkSpec.Schedule schedule = new ForkSpec.Schedule(0, 1, 0, 0);
  private DoubleConsumer warmupProgress = unused -> {};
  private @Nullable Integer core;
  private @Nullable Long residentBytes;
  private int measured;
  private int pass = -1;

  /** What has come so far about the benchmark, or about one method of its group. */
  private record Part(
      List<ForkMessage.WarmedUp> warmup,
      SortedMap<Integer, List<ForkMessage.Measured>> turns,
      List<ForkMessage.Sampled> sampled) {}

  /** One exchange with the fork. */
  private interface Step {
    void take(ChildJvm fork) throws ChildFailure;
  }

  ForkController(int index, ForkSpec spec, JitFlags jitFlags, RoundListener listener) {
    this.index = index;
    this.jitFlags = jitFlags;
    this.spec = spec;
    this.listener = listener;
  }

  ForkSpec spec() {
    return spec;
  }

  /** Starts the JVM, and returns when it is warm and waiting. */
  void warmUp(JvmLauncher launcher, DoubleConsumer progress) {
    listener.warmingUp(index);
    log("# Benchmark: " + spec.options().benchmark());
    log("# Benchmark mode: " + spec.options().mode().longLabel());
    spec.options().params().forEach((name, value) -> log("# Parameter: " + name + " = " + value));
    try {
      JvmSpec flagged = spec.jvm().with(jitFlags.of(spec.compilation()));
      child = launcher.startBenchmark(flagged, TimedFork.class, spec.options(), this::log);
    } catch (ChildFailure e) {
      outcome = new ForkOutcome.Failed(e);
    }
    warmupProgress = progress;
    step(
        fork -> {
          ForkMessage.Started seen =
              fork.receive(ForkMessage.Started.class, spec.timeout().plus(ChildJvm.START_TIMEOUT));
          List<String> flags =
              seen.flags().stream().map(launcher::withoutTempPath).map(JitFlags::recorded).toList();
          jvm = new ForkMessage.Started(seen.jvm(), seen.vm(), seen.collector(), flags);
          ready = await(fork, ForkMessage.Ready.class);
          schedule = spec.schedule().apply(Math.max(callMillis(), ready.leastIterationMillis()));
        });
    warmupProgress = unused -> {};
  }

  /** Pins the measuring thread. On Linux the other threads stay free to run elsewhere. */
  void pin(int to) {
    if (outcome == null
        && ready.workerThreads().size() == 1
        && CpuAffinity.pin(ready.workerThreads().get(0), to)) {
      core = to;
    }
  }

  /** How many turns it wants. */
  int turns() {
    return schedule.turns();
  }

  /** The standard deviation of the logarithms of its turns' times so far. */
  double scatter() {
    double[] logs =
        whole.turns().values().stream()
            .flatMap(List::stream)
            .mapToDouble(one -> Math.log(one.nsPerCall()))
            .toArray();
    return outcome != null || logs.length < 2 ? 0 : Math.sqrt(StatUtils.variance(logs));
  }

  void takeTurn(int inPass) {
    pass = inPass;
    step(
        fork -> {
          fork.send(
              new ForkCommand.TakeTurn(
                  Math.min(
                      schedule.iterationsPerTurn(),
                      schedule.iterations() - measured % schedule.iterations()),
                  schedule.iterationMillis(),
                  schedule.leadInMillis()));
          ForkMessage.TurnEnded meters = await(fork, ForkMessage.TurnEnded.class);
          List<ForkMessage.Measured> turn = Objects.requireNonNull(whole.turns().get(pass));
          listener.turnEnded(index, turn.get(turn.size() - 1).undisturbedNs(), meters);
          if (measured % schedule.iterations() == 0 && meters.peakResidentBytes() == null) {
            residentBytes = fork.residentBytes();
          }
        });
  }

  /** Keeps a reading of the reference from just before or just after one of its turns. */
  void addReading(int inPass, ForkMessage.ReferenceRead reading) {
    readings.computeIfAbsent(inPass, unused -> new ArrayList<>()).add(reading);
  }

  /** Lets the fork run its tear-downs, and waits until it is gone. */
  void finish(Optional<String> referenceJvm) {
    step(
        fork -> {
          fork.send(new ForkCommand.Finish());
          ForkMessage.Finished last = await(fork, ForkMessage.Finished.class);
          fork.awaitExit();
          outcome =
              new ForkOutcome.Completed(
                  Objects.requireNonNull(jvm),
                  core,
                  figures,
                  referenceJvm
                      .filter(unused -> spec.withReference())
                      .map(
                          name ->
                              new ForkOutcome.ReferenceTimes(
                                  ReferenceKernels.VERSION, name, readings))
                      .orElse(null),
                  profiled,
                  residentBytes == null
                      ? last.memory()
                      : new ForkMessage.Memory(residentBytes, 0, last.memory().retainedBytes()),
                  ready.steady()
                      && Steadiness.heldWhileMeasuring(last, List.copyOf(readings.values())),
                  last.backgroundCores());
        });
  }

  /** Ends the fork at once, unless it has failed already. */
  void abandon(ChildFailure reason) {
    step(
        fork -> {
          throw reason;
        });
  }

  /** Ends a fork that will not be timed, and so has no outcome. */
  void dismiss() {
    if (outcome == null && child != null) {
      child.close();
      child = null;
    }
  }

  ForkOutcome outcome() {
    return Objects.requireNonNull(outcome, "the fork is still running");
  }

  /**
   * The time of the median call in the last warm-up iterations. One call of a prime search says
   * little, and an iteration that waited for the compiler would make a mean many times too long.
   */
  private double callMillis() {
    List<ForkMessage.WarmedUp> warmup = whole.warmup();
    List<ForkMessage.WarmedUp> last =
        warmup.stream()
            .skip(Math.max(warmup.size() / 2, warmup.size() - LAST_WARMUP_ITERATIONS))
            .sorted(Comparator.comparingDouble(ForkMessage.WarmedUp::nsPerCall))
            .toList();
    double left = last.stream().mapToLong(ForkMessage.WarmedUp::calls).sum() / 2.0;
    for (ForkMessage.WarmedUp iteration : last) {
      left -= (double) iteration.calls();
      if (left <= 0) {
        return iteration.nsPerCall() / 1e6;
      }
    }
    return spec.expectedCallMillis();
  }

  private void step(Step step) {
    if (outcome == null && child != null) {
      try {
        step.take(child);
      } catch (ChildFailure e) {
        outcome = new ForkOutcome.Failed(e);
        child.close();
      }
    }
  }

  /** Takes in messages up to the one that ends this step. */
  private <T extends ForkMessage> T await(ChildJvm fork, Class<T> last) throws ChildFailure {
    while (true) {
      ForkMessage message = fork.receive(ForkMessage.class, spec.timeout());
      if (last.isInstance(message)) {
        return last.cast(message);
      } else if (message instanceof ForkMessage.WarmedUp iteration) {
        add(iteration);
      } else if (message instanceof ForkMessage.Measured iteration) {
        add(iteration);
      } else if (message instanceof ForkMessage.Sampled calls) {
        part(calls.part()).sampled().add(calls);
      } else if (message instanceof ForkMessage.Totals totals) {
        Part part = part(totals.part());
        figures.put(
            totals.part(),
            new ForkOutcome.Figures(part.warmup(), part.turns(), part.sampled(), totals));
      } else if (message instanceof ForkMessage.Profiled figure) {
        profiled.add(figure);
      } else if (message instanceof ForkMessage.Threw threw) {
        fork.awaitExit();
        throw new ChildFailure(ChildFailure.Kind.FAULT, "threw " + threw.exception());
      } else {
        throw new ChildFailure(ChildFailure.Kind.FAULT, "sent " + message + " out of order");
      }
    }
  }

  private void add(ForkMessage.WarmedUp iteration) {
    part(iteration.part()).warmup().add(iteration);
    if (iteration.part().isEmpty()) {
      logIteration(
          pass < 0
              ? "# Warmup Iteration " + whole.warmup().size()
              : "# Repeated, as warm-up: Iteration " + (measured + 1),
          iteration.nsPerCall());
      warmupProgress.accept(iteration.progress());
    }
  }

  private void add(ForkMessage.Measured iteration) {
    part(iteration.part())
        .turns()
        .computeIfAbsent(pass, unused -> new ArrayList<>())
        .add(iteration);
    logIteration(
        iteration.part().isEmpty() ? "Iteration " + ++measured : "  " + iteration.part(),
        iteration.nsPerCall());
  }

  private Part part(String name) {
    return parts.computeIfAbsent(
        name, unused -> new Part(new ArrayList<>(), new TreeMap<>(), new ArrayList<>()));
  }

  /** In JMH's words. Single calls would flood the log. */
  private void logIteration(String name, double nsPerCall) {
    if (spec.options().mode() != Mode.SingleShotTime) {
      log(String.format(Locale.ROOT, "%s: %.3f ns/op", name, nsPerCall));
    }
  }

  private void log(String line) {
    listener.logged(index, line);
  }
}

package dev.pqbench.run;

import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.protocol.ForkOptions;
import dev.pqbench.engine.protocol.WarmupPolicy;
import dev.pqbench.engine.round.Compilation;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.CaseTraits;
import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.results.CallTime;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.ReferenceReadings;
import dev.pqbench.results.ReferenceReadings.Reading;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Resources;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.run.host.ThermalState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;

/** Turns a planned case into a fork for the engine, and that fork's outcome into a result. */
final class CaseForks {

  private CaseForks() {}

  static ForkSpec spec(Request request, Case timed, CaseJvms jvms) {
    TimingPolicy policy = TimingPolicy.of(request, timed);
    CaseTraits traits = timed.traits();
    ForkOptions options =
        new ForkOptions(
            timed.benchmark().name(),
            traits.params(),
            timed.threads(),
            policy.singleCalls()
                ? Mode.SingleShotTime
                : timed.mode() == TimingMode.SAMPLE ? Mode.SampleTime : loop(timed),
            policy.iterationMillis(traits.callMillis()),
            policy.announcedIterations(timed),
            warmup(policy, timed),
            request.profilers().contains(Profiler.GC) && !traits.timesOneSide(),
            traits.isExternal());
    Compilation compilation = Compilation.BACKGROUND;
    if (policy.compilesInForeground(timed)) {
      compilation = traits.isArithmetic() ? Compilation.QUICK_START : Compilation.FOREGROUND;
    }
    return new ForkSpec(
        jvms.timing(timed),
        options,
        compilation,
        policy.withReference(),
        policy.timeout(timed),
        traits.callMillis(),
        call ->
            new ForkSpec.Schedule(
                policy.iterations(call),
                policy.iterationsPerTurn(call),
                policy.iterationMillis(call),
                policy.leadInMillis(call)));
  }

  /** The mode of the loop that gives a case's mean time. */
  static Mode loop(Case timed) {
    return timed.benchmark().throughput() ? Mode.Throughput : Mode.AverageTime;
  }

  static ForkResult result(
      Case timed, ForkOutcome.Completed fork, int group, int round, String cpu) {
    ForkOutcome.Figures own = Objects.requireNonNull(fork.parts().get(timed.groupMethod()));
    List<Iteration> warmup = new ArrayList<>();
    own.warmup()
        .forEach(one -> warmup.add(new Iteration(warmup.size(), one.calls(), one.nsPerCall())));
    List<Iteration> measured = measured(timed, fork);
    boolean oneCallEach =
        own.sampled().isEmpty()
            && measured.stream().allMatch(one -> one.calls() <= timed.threads());
    List<CallTime> calls =
        oneCallEach
            ? measured.stream().map(one -> new CallTime(one.nsPerCall(), 1)).toList()
            : own.sampled().stream().map(bin -> new CallTime(bin.ns(), bin.count())).toList();
    Resources used =
        new Resources(
            timed.traits().staysOnHeap() ? own.totals().allocatedBytesPerCall() : null,
            own.totals().cpuNsPerCall(),
            fork.memory().retainedBytes(),
            fork.memory().peakResidentBytes());
    boolean rateFollowsFromTime =
        timed.threads() == 1
            || (timed.benchmark().throughput() && timed.mode() == TimingMode.AVERAGE);
    return new ForkResult(
        group,
        round,
        warmup,
        measured,
        calls,
        used,
        fork.steady(),
        fork.core(),
        disturbance(own),
        readings(fork.reference(), cpu),
        rateFollowsFromTime ? null : own.totals().callsPerSecond());
  }

  /**
   * A fork's iterations. With several threads its time comes from each thread's total, and the
   * iterations are scaled alike so that their mean is that time.
   */
  static List<Iteration> measured(Case timed, ForkOutcome.Completed fork) {
    ForkOutcome.Figures figures = Objects.requireNonNull(fork.parts().get(timed.groupMethod()));
    List<ForkMessage.Measured> all =
        figures.turns().values().stream().flatMap(List::stream).toList();
    double meanNs =
        all.stream().mapToDouble(one -> one.calls() * one.nsPerCall()).sum()
            / all.stream().mapToDouble(ForkMessage.Measured::calls).sum();
    double scale =
        timed.threads() > 1 && figures.sampled().isEmpty()
            ? figures.totals().nsPerCall() / meanNs
            : 1;
    List<Iteration> measured = new ArrayList<>();
    figures
        .turns()
        .forEach(
            (turn, iterations) -> {
              for (ForkMessage.Measured one : iterations) {
                measured.add(new Iteration(turn, one.calls(), scale * one.undisturbedNs()));
              }
            });
    return measured;
  }

  private static @Nullable Disturbance disturbance(ForkOutcome.Figures figures) {
    List<ForkMessage.Measured> turns =
        figures.turns().values().stream().flatMap(List::stream).toList();
    if (turns.stream().allMatch(one -> one.waitingShare() == null)) {
      return null;
    }
    double clocked = 0;
    double waiting = 0;
    int disturbed = 0;
    for (ForkMessage.Measured turn : turns) {
      clocked += turn.calls() * turn.nsPerCall();
      waiting += turn.calls() * turn.nsPerCall() * turn.leftOutShare();
      disturbed += turn.leftOutShare() > 0 ? 1 : 0;
    }
    return new Disturbance(turns.size(), disturbed, waiting / clocked);
  }

  private static @Nullable ReferenceReadings readings(
      ForkOutcome.@Nullable ReferenceTimes times, String cpu) {
    if (times == null) {
      return null;
    }
    List<Reading> turns = new ArrayList<>();
    times
        .turns()
        .forEach(
            (turn, around) ->
                turns.add(
                    Reading.mean(
                        turn,
                        around.stream()
                            .map(one -> new Reading(turn, one.wideNs(), one.chainNs()))
                            .toList())));
    return new ReferenceReadings(
        new ReferenceSummary.Source(times.version(), times.jvm(), cpu), turns);
  }

  /** The heat of its round and, for a whole benchmark, its counters and gc figures, by name. */
  static Map<String, SecondaryMetric> profiled(
      Case timed, ForkOutcome.Completed fork, ThermalState before, ThermalState after) {
    Map<String, SecondaryMetric> figures = new TreeMap<>();
    if (after.celsius() != null) {
      figures.put(SecondaryMetric.TEMPERATURE, new SecondaryMetric(after.celsius(), "°C"));
    }
    if (after.throttledSince(before)) {
      figures.put(SecondaryMetric.THROTTLED, new SecondaryMetric(100, "% of rounds"));
    }
    if (timed.groupMethod().isEmpty()) {
      // The wait that is left out of the time is left out of a counter's rate too.
      Disturbance met = disturbance(fork.whole());
      double working = met == null ? 1 : 1 - met.waitingShare();
      for (ForkMessage.Profiled figure : fork.profiled()) {
        double score = figure.score() / (figure.unit().equals("ops/s") ? working : 1);
        if (Double.isFinite(score)) {
          figures.put(figure.name(), new SecondaryMetric(score, figure.unit()));
        }
      }
    }
    return figures;
  }

  private static WarmupPolicy warmup(TimingPolicy policy, Case timed) {
    IterationSpec fixed = policy.fixedWarmup(timed);
    if (fixed == null) {
      return WarmupPolicy.adaptive(
          policy.warmupIterations(timed),
          policy.warmupIterationMillis(timed),
          policy.steadyMillis(timed),
          policy.warmupTimeoutMillis(timed),
          timed.traits().minWarmupCalls());
    }
    return fixed.count() == 0
        ? WarmupPolicy.time(fixed.millis(), policy.warmupIterationMillis(timed))
        : WarmupPolicy.iterations(fixed.count(), fixed.millis());
  }
}

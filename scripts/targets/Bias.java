package dev.pqbench.run;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.protocol.ForkOptions;
import dev.pqbench.engine.round.Compilation;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.engine.round.ForkWave;
import dev.pqbench.engine.round.RoundListener;
import dev.pqbench.engine.round.RoundSpec;
import dev.pqbench.engine.round.Wave;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.run.host.Builds;
import dev.pqbench.run.host.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rounds in which cases, run as at {@code standard}, take turns with their bare counterparts. Those
 * have a long warm-up and long iterations, in JVMs with no flag but JMH's own.
 */
final class Bias {
  private static final IterationSpec BARE_WARMUP = IterationSpec.parse("4x1s");
  private static final IterationSpec BARE_ITERATIONS = IterationSpec.parse("10x100ms");

  /** The first is the baseline of the ratios. */
  private static final List<Subject> SUBJECTS =
      List.of(
          new Subject("ML-KEM-768", Operation.ENCAPSULATE),
          new Subject("X25519", Operation.KEYGEN),
          new Subject("AES-256-GCM", Operation.ENCRYPT),
          new Subject("SHA3-256", Operation.HASH));

  private record Subject(String algorithm, Operation operation) {}

  /** Takes each of our times and ratios over the bare one, by name. */
  interface Recorder {
    void record(String name, double ratio) throws IOException;
  }

  private Bias() {}

  static void measure(int rounds, Recorder recorder) throws IOException {
    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms())) {
      List<ForkSpec> specs = specs(new CaseJvms(Request.Platforms.DEFAULT, launcher));
      Case any = plan(SUBJECTS.get(0), null, null).cases().get(0);
      for (int round = 0; round < rounds; round++) {
        List<Double> means =
            round(specs, launcher).stream().map(outcome -> meanNs(any, outcome)).toList();
        for (int at = 0; at < SUBJECTS.size(); at++) {
          String name = SUBJECTS.get(at).algorithm();
          double time = means.get(2 * at) / means.get(2 * at + 1);
          recorder.record(name, time);
          if (at > 0) {
            recorder.record(
                name + " over " + SUBJECTS.get(0).algorithm(),
                time / (means.get(0) / means.get(1)));
          }
        }
      }
    }
  }

  private static List<ForkOutcome> round(List<ForkSpec> specs, JvmLauncher launcher) {
    RoundSpec round = new RoundSpec(specs, new Random(), new RoundListener() {}, false);
    try (Wave wave = ForkWave.warmUp(List.of(round), launcher, share -> {})) {
      return wave.time(0, IntStream.range(0, specs.size()).boxed().toList(), share -> {});
    }
  }

  /** For each subject our fork, and then a bare one. */
  private static List<ForkSpec> specs(CaseJvms jvms) {
    List<ForkSpec> specs = new ArrayList<>();
    for (Subject subject : SUBJECTS) {
      Plan ours = plan(subject, null, null);
      Case timed = ours.cases().get(0);
      RunInfo info =
          new RunInfo("", "", "", ours, Host.describe(), List.of(), List.of(), List.of(), null);
      RunState state = new RunState(new SavedRun(info, List.of()), "");
      Builds builds = Builds.inPlace(Request.Platforms.DEFAULT, ours.cases());
      new CheckPhase(state, builds, jvms, Path.of(""), event -> {}, done -> {}, new AtomicInteger())
          .prepare(List.of(0));
      specs.add(CaseForks.spec(ours.request(), timed, jvms));
      Request slow = plan(subject, BARE_WARMUP, BARE_ITERATIONS).request();
      specs.add(bare(CaseForks.spec(slow, timed, jvms), subject.operation()));
    }
    return specs;
  }

  /** The same schedule on the bare benchmark. */
  private static ForkSpec bare(ForkSpec like, Operation operation) {
    ForkOptions options =
        new ForkOptions(
            BareBenchmarks.class.getName() + "." + operation.method(),
            Map.of(),
            1,
            like.options().mode(),
            like.options().iterationMillis(),
            0,
            like.options().warmup(),
            /* gcProfiler= */ false,
            /* external= */ true);
    JvmSpec jvm = new JvmSpec("", like.jvm().classPath(), List.of(), List.of());
    return new ForkSpec(
        jvm,
        options,
        Compilation.BACKGROUND,
        false,
        like.timeout(),
        like.expectedCallMillis(),
        like.schedule());
  }

  private static double meanNs(Case timed, ForkOutcome outcome) {
    if (outcome instanceof ForkOutcome.Completed fork) {
      return CaseForks.result(timed, fork, 0, 0, "").meanNs();
    }
    throw new IllegalStateException(outcome.toString());
  }

  private static Plan plan(
      Subject subject, @Nullable IterationSpec warmup, @Nullable IterationSpec measure) {
    Request request =
        CatalogSuite.request()
            .names(List.of(subject.algorithm()))
            .operations(List.of(subject.operation().id()))
            .payloads(List.of(64))
            .warmup(warmup)
            .measure(measure)
            .build();
    return Planner.plan(request, Host.memoryBytes());
  }
}

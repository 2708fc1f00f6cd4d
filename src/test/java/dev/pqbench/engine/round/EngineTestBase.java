package dev.pqbench.engine.round;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.protocol.ForkOptions;
import dev.pqbench.engine.protocol.WarmupPolicy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.annotations.Mode;

/** Runs the engine alone, with real forks of {@link KnownBenchmarks}. */
@Timeout(120)
abstract class EngineTestBase {
  static final WarmupPolicy NONE = WarmupPolicy.iterations(0, 0);
  static final WarmupPolicy SHORT = WarmupPolicy.iterations(2, 20);

  @TempDir Path folder;
  final List<String> log = Collections.synchronizedList(new ArrayList<>());
  final List<Double> warmupProgress = Collections.synchronizedList(new ArrayList<>());
  final List<Integer> turnOrder = new ArrayList<>();
  List<String> userFlags = List.of();
  Duration timeout = Duration.ofSeconds(60);
  boolean foreground;
  boolean reference;
  long leadInMillis;
  int threads = 1;

  ForkSpec fork(String method, Mode mode, WarmupPolicy warmup, int iterations, String... params) {
    Map<String, String> values = new HashMap<>();
    for (int at = 0; at < params.length; at += 2) {
      values.put(params[at], params[at + 1]);
    }
    String benchmark = KnownBenchmarks.class.getName() + "." + method;
    return new ForkSpec(
        new JvmSpec("", JvmSpec.ownClassPath(), List.of(), userFlags).withSerialCollector(),
        new ForkOptions(benchmark, values, threads, mode, 20, 0, warmup, false, false),
        foreground ? Compilation.FOREGROUND : Compilation.BACKGROUND,
        reference,
        timeout,
        1,
        call ->
            new ForkSpec.Schedule(
                iterations, mode == Mode.SingleShotTime ? 50 : 1, 20, leadInMillis));
  }

  List<ForkOutcome> run(ForkSpec... specs) {
    RoundListener listener =
        new RoundListener() {
          @Override
          public void logged(int fork, String line) {
            log.add(line);
          }

          @Override
          public void turnEnded(int fork, double nsPerCall, ForkMessage.TurnEnded meters) {
            turnOrder.add(fork);
          }
        };
    RoundSpec round = new RoundSpec(List.of(specs), new Random(1), listener, false);
    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms());
        Wave wave = ForkWave.warmUp(List.of(round), launcher, warmupProgress::add)) {
      return wave.time(0, IntStream.range(0, specs.length).boxed().toList(), share -> {});
    }
  }

  ForkOutcome.Completed only(ForkSpec spec) {
    return completed(run(spec).get(0));
  }

  static ForkOutcome.Completed completed(ForkOutcome outcome) {
    assertThat(outcome).isInstanceOf(ForkOutcome.Completed.class);
    return (ForkOutcome.Completed) outcome;
  }

  static ChildFailure failure(ForkOutcome outcome) {
    assertThat(outcome).isInstanceOf(ForkOutcome.Failed.class);
    return ((ForkOutcome.Failed) outcome).cause();
  }
}

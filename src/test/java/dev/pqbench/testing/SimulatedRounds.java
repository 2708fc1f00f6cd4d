package dev.pqbench.testing;

import dev.pqbench.engine.fork.ParentChannel;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.round.ForkOutcome;
import dev.pqbench.engine.round.ForkSpec;
import dev.pqbench.engine.round.RoundListener;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.run.host.Jdks;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rounds that start no JVM. All else in a run is real: its checks, schedule, time limit and files.
 * Stopping a run ends its JVMs, and so does not end these rounds.
 *
 * @param script what comes of each fork
 * @param length how long each round lasts, for a time limit to act on
 */
public record SimulatedRounds(Function<ForkSpec, ForkOutcome> script, Duration length)
    implements RoundByRound {
  /** Each call takes about a microsecond. */
  public static final SimulatedRounds SOUND = timing(fork -> 1000);

  /** Shared, so that a fork that is run again differs from the one that it replaces. */
  private static final Random NOISE = new Random(1);

  /** A call takes within 1% of these nanoseconds, and allocates a byte for each. */
  public static SimulatedRounds timing(ToDoubleFunction<ForkSpec> nanos) {
    return new SimulatedRounds(
        fork -> completed(fork, nanos.applyAsDouble(fork) * NOISE.nextDouble(0.99, 1.01)),
        Duration.ZERO);
  }

  /** The forks that time this algorithm of the catalog. */
  public static Predicate<ForkSpec> forksOf(String algorithm) {
    return fork -> algorithm.equals(fork.options().params().get("algorithm"));
  }

  /** The same rounds, in which these forks throw, hang, or are killed or paused. */
  public SimulatedRounds failing(
      Predicate<ForkSpec> which, ChildFailure.Kind kind, String message) {
    return new SimulatedRounds(
        fork ->
            which.test(fork)
                ? new ForkOutcome.Failed(new ChildFailure(kind, message))
                : script.apply(fork),
        length);
  }

  public SimulatedRounds lasting(Duration each) {
    return new SimulatedRounds(script, each);
  }

  /** The same rounds, in which these forks are real. */
  public RoundByRound withReal(Predicate<ForkSpec> which) {
    return (specs, launcher, random, listener) -> {
      Iterator<ForkOutcome> real =
          REAL.run(specs.stream().filter(which).toList(), launcher, random, new RoundListener() {})
              .iterator();
      return specs.stream()
          .map(fork -> which.test(fork) ? real.next() : script.apply(fork))
          .toList();
    };
  }

  /** Runs a command of the command line on these rounds. */
  public Invocation invoke(Object... args) {
    return Invocation.with(this, args);
  }

  @Override
  public List<ForkOutcome> run(
      List<ForkSpec> specs, JvmLauncher launcher, Random random, RoundListener listener) {
    IntStream.range(0, specs.size()).forEach(listener::warmingUp);
    listener.measuring();
    try {
      Thread.sleep(length.toMillis());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    return specs.stream().map(script).toList();
  }

  /** A fork that went well, with this time in each of a few turns. */
  public static ForkOutcome.Completed completed(ForkSpec fork, double nanos) {
    SortedMap<Integer, List<ForkMessage.Measured>> turns = new TreeMap<>();
    IntStream.range(0, 4)
        .forEach(turn -> turns.put(turn, List.of(new ForkMessage.Measured("", 250, nanos, null))));
    ForkOutcome.Figures whole =
        new ForkOutcome.Figures(
            /* warmup= */ List.of(),
            turns,
            /* sampled= */ List.of(),
            new ForkMessage.Totals(
                "", nanos, fork.options().threads() * 1e9 / nanos, nanos, nanos));
    List<String> flags =
        Stream.concat(fork.jvm().flags().stream(), fork.jvm().userFlags().stream()).toList();
    String named = JvmSettings.chosenBy(flags).collector();
    String collector = named.isEmpty() ? Jdks.defaults("").orElseThrow().collector() : named;
    return new ForkOutcome.Completed(
        new ForkMessage.Started(
            ParentChannel.jvmName(), "simulated", collector, fork.jvm().userFlags()),
        /* core= */ null,
        Map.of("", whole),
        /* reference= */ null,
        /* profiled= */ List.of(),
        ForkMessage.Memory.UNKNOWN,
        /* steady= */ true,
        /* backgroundCores= */ 0);
  }
}

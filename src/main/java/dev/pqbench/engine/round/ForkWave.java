package dev.pqbench.engine.round;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * A wave of real JVMs. Warming up is most of a fork's life and can use every core, while timing
 * uses one and must have the machine to itself. So no turn is granted until all forks are warm.
 */
public final class ForkWave implements Wave {
  /** Calls this slow make a warm-up so long that it should not be the last to start. */
  private static final double SLOW_CALL_MILLIS = 200;

  private final List<Round> rounds;
  private final ReferenceController reference = new ReferenceController();

  private ForkWave(List<Round> rounds) {
    this.rounds = rounds;
  }

  /** Starts the forks of all these rounds, and returns when each is warm or has failed. */
  public static Wave warmUp(List<RoundSpec> specs, JvmLauncher launcher, DoubleConsumer progress) {
    ForkWave wave = new ForkWave(specs.stream().map(spec -> new Round(spec, launcher)).toList());
    List<ForkController> forks =
        wave.rounds.stream()
            .flatMap(round -> round.inStartingOrder().stream())
            .sorted(
                Comparator.comparingDouble(
                    fork -> -Math.max(SLOW_CALL_MILLIS, fork.spec().expectedCallMillis())))
            .toList();
    double[] done = new double[forks.size()];
    List<Runnable> tasks = new ArrayList<>();
    for (ForkController fork : forks) {
      int at = tasks.size();
      DoubleConsumer own =
          share -> {
            synchronized (done) {
              done[at] = share;
              progress.accept(Arrays.stream(done).average().orElse(1));
            }
          };
      tasks.add(
          () -> {
            fork.warmUp(launcher, own);
            own.accept(1);
          });
    }
    List<ForkSpec> all = forks.stream().map(ForkController::spec).toList();
    if (all.stream().anyMatch(ForkSpec::withReference)) {
      tasks.add(() -> wave.reference.start(launcher));
    }
    ChildJvms.inParallel(warmupsAtOnce(all), tasks);
    return wave;
  }

  /**
   * One fork a core: with more, background compilers starve and forks never get steady. A few that
   * compile in the foreground can share cores, so that none is left to warm up alone at the end.
   */
  private static int warmupsAtOnce(List<ForkSpec> forks) {
    int threads = forks.stream().mapToInt(fork -> fork.options().threads()).max().orElse(1);
    int cores = Runtime.getRuntime().availableProcessors();
    boolean foreground =
        forks.stream().noneMatch(fork -> fork.compilation() == Compilation.BACKGROUND);
    return foreground && forks.size() <= Wave.mostSharing(cores, threads)
        ? forks.size()
        : Math.max(1, cores / threads);
  }

  @Override
  public List<ForkOutcome> time(int round, List<Integer> forks, DoubleConsumer progress) {
    return rounds.get(round).time(forks, reference, progress);
  }

  @Override
  public void close() {
    rounds.forEach(Round::dismiss);
    reference.close();
  }
}

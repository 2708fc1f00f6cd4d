package dev.pqbench.engine.round;

import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.CpuAffinity;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.protocol.ForkMessage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleConsumer;

/**
 * One fresh fork of each benchmark. One at a time has a turn, and none exits until all have
 * finished: a JVM that starts or exits slows the others. The reference kernels are read between
 * every two turns.
 */
final class Round {
  /** With turns that scatter by more, a ratio owes more of its error to them than to its forks. */
  private static final double NOISY_SCATTER = 0.05;

  private final JvmLauncher launcher;
  private final boolean doublesIfNoisy;
  private final Random random;
  private final RoundListener listener;
  private final List<ForkController> forks = new ArrayList<>();
  private final int pausesBefore;

  Round(RoundSpec spec, JvmLauncher launcher) {
    this.launcher = launcher;
    this.doublesIfNoisy = spec.doublesIfNoisy();
    this.random = spec.random();
    this.listener = spec.listener();
    // Drawn first, so that a fork that runs alone with a round's seed compiles as it does in it.
    JitFlags jitFlags = JitFlags.draw(random);
    spec.forks()
        .forEach(fork -> forks.add(new ForkController(forks.size(), fork, jitFlags, listener)));
    pausesBefore = launcher.pauseDetector().pauses();
  }

  /** Its forks, shuffled so that none is always the first or the last to warm up. */
  List<ForkController> inStartingOrder() {
    List<ForkController> order = new ArrayList<>(forks);
    Collections.shuffle(order, random);
    return order;
  }

  /** As {@link Wave#time}. */
  List<ForkOutcome> time(
      List<Integer> wanted, ReferenceController reference, DoubleConsumer progress) {
    List<ForkController> timed = wanted.stream().map(forks::get).toList();
    forks.stream().filter(fork -> !timed.contains(fork)).forEach(ForkController::dismiss);
    pin(timed, reference);
    listener.measuring();
    double share = doublesIfNoisy ? 0.5 : 1;
    int passes = grantTurns(timed, 0, reference, done -> progress.accept(share * done));
    if (doublesIfNoisy && timed.stream().anyMatch(fork -> fork.scatter() > NOISY_SCATTER)) {
      grantTurns(timed, passes, reference, done -> progress.accept(share + share * done));
    }
    if (wasPaused()) {
      ChildFailure pause =
          new ChildFailure(ChildFailure.Kind.PAUSED, "the machine slept, or pqbench was paused");
      timed.forEach(fork -> fork.abandon(pause));
    }
    reference.failure().ifPresent(listener::referenceFailed);
    ChildJvms.inParallel(
        Runtime.getRuntime().availableProcessors(),
        timed.stream().<Runnable>map(fork -> () -> fork.finish(reference.jvm())).toList());
    return timed.stream().map(ForkController::outcome).toList();
  }

  /** Ends the forks that are still alive. */
  void dismiss() {
    forks.forEach(ForkController::dismiss);
  }

  private void pin(List<ForkController> timed, ReferenceController reference) {
    if (timed.stream().allMatch(fork -> fork.spec().options().threads() == 1)) {
      CpuAffinity.pickCore(random)
          .ifPresent(
              core -> {
                timed.forEach(fork -> fork.pin(core));
                reference.pin(core);
              });
    }
  }

  /** Gives each fork the turns that it asks for, and returns the number of the next pass. */
  private int grantTurns(
      List<ForkController> timed,
      int firstPass,
      ReferenceController reference,
      DoubleConsumer progress) {
    List<TurnOrder.Turn> turns =
        TurnOrder.of(timed.stream().mapToInt(ForkController::turns).toArray(), random);
    Optional<ForkMessage.ReferenceRead> reading = reference.read();
    for (int taken = 0; taken < turns.size() && !wasPaused(); taken++) {
      ForkController fork = timed.get(turns.get(taken).fork());
      int pass = firstPass + turns.get(taken).pass();
      reading.ifPresent(before -> fork.addReading(pass, before));
      fork.takeTurn(pass);
      reading = reference.read();
      reading.ifPresent(after -> fork.addReading(pass, after));
      progress.accept((taken + 1.0) / turns.size());
    }
    return firstPass + timed.stream().mapToInt(ForkController::turns).max().orElse(0);
  }

  private boolean wasPaused() {
    return launcher.pauseDetector().pauses() > pausesBefore;
  }
}

package dev.pqbench.run;

import dev.pqbench.catalog.Operation;
import dev.pqbench.fork.Assignment;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Mode;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Span;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * One round in which a case, run as pqbench runs it, takes turns with its bare counterpart, which
 * has long iterations and compiles in the background as usual.
 */
final class Bias {
  private static final Span BARE_WARMUP = Span.parse("3x2s");
  private static final Span BARE_ITERATIONS = Span.parse("8x500ms");

  /** As long in all as the bare iterations, in pqbench's usual turns. */
  private static final Span OUR_TURNS = Span.parse("4s");

  private Bias() {}

  /** The mean time of our fork, and of the bare one. */
  static List<Double> round(String algorithm, Operation operation) {
    Plan ours = plan(algorithm, operation, null, OUR_TURNS);
    Entrant likeBare = Entrant.of(plan(algorithm, operation, BARE_WARMUP, BARE_ITERATIONS), 0);
    Assignment told = likeBare.assignment();
    String benchmark = BareBenchmarks.class.getName() + "." + operation.method();
    Entrant bare =
        new Entrant(
            1,
            likeBare.timed(),
            likeBare.budget(),
            new Assignment(
                benchmark,
                Map.of(),
                1,
                told.jmhMode(),
                told.iterationMillis(),
                told.warmup(),
                false));
    try (Launcher launcher = new Launcher(Request.Platforms.DEFAULT, new Children())) {
      Ledger ledger =
          new Ledger(
              new SavedRun(
                  new RunInfo(
                      "", "", "", ours, Host.describe(), List.of(), List.of(), List.of(), null),
                  List.of()),
              "");
      new Preparation(ours, ledger, launcher, Path.of(""), event -> {})
          .prepare(List.of(0), share -> {});
      return Round.run(
              List.of(Entrant.of(ours, 0), bare), launcher, new Random(), event -> {}, share -> {})
          .stream()
          .map(Bias::meanNs)
          .toList();
    }
  }

  private static double meanNs(ForkProcess fork) {
    if (fork.failure() != null) {
      throw new IllegalStateException(fork.failure());
    }
    return fork.evidence(0, 0).meanNs();
  }

  private static Plan plan(
      String algorithm, Operation operation, @Nullable Span warmup, Span measure) {
    Request request =
        new Request(
            new Request.Subjects(
                List.of(algorithm), false, false, List.of(operation), List.of(64), KeyUse.REUSED),
            Request.Platforms.DEFAULT,
            new Request.Protocol(
                Effort.STANDARD, Mode.AVERAGE, List.of(), null, warmup, measure, null, true, null),
            List.of(),
            false,
            null,
            0);
    return Planner.plan(request, Host.memoryBytes());
  }
}

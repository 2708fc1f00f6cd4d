package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Option;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Expands a request into cases and groups. */
public final class Planner {

  private static final int MAX_THREADS = 1024;
  static final int MAX_FORKS = 1000;
  private static final int MAX_CALLS = 100_000;
  private static final int MAX_CASES = 10_000;
  private static final int MAX_LABEL_LENGTH = 200;

  private Planner() {}

  /** Plans for a machine with this much memory, or says what is wrong with the request. */
  public static Plan plan(Request request, long memoryBytes) {
    Suite.Listing listed = request.suite().list(checked(request));
    return withNotes(
        request.shard() == null
            ? grouped(request, listed, request.protocol().interleave(), memoryBytes)
            // Even without turns, cases that are compared belong on one machine.
            : Sharding.part(grouped(request, listed, true, Long.MAX_VALUE), memoryBytes));
  }

  private static Plan grouped(
      Request request, Suite.Listing listed, boolean interleave, long memoryBytes) {
    SortedMap<Integer, Integer> baselines = Baselines.of(request, listed.cases());
    return new Plan(
        request,
        listed.cases(),
        baselines,
        Grouping.of(listed.cases(), baselines, interleave, memoryBytes),
        TimingPolicy.of(request).rounds(),
        AdaptiveRounds.of(request, listed.cases().size()),
        listed.notes());
  }

  private static Request checked(Request request) {
    check(request.protocol());
    String label = request.label();
    if (label != null && (label.length() > MAX_LABEL_LENGTH || label.lines().count() > 1)) {
      throw new BadInputException(
          "%s takes one line of up to %s characters, such as a commit's id",
          Option.LABEL, MAX_LABEL_LENGTH);
    }
    return request;
  }

  /** A suite calls it while it lists cases, so that too many are refused early. */
  public static void requireFewCases(long cases) {
    if (cases > MAX_CASES) {
      throw new BadInputException(
          "that is over the limit of " + MAX_CASES + " cases a run: choose fewer");
    }
  }

  /** Adds what the user should know about the plan's protocol, or refuses one too large to save. */
  static Plan withNotes(Plan plan) {
    Set<String> notes = new LinkedHashSet<>(plan.notes());
    StorageBudget.check(plan).ifPresent(notes::add);
    Request request = plan.request();
    if (!request.protocol().gates().isEmpty()) {
      requireGateable(plan);
    }
    if (request.protocol().mode() == TimingMode.COLD
        && request.profilers().stream().anyMatch(Profiler::disturbsTiming)) {
      notes.add(Profiler.WARM_CALLS_ONLY);
    }
    return new Plan(
        request,
        plan.cases(),
        plan.baselines(),
        plan.groups(),
        plan.rounds(),
        plan.adaptive(),
        List.copyOf(notes));
  }

  private static void requireGateable(Plan plan) {
    Request.Platforms where = plan.request().platforms();
    if (plan.request().shard() != null) {
      throw new BadInputException(
          "one shard cannot decide a gate. Merge the shards, and give the gate to %s",
          Command.of("compare"));
    }
    if (where.jmhJars().size() == 1 && where.jvmChoices().size() == 1) {
      throw new BadInputException(
          "one build has no before and after to gate. Give a second %s, or two of %s. To hold one benchmark against another, gate the run with %s",
          Option.JMH, Option.VARIANT, Command.of("compare", Option.BASELINE));
    }
    if (plan.baselines().isEmpty()) {
      throw new BadInputException(
          "no two of these cases can be compared, so there is nothing to gate. Name two builds with the same benchmarks, two providers, or two of %s",
          Option.VARIANT);
    }
  }

  static void check(Request.Protocol protocol) {
    protocol.threads().forEach(threads -> within(Option.THREADS, threads, MAX_THREADS));
    within(Option.FORKS, protocol.forks(), MAX_FORKS);
    within(Option.CALLS, protocol.calls(), MAX_CALLS);
    IterationSpec warmup = protocol.warmup();
    IterationSpec measure = protocol.measure();
    if (protocol.mode() == TimingMode.COLD
        && (warmup != null || measure != null || protocol.calls() != null)) {
      throw new BadInputException(
          "%s cold times one first call a fork: drop %s, %s and %s, and use %s",
          Option.MODE, Option.WARMUP, Option.MEASURE, Option.CALLS, Option.FORKS);
    }
    if (measure != null && protocol.calls() != null) {
      throw new BadInputException(
          "%s and %s both say how long to measure: give one", Option.MEASURE, Option.CALLS);
    }
    if (measure != null && measure.millis() == 0) {
      throw new BadInputException(
          "%s needs a time, such as 10s or 5x3s; for a number of calls use %s",
          Option.MEASURE, Option.CALLS);
    }
    if (warmup != null && warmup.millis() == 0 && warmup.count() > 0 && protocol.calls() == null) {
      throw new BadInputException(
          "%s needs a time, such as 5s or 3x3s; a number of calls goes with %s",
          Option.WARMUP, Option.CALLS);
    }
    if (protocol.timeout() != null && protocol.timeout().millis() == 0) {
      throw new BadInputException("%s needs a time, such as 30s or 10min", Option.TIMEOUT);
    }
  }

  private static void within(Option option, @Nullable Integer value, int max) {
    if (value != null && (value < 1 || value > max)) {
      throw new BadInputException("%s must be from 1 to %s, not %s", option, max, value);
    }
  }
}

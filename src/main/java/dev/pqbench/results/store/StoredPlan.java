package dev.pqbench.results.store;

import static dev.pqbench.results.store.Stored.each;
import static dev.pqbench.results.store.Stored.ifPresent;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.plan.AdaptiveRounds;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Suite;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.plan.TurnGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@link Plan} in {@code run.json}. */
record StoredPlan(
    StoredRequest request,
    List<Planned> cases,
    List<Turns> groups,
    int rounds,
    @Nullable Adaptive adaptive,
    List<String> notes) {
  static StoredPlan of(Plan from) {
    List<Planned> cases = new ArrayList<>();
    from.cases().forEach(one -> cases.add(Planned.of(one, from.baselines().get(cases.size()))));
    return new StoredPlan(
        StoredRequest.of(from.request()),
        cases,
        each(from.groups(), Turns::of),
        from.rounds(),
        ifPresent(from.adaptive(), Adaptive::of),
        from.notes());
  }

  Plan value() {
    Request asked = request.value();
    SortedMap<Integer, Integer> baselines = new TreeMap<>();
    for (int index = 0; index < cases.size(); index++) {
      Integer baseline = cases.get(index).baseline;
      if (baseline != null) {
        baselines.put(index, baseline);
      }
    }
    return new Plan(
        asked,
        each(cases, one -> one.value(asked.suite())),
        baselines,
        each(groups, Turns::value),
        rounds,
        ifPresent(adaptive, Adaptive::value),
        notes);
  }

  /** A case. It has its {@code jmh} benchmark, or an operation that stands for that, or both. */
  record Planned(
      String algorithm,
      @Nullable String operation,
      @Nullable Integer payloadBytes,
      int threads,
      TimingMode mode,
      SortedMap<String, String> params,
      String provider,
      String jvm,
      @Nullable String variant,
      @Nullable String payloadFile,
      @Nullable Declared jmh,
      @Nullable Integer baseline) {
    static Planned of(Case from, @Nullable Integer baseline) {
      JmhBenchmark stated = from.benchmarkToState().orElse(null);
      return new Planned(
          from.subject(),
          stated != null && stated.method().equals(from.operation()) ? null : from.operation(),
          from.payloadBytes(),
          from.threads(),
          from.mode(),
          from.params(),
          from.build(),
          from.jvm().home(),
          from.jvm().variant().isEmpty() ? null : from.jvm().variant(),
          from.payloadFile(),
          ifPresent(stated, Declared::of),
          baseline);
    }

    Case value(Suite suite) {
      JmhBenchmark benchmark =
          Optional.ofNullable(jmh)
              .map(Declared::value)
              .or(
                  () ->
                      Optional.ofNullable(operation)
                          .flatMap(name -> suite.benchmark(algorithm, name)))
              .orElseThrow(
                  () ->
                      new BadInputException("a case of " + algorithm + " has no known operation"));
      return new Case(
          suite,
          benchmark,
          algorithm,
          Objects.requireNonNullElseGet(operation, benchmark::method),
          payloadBytes,
          threads,
          mode,
          params,
          provider,
          new JvmChoice(HomeFolder.expand(jvm), Objects.requireNonNullElse(variant, "")),
          ifPresent(payloadFile, HomeFolder::expand));
    }
  }

  record Declared(
      String name,
      TimingMode mode,
      int threads,
      int groupThreads,
      SortedMap<String, List<String>> params,
      String jvm,
      List<String> jvmArgs,
      int warmupShots,
      int shots,
      int batchSize,
      long timeoutMillis,
      @Nullable Boolean throughput,
      @Nullable SortedMap<String, Integer> groupMethods,
      @Nullable Boolean readsParams) {
    static Declared of(JmhBenchmark from) {
      return new Declared(
          from.name(),
          from.mode(),
          from.threads(),
          from.groupThreads(),
          from.params(),
          from.jvm(),
          from.jvmArgs(),
          from.warmupShots(),
          from.shots(),
          from.batchSize(),
          from.timeoutMillis(),
          from.throughput(),
          from.groupMethods(),
          from.readsParams());
    }

    JmhBenchmark value() {
      return new JmhBenchmark(
          name,
          mode,
          Boolean.TRUE.equals(throughput),
          threads,
          groupThreads,
          Objects.requireNonNullElseGet(groupMethods, TreeMap::new),
          params,
          HomeFolder.expand(jvm),
          each(jvmArgs, HomeFolder::expand),
          warmupShots,
          shots,
          batchSize,
          timeoutMillis,
          Boolean.TRUE.equals(readsParams));
    }
  }

  record Adaptive(int toNarrow, int toDecide) {
    static Adaptive of(AdaptiveRounds from) {
      return new Adaptive(from.toNarrow(), from.toDecide());
    }

    AdaptiveRounds value() {
      return new AdaptiveRounds(toNarrow, toDecide);
    }
  }

  record Turns(int id, List<Integer> cases, TurnGroup.@Nullable Apart apart) {
    static Turns of(TurnGroup from) {
      return new Turns(from.id(), from.cases(), from.apart());
    }

    TurnGroup value() {
      return new TurnGroup(id, cases, apart);
    }
  }
}

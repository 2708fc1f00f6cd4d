package dev.pqbench.results.store;

import static dev.pqbench.results.store.Stored.each;
import static dev.pqbench.results.store.Stored.ifPresent;

import dev.pqbench.common.HomeFolder;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Gate;
import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.ProviderArguments;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Shard;
import dev.pqbench.plan.Suite;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.plan.Variant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Request} in {@code run.json}. The file has the home folder as {@code ~}.
 *
 * @param suite where it is absent, the JMH jars tell
 */
record StoredRequest(
    @Nullable String suite,
    Subjects subjects,
    Platforms platforms,
    Protocol protocol,
    List<Profiler> profilers,
    boolean artifacts,
    @Nullable String machine,
    long seed,
    @Nullable Part shard,
    @Nullable String label) {
  static StoredRequest of(Request from) {
    return new StoredRequest(
        from.suite().name(),
        Subjects.of(from.subjects()),
        Platforms.of(from.platforms()),
        Protocol.of(from.protocol()),
        from.profilers(),
        from.artifacts(),
        from.machine(),
        from.seed(),
        ifPresent(from.shard(), Part::of),
        from.label());
  }

  Request value() {
    Request.Platforms where = platforms.value();
    String name = suite != null ? suite : where.jmhJars().isEmpty() ? "catalog" : "jars";
    return Request.of(Suite.named(name))
        .names(subjects.algorithms)
        .all(subjects.all)
        .everySet(subjects.everySet)
        .operations(subjects.operations)
        .payloads(subjects.payloads)
        .keys(subjects.keys)
        .payloadFiles(paths(subjects.payloadFiles))
        .params(Objects.requireNonNullElse(subjects.params, List.of()))
        .platforms(where)
        .effort(protocol.effort)
        .mode(protocol.mode)
        .threads(protocol.threads)
        .forks(protocol.forks)
        .warmup(ifPresent(protocol.warmup, Length::value))
        .measure(ifPresent(protocol.measure, Length::value))
        .calls(protocol.calls)
        .interleave(protocol.interleave)
        .timeout(ifPresent(protocol.timeout, Length::value))
        .precision(ifPresent(protocol.precision, width -> new Precision(width.share)))
        .maxTime(ifPresent(protocol.maxTime, limit -> new TimeLimit(limit.seconds)))
        .gates(
            protocol.gates == null
                ? List.of()
                : each(protocol.gates, gate -> new Gate(gate.demand, gate.share)))
        .profilers(profilers)
        .artifacts(artifacts)
        .machine(machine)
        .seed(seed)
        .shard(ifPresent(shard, Part::value))
        .label(label)
        .build();
  }

  private static List<String> paths(@Nullable List<String> stored) {
    return stored == null ? List.of() : each(stored, HomeFolder::expand);
  }

  record Subjects(
      List<String> algorithms,
      boolean all,
      boolean everySet,
      List<String> operations,
      List<Integer> payloads,
      KeyUse keys,
      @Nullable List<String> payloadFiles,
      @Nullable List<String> params) {
    static Subjects of(Request.Subjects from) {
      return new Subjects(
          from.names(),
          from.all(),
          from.everySet(),
          from.operations(),
          from.payloads(),
          from.keys(),
          from.payloadFiles(),
          from.params());
    }
  }

  record Platforms(
      List<String> providers,
      List<String> providerJars,
      @Nullable String providerClass,
      List<String> jvms,
      List<String> jvmArgs,
      @Nullable List<String> jmhJars,
      @Nullable List<Flags> variants) {
    static Platforms of(Request.Platforms from) {
      ProviderArguments typed = ProviderArguments.of(from.providers());
      return new Platforms(
          typed.names(),
          typed.jars(),
          typed.className(),
          from.jvms(),
          from.jvmArgs(),
          from.jmhJars(),
          from.variants().isEmpty()
              ? null
              : each(from.variants(), one -> new Flags(one.name(), one.flags())));
    }

    Request.Platforms value() {
      return new Request.Platforms(
          new ProviderArguments(paths(providers), paths(providerJars), providerClass).providers(),
          paths(jvms),
          paths(jvmArgs),
          paths(jmhJars),
          variants == null
              ? List.of()
              : each(variants, one -> new Variant(one.name, paths(one.flags))));
    }
  }

  record Protocol(
      Effort effort,
      TimingMode mode,
      List<Integer> threads,
      @Nullable Integer forks,
      @Nullable Length warmup,
      @Nullable Length measure,
      @Nullable Integer calls,
      boolean interleave,
      @Nullable Length timeout,
      @Nullable Width precision,
      @Nullable Limit maxTime,
      @Nullable List<Bound> gates) {
    static Protocol of(Request.Protocol from) {
      return new Protocol(
          from.effort(),
          from.mode(),
          from.threads(),
          from.forks(),
          ifPresent(from.warmup(), Length::of),
          ifPresent(from.measure(), Length::of),
          from.calls(),
          from.interleave(),
          ifPresent(from.timeout(), Length::of),
          ifPresent(from.precision(), asked -> new Width(asked.share())),
          ifPresent(from.maxTime(), asked -> new Limit(asked.seconds())),
          from.gates().isEmpty()
              ? null
              : each(from.gates(), gate -> new Bound(gate.demand(), gate.share())));
    }
  }

  record Flags(String name, List<String> flags) {}

  record Bound(Gate.Demand demand, double share) {}

  record Width(double share) {}

  record Limit(long seconds) {}

  record Length(int count, long millis) {
    static Length of(IterationSpec from) {
      return new Length(from.count(), from.millis());
    }

    IterationSpec value() {
      return new IterationSpec(count, millis);
    }
  }

  record Part(int index, int count, @Nullable Share share) {
    static Part of(Shard from) {
      return new Part(from.index(), from.count(), ifPresent(from.share(), Share::of));
    }

    Shard value() {
      return new Shard(index, count, ifPresent(share, Share::value));
    }
  }

  record Share(String plan, int planCases, List<Integer> positions) {
    static Share of(Shard.Share from) {
      return new Share(from.plan(), from.planCases(), from.positions());
    }

    Shard.Share value() {
      return new Shard.Share(plan, planCases, positions);
    }
  }
}

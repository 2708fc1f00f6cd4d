package dev.pqbench.results.store;

import static dev.pqbench.results.store.Stored.each;
import static dev.pqbench.results.store.Stored.ifPresent;

import dev.pqbench.common.NextStep;
import dev.pqbench.plan.Sizes;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.results.store.StoredFork.Source;
import dev.pqbench.results.store.StoredFork.Used;
import dev.pqbench.results.store.StoredFork.Waits;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** A {@link Row} in {@code run.json}. */
record StoredRow(
    What what,
    Where where,
    Result outcome,
    Times timing,
    Used resources,
    Bytes sizes,
    List<StoredFork> forks,
    Map<String, Figure> secondary) {
  static StoredRow of(Row from) {
    return new StoredRow(
        What.of(from.what()),
        Where.of(from.where()),
        Result.of(from.outcome()),
        Times.of(from.timing()),
        Used.of(from.resources()),
        Bytes.of(from.sizes()),
        each(from.forks(), StoredFork::of),
        each(from.secondary(), Figure::of));
  }

  Row value() {
    return new Row(
        what.value(),
        where.value(),
        outcome.value(),
        timing.value(),
        resources.value(),
        sizes.value(),
        each(forks, StoredFork::value),
        each(secondary, Figure::value));
  }

  record What(
      String algorithm,
      String operation,
      @Nullable Long payloadBytes,
      int threads,
      String mode,
      SortedMap<String, String> params) {
    static What of(CaseKey from) {
      return new What(
          from.algorithm(),
          from.operation(),
          from.payloadBytes(),
          from.threads(),
          from.mode(),
          from.params());
    }

    CaseKey value() {
      return new CaseKey(algorithm, operation, payloadBytes, threads, mode, params);
    }
  }

  record Where(
      String provider,
      String providerVersion,
      String jvm,
      String machine,
      @Nullable String librarySha256,
      @Nullable String cpuFeatures) {
    static Where of(Environment from) {
      return new Where(
          from.provider(),
          from.providerVersion(),
          from.jvm(),
          from.machine(),
          from.librarySha256(),
          from.cpuFeatures());
    }

    Environment value() {
      return new Environment(provider, providerVersion, jvm, machine, librarySha256, cpuFeatures);
    }
  }

  record Result(
      String effort,
      @Nullable Integer forks,
      Status status,
      String note,
      @Nullable List<NextStep> steps,
      @Nullable String benchmark,
      @Nullable String label,
      @Nullable Integer plannedCases,
      @Nullable Flags jvmSettings,
      @Nullable Double bindingNs) {
    static Result of(Outcome from) {
      return new Result(
          from.effort(),
          from.forks(),
          from.status(),
          from.note(),
          from.steps().isEmpty() ? null : from.steps(),
          from.benchmark(),
          from.label(),
          from.plannedCases(),
          ifPresent(from.jvmSettings(), Flags::of),
          from.bindingNs());
    }

    Outcome value() {
      return new Outcome(
          effort,
          forks,
          status,
          note,
          Objects.requireNonNullElse(steps, List.of()),
          benchmark,
          label,
          plannedCases,
          ifPresent(jvmSettings, Flags::value),
          bindingNs);
    }
  }

  record Flags(String collector, String flags) {
    static Flags of(JvmSettings from) {
      return new Flags(from.collector(), from.flags());
    }

    JvmSettings value() {
      return new JvmSettings(collector, flags);
    }
  }

  record Times(
      @Nullable Double meanNs,
      @Nullable Double ciLowNs,
      @Nullable Double ciHighNs,
      @Nullable Double ciLevel,
      @Nullable Double opsPerSecond,
      Calls calls,
      @Nullable Waits disturbance,
      @Nullable Speed reference) {
    static Times of(Timing from) {
      return new Times(
          from.meanNs(),
          from.ciLowNs(),
          from.ciHighNs(),
          from.ciLevel(),
          from.opsPerSecond(),
          Calls.of(from.calls()),
          ifPresent(from.disturbance(), Waits::of),
          ifPresent(from.reference(), Speed::of));
    }

    Timing value() {
      return new Timing(
          meanNs,
          ciLowNs,
          ciHighNs,
          ciLevel,
          opsPerSecond,
          calls.value(),
          ifPresent(disturbance, Waits::value),
          ifPresent(reference, Speed::value));
    }
  }

  record Calls(
      @Nullable Double medianNs,
      @Nullable Double p99Ns,
      @Nullable Double minNs,
      @Nullable Double maxNs,
      @Nullable Double sdNs) {
    static Calls of(Timing.SingleCalls from) {
      return new Calls(from.medianNs(), from.p99Ns(), from.minNs(), from.maxNs(), from.sdNs());
    }

    Timing.SingleCalls value() {
      return new Timing.SingleCalls(medianNs, p99Ns, minNs, maxNs, sdNs);
    }
  }

  record Speed(
      Source source,
      double wideNs,
      double chainNs,
      double weight,
      double weightError,
      @Nullable Double error,
      @Nullable Double drift) {
    static Speed of(ReferenceSummary from) {
      return new Speed(
          Source.of(from.source()),
          from.wideNs(),
          from.chainNs(),
          from.weight(),
          from.weightError(),
          from.error(),
          from.drift());
    }

    ReferenceSummary value() {
      return new ReferenceSummary(
          source.value(), wideNs, chainNs, weight, weightError, error, drift, false);
    }
  }

  record Bytes(
      @Nullable Integer nistCategory,
      @Nullable Long publicKeyBytes,
      @Nullable Long privateKeyBytes,
      @Nullable Long outputBytes,
      @Nullable Long secretBytes,
      @Nullable Long clientBytes,
      @Nullable Long serverBytes) {
    static Bytes of(Sizes from) {
      return new Bytes(
          from.nistCategory(),
          from.publicKeyBytes(),
          from.privateKeyBytes(),
          from.outputBytes(),
          from.secretBytes(),
          from.clientBytes(),
          from.serverBytes());
    }

    Sizes value() {
      return new Sizes(
          nistCategory,
          publicKeyBytes,
          privateKeyBytes,
          outputBytes,
          secretBytes,
          clientBytes,
          serverBytes);
    }
  }

  record Figure(double score, String unit) {
    static Figure of(SecondaryMetric from) {
      return new Figure(from.score(), from.unit());
    }

    SecondaryMetric value() {
      return new SecondaryMetric(score, unit);
    }
  }
}

package dev.pqbench.results;

import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Glossary;
import dev.pqbench.plan.Sizes;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One case and its results.
 *
 * @param forks the raw measurements, where the file has them
 * @param secondary further metrics by name, from profilers
 */
public record Row(
    CaseKey what,
    Environment where,
    Outcome outcome,
    Timing timing,
    Resources resources,
    Sizes sizes,
    List<ForkResult> forks,
    Map<String, SecondaryMetric> secondary) {

  /** Busy processor time over elapsed time: 100 is one core. */
  public @Nullable Double cpuPercent() {
    Double cpu = resources.cpuNsPerOp();
    Double rate = timing.opsPerSecond();
    return cpu == null || rate == null ? null : cpu * rate / 1e7;
  }

  /** Millions of its payload's bytes a second, all threads together; null without a payload. */
  public @Nullable Double megabytesPerSecond() {
    Long bytes = what.payloadBytes();
    Double rate = timing.opsPerSecond();
    return bytes == null || bytes == 0 || rate == null ? null : bytes * rate / 1e6;
  }

  /** Whether more rounds are due, which will sharpen its figures. */
  public boolean isRough() {
    return outcome.status() == Status.ROUGH;
  }

  /** Whether it comes from a run that only proves that its case works. */
  public boolean fromSmokeRun() {
    return outcome.effort().equals(Effort.SMOKE.id());
  }

  /** Whether its provider is a build that the user named, of a provider or of JMH benchmarks. */
  public boolean ofNamedBuild() {
    return glossary().buildsHoldBenchmarks()
        || (!outcome.effort().isEmpty() && glossary().namesBuild(where.provider()));
  }

  /** What its names mean. */
  public Glossary glossary() {
    return Glossary.of(what.algorithm(), outcome.benchmark());
  }

  /** Such as "Bouncy Castle"; the user's own name for any other than a known library. */
  public String providerName() {
    return glossary().buildName(where.provider());
  }

  /** For a sentence, such as "Bouncy Castle 1.87"; empty where the provider is not known. */
  public String providerInWords() {
    return where.provider().isEmpty()
        ? ""
        : glossary().buildInWords(where.provider(), where.providerVersion());
  }

  /** The value of a parameter, or its default; empty if it has neither. */
  public String param(String name) {
    return what.params().getOrDefault(name, glossary().defaultParam(name));
  }

  public Row with(Outcome other) {
    return new Row(what, where, other, timing, resources, sizes, forks, secondary);
  }

  public Row with(List<ForkResult> otherForks, Map<String, SecondaryMetric> otherSecondary) {
    return new Row(what, where, outcome, timing, resources, sizes, otherForks, otherSecondary);
  }

  Row ignoringReference() {
    ReferenceSummary reference = timing.reference();
    return reference == null
        ? this
        : new Row(
            what,
            where,
            outcome,
            timing.with(timing.disturbance(), reference.ignoring()),
            resources,
            sizes,
            forks,
            secondary);
  }
}

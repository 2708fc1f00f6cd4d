package dev.pqbench.plan;

import dev.pqbench.common.Names;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Suite} knows about the names in a row of results. It goes by names alone, since
 * rows also come from CSV and from other tools. The defaults suit somebody else's JMH benchmark.
 */
public interface Glossary {
  Glossary UNKNOWN = new Glossary() {};

  /** A subject as one version of a build has it. */
  record Implementation(String subject, String build, String version) {}

  /**
   * The glossary for a row.
   *
   * @param benchmark as in {@link Case#benchmarkToState}; null where the row states none
   */
  static Glossary of(String subject, @Nullable String benchmark) {
    Glossary found = UNKNOWN;
    for (Suite suite : Suites.INSTALLED) {
      Glossary glossary = suite.glossary();
      if (glossary.knows(subject, benchmark)) {
        return glossary;
      }
      if (benchmark == null && glossary.isFallback()) {
        found = glossary;
      }
    }
    return found;
  }

  /** Whether a row with these names is its suite's. */
  default boolean knows(String subject, @Nullable String benchmark) {
    return false;
  }

  /** Whether it takes the rows that state no benchmark and that no other glossary knows. */
  default boolean isFallback() {
    return false;
  }

  /** Whether what the benchmarks return is checked before they are timed. */
  default boolean checksResults() {
    return false;
  }

  /**
   * Whether each build brings its own benchmarks, as a JMH jar does. It then has no row for one
   * that it lacks, and nothing is said to run "on" it.
   */
  default boolean buildsHoldBenchmarks() {
    return true;
  }

  /** Whether this is a user's name for a build, and not that of a known library. */
  default boolean namesBuild(String build) {
    return true;
  }

  /** Such as "Bouncy Castle" for {@code bc@1.85.2}. */
  default String buildName(String build) {
    return build;
  }

  /** For a sentence, such as "Bouncy Castle 1.87". */
  default String buildInWords(String build, String version) {
    return Names.join(" ", buildName(build), version);
  }

  /** The value of a parameter in a row that leaves it out; empty if there is none. */
  default String defaultParam(String name) {
    return "";
  }

  /** Whether a parameter means anything for a subject. */
  default boolean takesParam(String subject, String name) {
    return true;
  }

  /** The subjects of one family share their code, so one change moves them all. */
  default String family(String subject) {
    return subject;
  }

  /** Whether it is meant to replace an established subject, as ML-KEM is to replace X25519. */
  default boolean isSuccessor(String subject) {
    return false;
  }

  /** Of the subjects that can replace each other, the lowest is the established one. */
  default int baselineRank(String subject) {
    return Integer.MAX_VALUE;
  }

  /** Whether an operation does the same job for two subjects. */
  default boolean canReplace(String subject, String other, String operation) {
    return true;
  }

  /** The subject that this one adds a part to, so that their ratio is that part's overhead. */
  default Optional<String> withoutOverhead(String subject) {
    return Optional.empty();
  }

  /** Whether a call returns as many bytes as it is given, which a binding has to copy too. */
  default boolean returnsPayload(String subject, String operation) {
    return false;
  }

  /** What differs although the names agree, such as "different revisions of HQC, from ...". */
  default Optional<String> hiddenDifference(Implementation one, Implementation other) {
    return Optional.empty();
  }
}

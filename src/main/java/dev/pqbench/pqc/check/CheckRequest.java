package dev.pqbench.pqc.check;

import dev.pqbench.pqc.catalog.Operation;
import java.util.Map;

/** What a checker can be asked to do. */
public sealed interface CheckRequest {
  /** The algorithm, or the file, that its checks are recorded under. */
  String subject();

  String provider();

  /**
   * Runs the checks.
   *
   * @param artifacts the URI of a folder for the keys and outputs that were checked, or empty
   */
  record Verify(String subject, String provider, String artifacts) implements CheckRequest {}

  /** Only loads the provider, which says what it is. */
  record Identify(String subject, String provider) implements CheckRequest {}

  /** As {@link Verify}, but where that is slow it only makes the adapters. */
  record Probe(String subject, String provider) implements CheckRequest {}

  /** Has two providers check each other's outputs. */
  record CrossCheck(String subject, String provider, String otherProvider)
      implements CheckRequest {}

  /** Calls a case once and fills its input cache; {@code params} are JMH's. */
  record Prepare(String subject, String provider, Operation operation, Map<String, String> params)
      implements CheckRequest {}

  /** Runs the ACVP file whose URI is the subject. */
  record Vectors(String subject, String provider) implements CheckRequest {}
}

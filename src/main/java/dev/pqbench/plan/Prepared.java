package dev.pqbench.plan;

import dev.pqbench.common.NextStep;
import dev.pqbench.engine.process.ChildFailure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Suite} has found out about a case before it is timed.
 *
 * @param version of its build; empty where it has none, or did not load
 * @param cpuFeatures those that its native library has found; null without one
 * @param jvm its JVM's name; null if that could not be found out
 */
public record Prepared(
    String version, @Nullable String cpuFeatures, @Nullable String jvm, Readiness readiness) {
  /** The first three facts, where all are known. */
  public record Place(String version, @Nullable String cpuFeatures, String jvm) {}

  /** Whether it may be timed. */
  public sealed interface Readiness {}

  /**
   * It may.
   *
   * @param retainedBytes the heap held by the objects of one call
   * @param bindingNs what calling a native library from Java adds to each call
   */
  public record Ready(Sizes sizes, @Nullable Long retainedBytes, @Nullable Double bindingNs)
      implements Readiness {}

  /** Its build or its JVM cannot do it. */
  public record Unsupported(String reason, List<NextStep> steps) implements Readiness {}

  /**
   * It went wrong.
   *
   * @param cause null unless its JVM did not get to the end
   */
  public record Failed(String reason, @Nullable ChildFailure cause) implements Readiness {
    /** If the cause may lie outside it, a resume tries it again. */
    public boolean mayBeExternal() {
      return cause != null && cause.mayBeExternal();
    }
  }

  /** Only finds out where it will run. */
  static Prepared unchecked(Case timed, CaseJvms jvms) {
    Optional<String> refusal = timed.benchmark().refusal(timed.jvm().home());
    if (refusal.isPresent()) {
      return new Prepared(
          "", null, null, new Unsupported(refusal.get(), List.of(NextStep.NAME_JDK)));
    }
    try {
      String jvm = timed.jvm().nameInRows(jvms.launcher().hints(jvms.timing(timed)).jvm());
      return new Prepared("", null, jvm, new Ready(timed.traits().sizes(), null, null));
    } catch (ChildFailure e) {
      return new Prepared("", null, null, new Failed(e.reason(), e));
    }
  }
}

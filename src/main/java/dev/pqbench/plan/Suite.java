package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.engine.process.JvmSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;

/**
 * Where cases come from. A suite lists them, gives each its JVM, and prepares them; the core times
 * and compares them. The defaults suit a JMH benchmark of which nothing is known.
 *
 * <p>A saved run finds its suite again through {@link ServiceLoader}, so an implementation is
 * listed in {@code META-INF/services}.
 */
public interface Suite {
  /**
   * The cases of a request, in the order of their rows.
   *
   * @param notes what the user should know about how the request was read
   */
  record Listing(List<Case> cases, List<String> notes) {}

  /** The suite that a saved run names. */
  static Suite named(String name) {
    return Suites.INSTALLED.stream()
        .filter(suite -> suite.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "this run is of the suite '%s', which this pqbench lacks. Open it with the one that made it",
                    name));
  }

  /** What {@code run.json} calls it. */
  String name();

  /** Lists a request's cases, or says what is wrong with it. */
  Listing list(Request request);

  /**
   * What a case shares with its baseline, in order of preference. Of the cases with one key, the
   * first is the baseline. A case that has its key to itself tries the next.
   */
  List<Function<Case, Object>> baselineKeys(List<Case> cases);

  /** The JVM that times a case, with its class path. */
  JvmSpec jvm(Case timed, CaseJvms jvms);

  /** What the names in its rows mean. */
  default Glossary glossary() {
    return Glossary.UNKNOWN;
  }

  default CaseTraits traits(Case timed) {
    return () -> timed;
  }

  /** The benchmark that these names stand for. Where they cannot tell, it is saved with the run. */
  default Optional<JmhBenchmark> benchmark(String subject, String operation) {
    return Optional.empty();
  }

  /** Refuses builds that cannot be used here. */
  default void requireUsable(Request.Platforms platforms) {}

  /** The files that a case runs on where its build is installed, and not given by the user. */
  default List<Path> installedFiles(Case timed, Request.Platforms platforms) {
    return List.of();
  }

  /** Whether a build is a published release, so that each file's name stands for its content. */
  default boolean isRelease(String build) {
    return false;
  }

  /** The modelled time of preparing these cases on one core. */
  default double prepareMillis(List<Case> cases) {
    return 0;
  }

  /** Reports on each of the plan's cases at these positions. Only one that is ready is timed. */
  default void prepare(List<Integer> indices, Preparation run) {
    for (int index : indices) {
      run.report(index, Prepared.unchecked(run.plan().cases().get(index), run.jvms()));
    }
  }
}

package dev.pqbench.pqc.check;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.crypto.acvp.VectorFile;
import dev.pqbench.run.host.Preflight;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Work on providers that times nothing: checking them, probing them, exporting samples. */
public final class CheckRunner {
  private static final Duration VECTOR_TIMEOUT = Duration.ofMinutes(5);

  private final Request.Platforms platforms;
  private final List<String> providers;

  /** What one algorithm or file gives in one JVM. */
  private interface Work<T> {
    List<Check> on(Checker checker, T subject, JvmChoice jvm);
  }

  public CheckRunner(Request.Platforms platforms) {
    this.platforms = platforms;
    this.providers = ProviderList.names(platforms.providers());
    Preflight.check(platforms);
    ProviderJvms.requireUsable(platforms);
  }

  /** Runs every check, and with a folder also writes the samples that were checked. */
  public List<Check> verify(
      List<Algorithm> algorithms, @Nullable Path samples, Consumer<String> progress) {
    return each(
        algorithms,
        (checker, algorithm, jvm) -> {
          progress.accept(algorithm.name());
          UnaryOperator<String> folders =
              provider ->
                  samples == null
                      ? ""
                      : Artifacts.folder(samples, platforms, algorithm.name(), provider, jvm);
          return ProviderCheckResults.of(
                  checker, algorithm.name(), providers, folders, algorithm.cost().timeout(0))
              .checks();
        });
  }

  /**
   * Tries each algorithm on each provider, as far as that is quick. Silence means that it works.
   */
  public List<Check> probe(List<Algorithm> algorithms) {
    return each(
        algorithms,
        (checker, algorithm, jvm) ->
            askEach(
                    checker,
                    provider -> new CheckRequest.Probe(algorithm.name(), provider),
                    algorithm.cost().timeout(0))
                .toList());
  }

  /** Runs ACVP files; each check is a test case, with its file's title as the algorithm. */
  public List<Check> vectors(List<Path> files) {
    Map<Path, String> titles = new HashMap<>();
    files.forEach(file -> titles.put(file, new VectorFile(file).title()));
    return each(
        files,
        (checker, file, jvm) ->
            askEach(
                    checker,
                    provider -> new CheckRequest.Vectors(file.toUri().toString(), provider),
                    VECTOR_TIMEOUT)
                .map(
                    c ->
                        new Check(
                            titles.getOrDefault(file, ""),
                            c.provider(),
                            c.jvm(),
                            c.name(),
                            c.result(),
                            c.detail()))
                .toList());
  }

  private Stream<Check> askEach(
      Checker checker, Function<String, CheckRequest> request, Duration timeout) {
    return providers.stream()
        .flatMap(provider -> checker.ask(request.apply(provider), timeout).checks().stream());
  }

  private <T> List<Check> each(List<T> subjects, Work<T> work) {
    Map<Integer, List<Check>> found = new ConcurrentSkipListMap<>();
    List<CheckerPool.Task> tasks = new ArrayList<>();
    for (JvmChoice jvm : platforms.jvmChoices()) {
      for (T subject : subjects) {
        int position = tasks.size();
        tasks.add(
            new CheckerPool.Task(
                jvm, checker -> found.put(position, work.on(checker, subject, jvm))));
      }
    }
    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms())) {
      CheckerPool.perform(new CaseJvms(platforms, launcher), tasks, line -> {});
    }
    return found.values().stream().flatMap(List::stream).toList();
  }
}

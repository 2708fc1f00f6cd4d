package dev.pqbench;

import dev.pqbench.app.EmbeddedRun;
import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.jars.JarSuite;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.RequestBuilder;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.stats.Looks;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares two builds of your JMH benchmarks, from a test or any other program.
 *
 * <pre>{@code
 * PqBench.jmh(Path.of("before.jar"), Path.of("target/classes")).run().assertWithin(0.03);
 * }</pre>
 *
 * <p>The builds take turns in JVMs of their own, so that the machine's drift cancels. Nothing else
 * should run meanwhile, other tests included. An instance never changes: each setting returns a new
 * one.
 */
public final class PqBench {
  private final Request request;
  private final @Nullable Path parent;
  private final Consumer<String> progress;

  private PqBench(Request request, @Nullable Path parent, Consumer<String> progress) {
    this.request = request;
    this.parent = parent;
    this.progress = progress;
  }

  /**
   * Names the two builds. Each must have been compiled with JMH's annotation processor.
   *
   * @param before the baseline, as a jar or a folder of classes
   * @param after the build to judge, likewise
   * @return a comparison of all their benchmarks
   */
  public static PqBench jmh(Path before, Path after) {
    return jmh(List.of(before), List.of(after));
  }

  /**
   * Names two builds that need libraries. JMH itself may be left out.
   *
   * @param before the class path of the baseline
   * @param after the class path of the build to judge
   * @return a comparison of all their benchmarks
   */
  public static PqBench jmh(List<Path> before, List<Path> after) {
    List<String> builds =
        LibraryWords.around(
            () -> Build.resolved(List.of(named("before", before), named("after", after))));
    Request request =
        JarSuite.request()
            .platforms(new Request.Platforms(List.of(), List.of(), List.of(), builds))
            .forks(Looks.FIRST)
            .build();
    return new PqBench(request, null, line -> {});
  }

  /**
   * Chooses benchmarks, in place of any earlier choice.
   *
   * @param patterns regular expressions that are looked for in each full name, as in JMH
   * @return this comparison with only those benchmarks
   */
  public PqBench include(String... patterns) {
    return with(request.toBuilder().names(List.of(patterns)));
  }

  /**
   * Sets a {@code @Param}, as JMH's {@code -p} does.
   *
   * @param name that of the field
   * @param values each is timed; none may hold a comma
   * @return this comparison with those values
   */
  public PqBench param(String name, String... values) {
    if (Stream.of(values).anyMatch(value -> value.contains(","))) {
      throw new IllegalArgumentException(
          "Give each value of " + name + " as an argument of its own, without commas.");
    }
    List<String> params = new ArrayList<>(request.subjects().params());
    params.add(name + "=" + String.join(",", values));
    return with(request.toBuilder().params(params));
  }

  /**
   * Sets the flags of the JVMs that time both builds. They get none of this JVM's.
   *
   * @param flags such as {@code -Xmx1g}
   * @return this comparison with those flags
   */
  public PqBench jvmArgs(String... flags) {
    return with(
        request.toBuilder()
            .platforms(
                new Request.Platforms(
                    List.of(), List.of(), List.of(flags), request.platforms().jmhJars())));
  }

  /**
   * Limits the measuring. By default an assertion gives up after ten minutes, or later with many
   * benchmarks.
   *
   * @param limit a second or more; {@link #run} and each assertion have it afresh
   * @return this comparison with that limit
   */
  public PqBench maxTime(Duration limit) {
    if (limit.toSeconds() < 1) {
      throw new IllegalArgumentException(
          "A time limit must be a second or more, not " + limit + ".");
    }
    return with(request.toBuilder().maxTime(new TimeLimit(limit.toSeconds())));
  }

  /**
   * Keeps the figures and profiles, for pqbench's window and commands. By default nothing is saved.
   *
   * @param folder each run gets a new folder under it
   * @return this comparison, saving there
   */
  public PqBench saveUnder(Path folder) {
    return new PqBench(request, folder, progress);
  }

  /**
   * Reports each step and warning. By default pqbench prints nothing.
   *
   * @param lines such as {@code System.err::println}; it is called from other threads
   * @return this comparison, reporting there
   */
  public PqBench progress(Consumer<String> lines) {
    return new PqBench(request, parent, lines);
  }

  /**
   * Times each benchmark in three JVMs of each build, which takes up to half a minute a benchmark.
   *
   * @return the ratios, whose assertions add rounds where they need more
   * @throws IllegalArgumentException if a build cannot be read, or a setting does not fit it
   * @throws java.util.concurrent.CancellationException if this thread is interrupted; no process or
   *     temporary file is left, and the thread keeps its interrupt status
   */
  public PatchResult run() {
    Request seeded = request.toBuilder().seed(Request.newSeed()).build();
    return new PatchResult(
        new EmbeddedRun(seeded, parent, line -> progress.accept(LibraryWords.of(line))));
  }

  private PqBench with(RequestBuilder changed) {
    return new PqBench(changed.build(), parent, progress);
  }

  private static String named(String name, List<Path> classPath) {
    return name
        + "="
        + ClassPath.of(classPath.stream().map(path -> path.toAbsolutePath().toString()).toList())
            .text();
  }
}

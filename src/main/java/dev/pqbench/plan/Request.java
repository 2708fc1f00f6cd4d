package dev.pqbench.plan;

import dev.pqbench.catalog.Operation;
import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.plan.shard.Shard;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a user asked to have measured. Empty lists mean the defaults.
 *
 * @param machine a label to record in place of the CPU model
 * @param artifacts whether sample keys and outputs are saved with the run
 * @param shard the part of the plan that this run does, or null for all of it
 * @param label what the user calls the run, such as a commit
 */
public record Request(
    Subjects subjects,
    Platforms platforms,
    Protocol protocol,
    List<Profiler> profilers,
    boolean artifacts,
    @Nullable String machine,
    long seed,
    @Nullable Shard shard,
    @Nullable String label) {
  /** A blank label is none. */
  public Request {
    label = label == null || label.isBlank() ? null : label.strip();
  }

  /** A run of the whole plan, without a label. */
  public Request(
      Subjects subjects,
      Platforms platforms,
      Protocol protocol,
      List<Profiler> profilers,
      boolean artifacts,
      @Nullable String machine,
      long seed) {
    this(subjects, platforms, protocol, profilers, artifacts, machine, seed, null, null);
  }

  /** The same request with another protocol. */
  public Request with(Protocol other) {
    return new Request(
        subjects, platforms, other, profilers, artifacts, machine, seed, shard, label);
  }

  Request withJvmArgs(List<String> flags) {
    Platforms other =
        new Platforms(
            platforms.providers(),
            platforms.providerJars(),
            platforms.providerClass(),
            platforms.jvms(),
            flags,
            platforms.jmhJars());
    return new Request(
        subjects, other, protocol, profilers, artifacts, machine, seed, shard, label);
  }

  /**
   * What is timed.
   *
   * @param algorithms names of sets and families, as typed; with JMH jars, patterns
   * @param params values for the parameters of a user's benchmarks, each as {@code name=a,b}
   * @param payloadFiles files and folders whose contents are payloads too
   */
  public record Subjects(
      List<String> algorithms,
      boolean all,
      boolean everySet,
      List<Operation> operations,
      List<Integer> payloads,
      KeyUse keys,
      List<String> payloadFiles,
      List<String> params) {
    /** A saved run may lack the last two lists. */
    public Subjects {
      payloadFiles = Objects.requireNonNullElse(payloadFiles, List.of());
      params = Objects.requireNonNullElse(params, List.of());
    }

    /** With generated payloads only. */
    public Subjects(
        List<String> algorithms,
        boolean all,
        boolean everySet,
        List<Operation> operations,
        List<Integer> payloads,
        KeyUse keys) {
      this(algorithms, all, everySet, operations, payloads, keys, List.of(), List.of());
    }

    /** The default operations and payloads of these algorithms. */
    public static Subjects of(List<String> algorithms) {
      return new Subjects(algorithms, false, false, List.of(), List.of(), KeyUse.REUSED);
    }
  }

  /**
   * Where it runs.
   *
   * @param providers their names, or builds as {@code NAME=JAR}
   * @param jmhJars builds of a user's JMH benchmarks, as {@code NAME=JAR}, which stand in for
   *     providers
   * @param providerJars with {@code providerClass}, a provider of the user's own
   * @param jvms Java home folders; none means the running one
   */
  public record Platforms(
      List<String> providers,
      List<String> providerJars,
      @Nullable String providerClass,
      List<String> jvms,
      List<String> jvmArgs,
      List<String> jmhJars) {
    public static final Platforms DEFAULT =
        new Platforms(List.of(), List.of(), null, List.of(), List.of());

    /** A saved run may lack the JMH jars. */
    public Platforms {
      jmhJars = Objects.requireNonNullElse(jmhJars, List.of());
    }

    /** For the catalog's algorithms. */
    public Platforms(
        List<String> providers,
        List<String> providerJars,
        @Nullable String providerClass,
        List<String> jvms,
        List<String> jvmArgs) {
      this(providers, providerJars, providerClass, jvms, jvmArgs, List.of());
    }

    /** The jars of the user's own provider. */
    public ClassPath providerClassPath() {
      return ClassPath.of(providerJars);
    }

    /** The providers that were given as {@code NAME=JAR}. */
    public List<Build> providerBuilds() {
      return Build.parse(providers.stream().filter(Build::isNamed).toList());
    }

    /** The provider that rows give this name, as {@code --provider} takes it. */
    public String typed(String rowName) {
      return ProviderList.byRowName(providers).getOrDefault(rowName, rowName);
    }

    public List<Build> jmhBuilds() {
      return Build.parse(jmhJars);
    }

    /** The provider's or the JMH jar's build of this name, if there is one. */
    public Optional<Build> build(String name) {
      return Stream.concat(providerBuilds().stream(), jmhBuilds().stream())
          .filter(build -> build.name().equals(name))
          .findFirst();
    }

    /** The same with each build named and its paths absolute, so that a resume finds them. */
    public Platforms resolved() {
      return new Platforms(
          providers.stream().map(ProviderList::resolved).toList(),
          providerJars,
          providerClass,
          jvms,
          jvmArgs,
          jmhBuilds().stream().map(Build::toString).toList());
    }

    /** The same JVMs and flags with only these providers, named as rows name them. */
    public Platforms narrowedTo(List<String> wanted) {
      boolean own = wanted.stream().anyMatch(name -> name.equals(providerClass));
      List<String> named =
          wanted.stream()
              .filter(name -> !name.isEmpty() && !name.equals(providerClass))
              .distinct()
              .map(name -> build(name).map(Build::toString).orElseGet(() -> typed(name)))
              .toList();
      boolean isDefault = !own && named.equals(List.of("bc"));
      return new Platforms(
          isDefault ? List.of() : named,
          own ? providerJars : List.of(),
          own ? providerClass : null,
          jvms,
          jvmArgs);
    }
  }

  /**
   * How it is measured. A null leaves the choice to the effort.
   *
   * @param calls a fixed number of calls per fork, each timed on its own
   * @param interleave whether comparable cases take turns
   * @param timeout how long one step may take before its case counts as hung
   * @param precision rounds are added until the intervals are this narrow; null adds none
   * @param maxTime when the run stops starting rounds
   */
  public record Protocol(
      Effort effort,
      TimingMode mode,
      List<Integer> threads,
      @Nullable Integer forks,
      @Nullable IterationSpec warmup,
      @Nullable IterationSpec measure,
      @Nullable Integer calls,
      boolean interleave,
      @Nullable IterationSpec timeout,
      @Nullable Precision precision,
      @Nullable TimeLimit maxTime) {

    /** With a fixed number of rounds, however long they take. */
    public Protocol(
        Effort effort,
        TimingMode mode,
        List<Integer> threads,
        @Nullable Integer forks,
        @Nullable IterationSpec warmup,
        @Nullable IterationSpec measure,
        @Nullable Integer calls,
        boolean interleave,
        @Nullable IterationSpec timeout) {
      this(effort, mode, threads, forks, warmup, measure, calls, interleave, timeout, null, null);
    }

    /** The rounds that are planned for each group, where the effort would have this many. */
    int rounds(int ofEffort) {
      int asked = Objects.requireNonNullElse(forks, ofEffort);
      return precision == null ? asked : Math.max(asked, Precision.MIN_ROUNDS);
    }

    /** The same protocol with these in place of its own. */
    public Protocol withRounds(
        @Nullable Integer forks, @Nullable Precision precision, @Nullable TimeLimit maxTime) {
      return new Protocol(
          effort,
          mode,
          threads,
          forks,
          warmup,
          measure,
          calls,
          interleave,
          timeout,
          precision,
          maxTime);
    }

    public static Protocol of(Effort effort, TimingMode mode) {
      return of(effort, mode, 1);
    }

    /** All else is left to the effort. */
    public static Protocol of(Effort effort, TimingMode mode, int threads) {
      List<Integer> named = threads == 1 ? List.of() : List.of(threads);
      return new Protocol(effort, mode, named, null, null, null, null, true, null);
    }
  }
}

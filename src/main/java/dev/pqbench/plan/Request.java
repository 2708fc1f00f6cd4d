package dev.pqbench.plan;

import dev.pqbench.common.Build;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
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
    Suite suite,
    Subjects subjects,
    Platforms platforms,
    Protocol protocol,
    List<Profiler> profilers,
    boolean artifacts,
    @Nullable String machine,
    long seed,
    @Nullable Shard shard,
    @Nullable String label) {
  public static RequestBuilder of(Suite suite) {
    return new RequestBuilder(suite);
  }

  /** A seed short enough to type. */
  public static long newSeed() {
    return new SplittableRandom().nextInt(1_000_000);
  }

  /** A builder that starts from this request. */
  public RequestBuilder toBuilder() {
    return of(suite)
        .names(subjects.names)
        .all(subjects.all)
        .everySet(subjects.everySet)
        .operations(subjects.operations)
        .payloads(subjects.payloads)
        .keys(subjects.keys)
        .payloadFiles(subjects.payloadFiles)
        .params(subjects.params)
        .platforms(platforms)
        .effort(protocol.effort)
        .mode(protocol.mode)
        .threads(protocol.threads)
        .forks(protocol.forks)
        .warmup(protocol.warmup)
        .measure(protocol.measure)
        .calls(protocol.calls)
        .interleave(protocol.interleave)
        .timeout(protocol.timeout)
        .precision(protocol.precision)
        .maxTime(protocol.maxTime)
        .gates(protocol.gates)
        .profilers(profilers)
        .artifacts(artifacts)
        .machine(machine)
        .seed(seed)
        .shard(shard)
        .label(label);
  }

  /**
   * What is timed. A suite refuses the values that mean nothing to it.
   *
   * @param names as typed: of algorithms and families, or patterns for benchmarks
   * @param payloadFiles files and folders whose contents are payloads too
   * @param params values for the benchmarks' parameters, each as {@code name=a,b}
   */
  public record Subjects(
      List<String> names,
      boolean all,
      boolean everySet,
      List<String> operations,
      List<Integer> payloads,
      KeyUse keys,
      List<String> payloadFiles,
      List<String> params) {}

  /**
   * Where it runs. Paths are absolute, so that a run can be resumed from another folder.
   *
   * @param providers their names, or builds as {@code NAME=JAR}
   * @param jvms Java home folders; none means the running one
   * @param jmhJars builds of a user's JMH benchmarks, as {@code NAME=JAR}
   */
  public record Platforms(
      List<String> providers,
      List<String> jvms,
      List<String> jvmArgs,
      List<String> jmhJars,
      List<Variant> variants) {
    public static final Platforms DEFAULT =
        new Platforms(List.of(), List.of(), List.of(), List.of());

    /** Without variants. */
    public Platforms(
        List<String> providers, List<String> jvms, List<String> jvmArgs, List<String> jmhJars) {
      this(providers, jvms, jvmArgs, jmhJars, List.of());
    }

    /** Each JDK in each variant. */
    public List<JvmChoice> jvmChoices() {
      List<String> names =
          variants.isEmpty() ? List.of("") : variants.stream().map(Variant::name).toList();
      return (jvms.isEmpty() ? Stream.of("") : jvms.stream().distinct())
          .flatMap(home -> names.stream().map(name -> new JvmChoice(home, name)))
          .toList();
    }

    /** The user's flags for one JVM. */
    public List<String> jvmArgs(JvmChoice jvm) {
      return jvmArgsWith(variants.stream().filter(one -> one.name().equals(jvm.variant())));
    }

    /** The user's flags for any JVM. */
    public List<String> allJvmArgs() {
      return jvmArgsWith(variants.stream());
    }

    private List<String> jvmArgsWith(Stream<Variant> chosen) {
      return Stream.concat(jvmArgs.stream(), chosen.flatMap(one -> one.flags().stream())).toList();
    }

    /** The providers that were given as {@code NAME=JAR}. */
    public List<Build> providerBuilds() {
      return Build.parse(providers.stream().filter(Build::isNamed).toList());
    }

    public List<Build> jmhBuilds() {
      return Build.parse(jmhJars);
    }

    /** All the class paths that the user gave. */
    public List<Build> builds() {
      return Stream.concat(providerBuilds().stream(), jmhBuilds().stream()).toList();
    }

    public Optional<Build> build(String name) {
      return builds().stream().filter(build -> build.name().equals(name)).findFirst();
    }

    /** The same JVMs and flags with these providers alone. */
    public Platforms withProviders(List<String> others) {
      return new Platforms(others, jvms, jvmArgs, List.of(), variants);
    }

    public Platforms withVariants(List<Variant> others) {
      return new Platforms(providers, jvms, jvmArgs, jmhJars, others);
    }

    /** With each list of flags changed, as to mask secrets. */
    Platforms withJvmArgs(UnaryOperator<List<String>> change) {
      return new Platforms(
          providers,
          jvms,
          change.apply(jvmArgs),
          jmhJars,
          variants.stream()
              .map(one -> new Variant(one.name(), change.apply(one.flags())))
              .toList());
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
   * @param gates what the run is to decide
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
      @Nullable TimeLimit maxTime,
      List<Gate> gates) {

    /** Whether rounds are added until the gates are decided. */
    public boolean stopsOnGates() {
      return !gates.isEmpty() && forks == null;
    }

    /** The numbers of threads that were asked for, or else the usual one. */
    public List<Integer> threadsOr(int usual) {
      return threads.isEmpty() ? List.of(usual) : threads.stream().distinct().toList();
    }

    /** The rounds that are planned for each group, where the effort would have this many. */
    int rounds(int ofEffort) {
      int asked = Objects.requireNonNullElse(forks, ofEffort);
      return precision == null ? asked : Math.max(asked, Precision.MIN_ROUNDS);
    }
  }
}

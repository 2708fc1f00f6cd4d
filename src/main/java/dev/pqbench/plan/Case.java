package dev.pqbench.plan;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One thing to time: a row of the results.
 *
 * @param subject what it measures, such as an algorithm or a benchmark's class
 * @param params what else sets it apart, such as {@code keys=fresh}
 * @param build the code that runs it, as the user named that: a provider or a jar
 * @param payloadFile the path of the user's file that is the payload
 */
public record Case(
    Suite suite,
    JmhBenchmark benchmark,
    String subject,
    String operation,
    @Nullable Integer payloadBytes,
    int threads,
    TimingMode mode,
    SortedMap<String, String> params,
    String build,
    JvmChoice jvm,
    @Nullable String payloadFile) {
  /** The parameter that names a payload file. */
  public static final String FILE = "file";

  /** The parameter that says how keys are used: {@link KeyUse#REUSED} where it is absent. */
  public static final String KEYS = "keys";

  /** The same case with another declaration and other parameters. */
  public Case with(JmhBenchmark declared, SortedMap<String, String> values) {
    return new Case(
        suite,
        declared,
        subject,
        operation,
        payloadBytes,
        threads,
        mode,
        values,
        build,
        jvm,
        payloadFile);
  }

  /** The method of a {@code @Group} in an operation, which JMH writes as in {@code mix:read}. */
  public static String groupMethodIn(String operation) {
    int colon = operation.indexOf(':');
    return colon < 0 ? "" : operation.substring(colon + 1);
  }

  /** The method of its benchmark's {@code @Group} that it stands for; empty for the whole. */
  public String groupMethod() {
    String method = groupMethodIn(operation);
    return benchmark.groupMethods().containsKey(method) ? method : "";
  }

  /** The cases of the methods of its {@code @Group}, which get their figures from its forks. */
  public List<Case> groupMethods() {
    int groups = threads / benchmark.groupThreads();
    return benchmark.groupMethods().entrySet().stream()
        .map(method -> as(operation + ":" + method.getKey(), groups * method.getValue()))
        .toList();
  }

  /** The case whose forks time it: itself, or the whole of its {@code @Group}. */
  public Case forked() {
    Integer own = benchmark.groupMethods().get(groupMethod());
    return own == null ? this : as(benchmark.method(), threads / own * benchmark.groupThreads());
  }

  private Case as(String otherOperation, int otherThreads) {
    return new Case(
        suite,
        benchmark,
        subject,
        otherOperation,
        payloadBytes,
        otherThreads,
        mode,
        params,
        build,
        jvm,
        payloadFile);
  }

  public CaseTraits traits() {
    return suite.traits(this);
  }

  /** Its benchmark, unless its subject and operation stand for that. */
  public Optional<JmhBenchmark> benchmarkToState() {
    return suite.benchmark(subject, operation).isPresent()
        ? Optional.empty()
        : Optional.of(benchmark);
  }

  public int payloadOrZero() {
    return payloadBytes == null ? 0 : payloadBytes;
  }

  /** A short name without the defaults. Its logs and profiles are saved under it. */
  public String label() {
    return task() + (build.equals("bc") ? "" : " on " + build) + inJvm();
  }

  /** For a chart's legend, which names even the default build, and names it early. */
  public String legend() {
    return build + ": " + task() + inJvm();
  }

  private String inJvm() {
    return jvm.equals(JvmChoice.RUNNING) ? "" : " in " + jvm.label();
  }

  /** What it times, wherever that runs. */
  public String task() {
    StringJoiner label = new StringJoiner(" ").add(subject).add(operation);
    if (payloadBytes != null) {
      label.add(payloadBytes + " B");
    }
    if (threads > 1) {
      label.add(threads + " threads");
    }
    params.forEach((key, value) -> label.add(key + "=" + value));
    return label.toString();
  }
}

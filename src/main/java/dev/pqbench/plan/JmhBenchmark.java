package dev.pqbench.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A JMH benchmark, as its annotations declare it.
 *
 * @param name in full, with its package, class and method or group
 * @param mode {@link TimingMode#COLD} stands for single shots
 * @param throughput whether it declares that and no average time, so that its time is the one that
 *     gives the sum of its threads' rates
 * @param groupThreads those of one {@code @Group}; 1 for a plain method
 * @param groupMethods the threads of each method, where a {@code @Group} has several
 * @param params each parameter's values; empty in a case, which has one value for each
 * @param jvm the program that {@code @Fork} names, or empty
 * @param warmupShots with {@code shots}, the iterations of a single-shot benchmark
 * @param timeoutMillis when its threads are interrupted; 0 for never
 * @param readsParams whether it can read the number of its iterations, which must then be fixed
 */
public record JmhBenchmark(
    String name,
    TimingMode mode,
    boolean throughput,
    int threads,
    int groupThreads,
    SortedMap<String, Integer> groupMethods,
    SortedMap<String, List<String>> params,
    String jvm,
    List<String> jvmArgs,
    int warmupShots,
    int shots,
    int batchSize,
    long timeoutMillis,
    boolean readsParams) {
  /** One that leaves everything to the request. */
  public static JmhBenchmark plain(String name) {
    return new JmhBenchmark(
        name,
        TimingMode.AVERAGE,
        false,
        1,
        1,
        new TreeMap<>(),
        new TreeMap<>(),
        "",
        List.of(),
        0,
        1,
        1,
        0,
        false);
  }

  /** Its class, with the package. */
  public String type() {
    return name.substring(0, name.lastIndexOf('.'));
  }

  /** Its method, or its group. */
  public String method() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  public boolean singleShots() {
    return mode == TimingMode.COLD;
  }

  /** Why it cannot run in that Java home, of which the empty one is the running JVM's. */
  public Optional<String> refusal(String javaHome) {
    return jvm.isEmpty() || !javaHome.isEmpty()
        ? Optional.empty()
        : Optional.of("its @Fork names the JVM " + jvm);
  }

  /** What a reader of its row should know. */
  public List<String> notes() {
    List<String> notes =
        new ArrayList<>(List.of("pqbench does not check what your benchmarks return"));
    if (singleShots()) {
      notes.add(
          "single shots"
              + (batchSize > 1 ? " of " + batchSize + " calls" : "")
              + (warmupShots > 0 ? ", after a warm-up" : ""));
    } else if (batchSize > 1) {
      notes.add("each operation is a batch of " + batchSize + " calls");
    }

    return notes;
  }

  /** As a case holds it: with these flags, and without the parameters' values. */
  public JmhBenchmark inCase(List<String> flags) {
    return new JmhBenchmark(
        name,
        mode,
        throughput,
        threads,
        groupThreads,
        groupMethods,
        new TreeMap<>(),
        jvm,
        flags,
        warmupShots,
        shots,
        batchSize,
        timeoutMillis,
        readsParams);
  }
}

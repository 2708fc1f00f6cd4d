package dev.pqbench.plan;

import dev.pqbench.catalog.Algorithm;
import dev.pqbench.catalog.Catalog;
import dev.pqbench.catalog.Operation;
import dev.pqbench.catalog.Primitive;
import dev.pqbench.catalog.ProviderName;
import dev.pqbench.catalog.workloads.JwsAlgorithm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One thing to time: a row of the results.
 *
 * @param algorithm for a user's JMH benchmark, its class
 * @param operation null for a user's JMH benchmark
 * @param params what else sets it apart, such as {@code keys=fresh}
 * @param provider the provider or jar as the user named it
 * @param jvm a Java home folder, or empty for the running one
 * @param payloadFile the path of the user's file that is the payload
 * @param jmh the user's JMH benchmark; null for an algorithm of the catalog
 */
public record Case(
    String algorithm,
    @Nullable Operation operation,
    @Nullable Integer payloadBytes,
    int threads,
    TimingMode mode,
    SortedMap<String, String> params,
    String provider,
    String jvm,
    @Nullable String payloadFile,
    @Nullable JmhBenchmark jmh) {
  /** The parameter that names a payload file. */
  public static final String FILE = "file";

  /** The parameter that says how keys are used: {@link KeyUse#REUSED} where it is absent. */
  public static final String KEYS = "keys";

  /** The parameter that says how combined KEMs run: in {@link #SEQUENCE} where it is absent. */
  public static final String KEMS = "kems";

  public static final String SEQUENCE = "sequence";
  public static final String PARALLEL = "parallel";

  Case with(JmhBenchmark other) {
    return new Case(
        algorithm,
        operation,
        payloadBytes,
        threads,
        mode,
        params,
        provider,
        jvm,
        payloadFile,
        other);
  }

  /** The operation of a case of the catalog. */
  public Operation catalogOperation() {
    return Objects.requireNonNull(operation);
  }

  /** What its row gives as its operation. */
  public String operationName() {
    return jmh != null ? jmh.method() : catalogOperation().id();
  }

  /** Whether it times one of two peers that run in one JVM. */
  public boolean timesOneSide() {
    return operation != null && operation.isOneSide();
  }

  /** What the catalog has on its algorithm. */
  public Optional<Algorithm> catalogEntry() {
    return jmh != null ? Optional.empty() : Optional.of(Catalog.get(algorithm));
  }

  public int payloadOrZero() {
    return payloadBytes == null ? 0 : payloadBytes;
  }

  /** The name of a JDK's folder, which on macOS lies two levels above its home. */
  public static String jvmLabel(String home) {
    return String.valueOf(Path.of(home.replaceFirst("/Contents/Home$", "")).getFileName());
  }

  /** A short name for progress lines and logs; defaults are left out. */
  public String label() {
    return task()
        + (provider.equals("bc") ? "" : " on " + provider)
        + (jvm.isEmpty() ? "" : " in " + jvmLabel(jvm));
  }

  /** For a chart's legend, which names even the default provider, and names it early. */
  public String legend() {
    return provider + ": " + task() + (jvm.isEmpty() ? "" : " in " + jvmLabel(jvm));
  }

  /** What it times, wherever that runs. */
  String task() {
    StringJoiner label = new StringJoiner(" ").add(algorithm).add(operationName());
    if (payloadBytes != null) {
      label.add(payloadBytes + " B");
    }
    if (threads > 1) {
      label.add(threads + " threads");
    }
    params.forEach((key, value) -> label.add(key + "=" + value));
    return label.toString();
  }

  /** The library that runs it; for a user's JMH benchmark, their own. */
  public ProviderName.Library library() {
    return jmh == null ? ProviderName.Library.of(provider) : ProviderName.Library.OWN;
  }

  /** What its row says, whatever is measured. */
  public List<String> notes() {
    if (jmh != null) {
      return jmh.notes();
    }
    List<String> notes = new ArrayList<>();
    if (library().isNative()) {
      notes.add("native memory is not counted in heap figures");
    }
    if (library() == ProviderName.Library.LIBOQS
        && (operation == Operation.WRAP
            || operation == Operation.UNWRAP
            || Catalog.get(algorithm).parts().stream()
                .anyMatch(part -> !part.family().postQuantum()))) {
      notes.add("its classical and symmetric steps ran on the JDK's providers");
    }
    catalogEntry()
        .filter(known -> known.is(Primitive.TOKEN))
        .flatMap(token -> JwsAlgorithm.outgrown(token.outputBytes(Operation.SIGN, payloadOrZero())))
        .ifPresent(notes::add);
    return notes;
  }
}

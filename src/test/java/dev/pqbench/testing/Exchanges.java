package dev.pqbench.testing;

import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** Results that advice can be given on, built from the time of each operation. */
public final class Exchanges {
  private final List<Row> rows = new ArrayList<>();
  private UnaryOperator<Rows> conditions = UnaryOperator.identity();

  /** The names of the migration preset, with invented times in its proportions. */
  public static Exchanges migration() {
    return new Exchanges()
        .kem("X25519", 510)
        .kem("ML-KEM-512", 270)
        .kem("ML-KEM-768", 390)
        .kem("ML-KEM-1024", 540)
        .kem("HQC-1", 3000)
        .kem("HQC-3", 9000)
        .kem("HQC-5", 18_000)
        .kem("X-Wing", 750)
        .signature("ECDSA-P256", 300)
        .signature("ML-DSA-44", 800)
        .signature("ML-DSA-65", 1300)
        .signature("ML-DSA-87", 1700)
        .signature("Falcon-512", 820)
        .signature("Falcon-1024", 1690)
        .signature("SLH-DSA-SHA2-128s", 1_400_000)
        .signature("SLH-DSA-SHA2-128f", 74_000)
        .signature("SLH-DSA-SHA2-192s", 2_600_000)
        .signature("SLH-DSA-SHA2-256s", 2_300_000);
  }

  /** Applies to the rows that are added from here on. */
  public Exchanges under(UnaryOperator<Rows> other) {
    conditions = other;
    return this;
  }

  /** Three operations, which share the time equally. */
  public Exchanges kem(String algorithm, double micros) {
    for (String operation : List.of("keygen", "encapsulate", "decapsulate")) {
      operation(algorithm, operation, micros / 3);
    }
    return this;
  }

  public Exchanges signature(String algorithm, double micros) {
    return operation(algorithm, "sign", micros / 2).operation(algorithm, "verify", micros / 2);
  }

  /** Three forks, 1% apart, whose mean is exactly this. */
  public Exchanges operation(String algorithm, String operation, double micros) {
    return forks(algorithm, operation, micros * 0.99, micros, micros * 1.01);
  }

  public Exchanges forks(String algorithm, String operation, double... micros) {
    Rows row = Rows.of(algorithm).operation(operation);
    if (Operation.find(operation).orElseThrow().takesPayload()) {
      row.payload(1024);
    }
    rows.add(conditions.apply(row).means(Arrays.stream(micros).map(us -> us * 1e3).toArray()));
    return this;
  }

  public ResultFile set() {
    return ResultFile.of("results", List.copyOf(rows));
  }

  public Path saved(Path folder) {
    return Rows.saved(folder, rows.toArray(Row[]::new));
  }
}

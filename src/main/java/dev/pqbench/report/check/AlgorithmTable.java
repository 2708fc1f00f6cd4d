package dev.pqbench.report.check;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.common.Message;
import dev.pqbench.plan.Check;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.workloads.WorkloadKind;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.TableFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Parameter sets with their sizes, and the providers that run them. */
public final class AlgorithmTable {
  /**
   * The result of trying the algorithms on one provider in one JVM.
   *
   * @param loadError why the provider does not load, if it does not
   */
  public record Probe(
      String title, String provider, List<Check> checks, Optional<String> loadError) {}

  private AlgorithmTable() {}

  /**
   * The catalog's facts, and a column for each provider and JVM that says whether it runs there.
   */
  public static Table of(List<Algorithm> algorithms, List<Probe> probes, TableFormat format) {
    TableBuilder<Algorithm> table = facts(algorithms, format);
    List<String> notes = new ArrayList<>();
    for (Probe probe : probes) {
      probe.loadError().ifPresent(notes::add);
      table.text(probe.title(), set -> support(set, probe));
    }
    notes.addAll(
        List.of(
            "Sizes are raw bytes; a cipher's output is its tag. A family's name selects its usual sets.",
            "Providers were tried here: yes, no, keys (key generation only), part (some operations), or the older Bouncy Castle that runs it.",
            "Workloads are made of these: "
                + Arrays.stream(WorkloadKind.values())
                    .map(WorkloadKind::form)
                    .collect(Collectors.joining(", "))
                + "."));
    return table
        .buildWithAllColumns()
        .withNotes(format.forPrograms() ? List.of() : Message.texts(notes));
  }

  /** The catalog's facts alone. */
  public static TableBuilder<Algorithm> facts(List<Algorithm> algorithms, TableFormat format) {
    boolean exact = format.forPrograms();
    return new TableBuilder<>(algorithms)
        .text(exact ? "algorithm" : "Algorithm", Algorithm::name)
        .text(exact ? "family" : "Family", set -> set.family().name())
        .text(exact ? "usual" : "Usual", set -> set.isDefault() ? "yes" : "no")
        .text(exact ? "standing" : "Standing", set -> set.standing().id())
        .exact(exact ? "nist_category" : "Cat.", Algorithm::nistCategory)
        .number(exact ? "public_key_bytes" : "Public", set -> size(set.sizes().publicKey()))
        .number(exact ? "private_key_bytes" : "Private", set -> size(set.sizes().privateKey()))
        .number(
            exact ? "output_bytes" : "Output",
            set -> (set.sizes().outputVaries() && !exact ? "≤ " : "") + size(set.sizes().output()))
        .number(exact ? "secret_bytes" : "Secret", set -> size(set.sizes().secret()));
  }

  private static String size(int bytes) {
    return bytes == 0 ? "" : String.valueOf(bytes);
  }

  private static String support(Algorithm algorithm, Probe probe) {
    List<Check> own =
        probe.checks().stream()
            .filter(check -> check.algorithm().equals(algorithm.name()))
            .toList();
    if (CheckTables.count(own, CheckStatus.FAILED) > 0) {
      return "fails";
    }
    long lacking = CheckTables.count(own, CheckStatus.UNSUPPORTED);
    if (lacking == 0) {
      ProviderName name = ProviderName.of(probe.provider());
      return name.pinnedFor(algorithm).equals(name) ? "yes" : name.pinnedFor(algorithm).version();
    }
    if (CheckTables.count(own, CheckStatus.PASSED) == 0 || !algorithm.hasKeyPair()) {
      return "no";
    }
    return lacking < algorithm.primitives().size() ? "part" : "keys";
  }
}

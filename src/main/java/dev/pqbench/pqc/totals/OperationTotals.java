package dev.pqbench.pqc.totals;

import dev.pqbench.common.Groups;
import dev.pqbench.plan.Case;
import dev.pqbench.pqc.CatalogGlossary;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Decides which rows add up, for the table and the charts alike: one total for each of an
 * algorithm's purposes, payloads and parameters. RSA thus has one as a KEM and one as a signature,
 * and key generation counts in both.
 */
final class OperationTotals {
  private static final Comparator<Row> CATALOG_ORDER =
      Comparator.comparing(
          row -> operation(row).orElse(null), Comparator.nullsLast(Comparator.naturalOrder()));

  private OperationTotals() {}

  /** The totals of one file's rows. Each row is a part of at least one. */
  static List<Total> among(List<Row> rows) {
    List<List<Row>> totals = new ArrayList<>();
    for (List<Row> algorithm : byAlgorithm(rows)) {
      algorithm.stream()
          .filter(OperationTotals::isMeasuredTotal)
          .forEach(row -> totals.add(List.of(row)));
      List<Row> steps =
          algorithm.stream().filter(row -> !isMeasuredTotal(row) && !isKeygen(row)).toList();
      List<List<Row>> sums = new ArrayList<>();
      for (List<Row> purpose : Groups.by(steps, OperationTotals::purpose).values()) {
        sums.addAll(sums(purpose));
      }
      totals.addAll(joined(sums, algorithm.stream().filter(OperationTotals::isKeygen).toList()));
    }
    return totals.stream()
        .map(parts -> new Total(parts.stream().sorted(CATALOG_ORDER).toList()))
        .toList();
  }

  /**
   * Each algorithm's rows from one environment. A case that is listed twice starts another group.
   */
  private static Collection<List<Row>> byAlgorithm(List<Row> rows) {
    Map<Object, Integer> seen = new HashMap<>();
    return Groups.by(
            rows,
            row -> {
              CaseKey what = row.what();
              int repeat = seen.merge(ResultFile.key(row), 1, Integer::sum);
              return List.of(what.algorithm(), what.threads(), what.mode(), row.where(), repeat);
            })
        .values();
  }

  /** Key wrap includes an encapsulation, and a fresh key its decoding, so neither is added on. */
  private static Object purpose(Row row) {
    Operation operation = operation(row).orElse(null);
    if (operation == null || algorithm(row).filter(Algorithm::isWorkload).isPresent()) {
      return "other";
    }
    return switch (operation) {
      case ENCAPSULATE, DECAPSULATE -> "key exchange";
      case SIGN, VERIFY -> "signature";
      case WRAP, UNWRAP -> "key wrap";
      case DECODE_PUBLIC, DECODE_PRIVATE -> "decoding";
      default -> "other";
    };
  }

  /**
   * Operations with a payload are added first, since one without a payload is part of the total at
   * every payload.
   */
  private static List<List<Row>> sums(List<Row> steps) {
    List<Row> sizedFirst =
        steps.stream().sorted(Comparator.comparing(row -> !isSized(row))).toList();
    List<List<Row>> sums = List.of();
    for (List<Row> alike :
        Groups.by(
                sizedFirst,
                row ->
                    List.of(
                        isSized(row), applies(Case.KEYS, row), applies(CatalogGlossary.KEMS, row)))
            .values()) {
      sums = joined(sums, alike);
    }
    return sums;
  }

  /** Adds rows to each sum that they agree with. Those that agree with none make a sum alone. */
  private static List<List<Row>> joined(List<List<Row>> sums, List<Row> rows) {
    List<List<Row>> additions =
        List.copyOf(
            Groups.by(rows, row -> Arrays.asList(row.what().payloadBytes(), row.what().params()))
                .values());
    boolean[] used = new boolean[additions.size()];
    List<List<Row>> joined = new ArrayList<>();
    for (List<Row> sum : sums) {
      int before = joined.size();
      for (int i = 0; i < additions.size(); i++) {
        Row added = additions.get(i).get(0);
        if (sum.stream().allMatch(part -> accepts(part, added) && accepts(added, part))) {
          joined.add(Stream.concat(sum.stream(), additions.get(i).stream()).toList());
          used[i] = true;
        }
      }
      if (joined.size() == before) {
        joined.add(sum);
      }
    }
    for (int i = 0; i < additions.size(); i++) {
      if (!used[i]) {
        joined.add(additions.get(i));
      }
    }
    return joined;
  }

  /** Whether the row shares the other's payload and parameters, where they apply to it. */
  private static boolean accepts(Row row, Row other) {
    Long payload = row.what().payloadBytes();
    if (payload != null && isSized(other) && !payload.equals(other.what().payloadBytes())) {
      return false;
    }
    for (Map.Entry<String, String> param : other.what().params().entrySet()) {
      String own = row.what().params().get(param.getKey());
      if (own == null ? applies(param.getKey(), row) : !own.equals(param.getValue())) {
        return false;
      }
    }
    return true;
  }

  /** Whether the row's operation can have the parameter: key generation has no keys=fresh. */
  private static boolean applies(String param, Row row) {
    return switch (param) {
      case Case.KEYS -> operation(row).map(Operation::usesKey).orElse(true);
      case CatalogGlossary.KEMS -> operation(row).map(Operation::runsKems).orElse(true);
      case Case.FILE -> isSized(row);
      default -> !isKeygen(row);
    };
  }

  /** A workload's measured total is not added to a sum, because its stages are. */
  static boolean isMeasuredTotal(Row row) {
    return algorithm(row).flatMap(set -> operation(row).map(set::isTotal)).orElse(false);
  }

  private static boolean isKeygen(Row row) {
    return row.what().operation().equals(Operation.KEYGEN.id()) && !isSized(row);
  }

  private static boolean isSized(Row row) {
    return row.what().payloadBytes() != null;
  }

  private static Optional<Algorithm> algorithm(Row row) {
    return Catalog.find(row.what().algorithm());
  }

  private static Optional<Operation> operation(Row row) {
    return Operation.find(row.what().operation());
  }
}

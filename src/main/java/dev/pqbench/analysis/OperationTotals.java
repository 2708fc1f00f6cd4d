package dev.pqbench.analysis;

import dev.pqbench.catalog.Catalog;
import dev.pqbench.catalog.Operation;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Resources;
import dev.pqbench.results.ResultSet;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.results.What;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each algorithm's operations summed: one total for each of its jobs and payloads. RSA thus has one
 * as a KEM and one as a signature, and key generation counts in both.
 */
public final class OperationTotals {
  private OperationTotals() {}

  /** Rows whose operation is, for example, {@code keygen+sign+verify}. They have no interval. */
  public static ResultSet of(ResultSet set) {
    List<Row> totals = new ArrayList<>();
    for (List<Row> rows : grouped(set.rows(), OperationTotals::subject)) {
      List<Row> keygen = rows.stream().filter(OperationTotals::isKeygen).toList();
      List<Row> others = rows.stream().filter(row -> !isKeygen(row) && !isTotal(row)).toList();
      rows.stream().filter(OperationTotals::isTotal).forEach(totals::add);
      Set<Row> unused = new LinkedHashSet<>(keygen);
      for (List<Row> job : grouped(others, OperationTotals::job)) {
        // Key generation lacks parameters that only the use of a key has, such as keys=fresh.
        Set<Map.Entry<String, String>> params = job.get(0).what().params().entrySet();
        List<Row> keys =
            keygen.stream()
                .filter(row -> params.containsAll(row.what().params().entrySet()))
                .toList();
        keys.forEach(unused::remove);
        List<Row> shared =
            Stream.concat(keys.stream(), job.stream())
                .filter(row -> row.what().payloadBytes() == null)
                .toList();
        List<Row> sized = job.stream().filter(row -> row.what().payloadBytes() != null).toList();
        if (sized.isEmpty()) {
          totals.add(sum(shared));
        }
        for (List<Row> payload : grouped(sized, row -> String.valueOf(row.what().payloadBytes()))) {
          totals.add(sum(Stream.concat(shared.stream(), payload.stream()).toList()));
        }
      }
      unused.forEach(row -> totals.add(sum(List.of(row))));
    }
    return new ResultSet(set.name(), totals, set.run(), set.warnings());
  }

  private static Row sum(List<Row> rows) {
    // A case that is in a file twice counts once.
    List<Row> parts =
        grouped(rows, row -> row.what().operation()).stream().map(same -> same.get(0)).toList();
    Row last = parts.get(parts.size() - 1);
    What like = last.what();
    String operations =
        parts.stream().map(row -> row.what().operation()).collect(Collectors.joining("+"));
    What what =
        new What(
            like.algorithm(),
            operations,
            like.payloadBytes(),
            like.threads(),
            like.mode(),
            like.params());
    Status status =
        parts.stream()
            .map(row -> row.outcome().status())
            .max(Comparator.naturalOrder())
            .orElseThrow();
    String note =
        parts.stream()
            .filter(row -> !row.outcome().note().isEmpty())
            .map(row -> row.what().operation() + ": " + row.outcome().note())
            .collect(Collectors.joining("; "));
    Outcome outcome = new Outcome(last.outcome().effort(), null, status, note);
    Double ns = total(parts, row -> row.timing().meanNs());
    Timing timing =
        ns == null
            ? Timing.NONE
            : new Timing(ns, null, null, null, like.threads() * 1e9 / ns, Timing.SingleCalls.NONE);
    Resources resources =
        new Resources(
            total(parts, row -> row.resources().allocBytesPerOp()),
            total(parts, row -> row.resources().cpuNsPerOp()),
            null,
            null);
    return new Row(
        what, last.where(), outcome, timing, resources, last.sizes(), List.of(), Map.of());
  }

  /** Null if any part is missing: a partial sum would pass for a cheap algorithm. */
  private static @Nullable Double total(List<Row> parts, Function<Row, @Nullable Double> figure) {
    double sum = 0;
    for (Row part : parts) {
      Double value = figure.apply(part);
      if (value == null) {
        return null;
      }
      sum += value;
    }
    return sum;
  }

  private static Object subject(Row row) {
    What what = row.what();
    return List.of(what.algorithm(), what.threads(), what.mode(), row.where());
  }

  private static Object job(Row row) {
    return List.of(row.what().primitive(), row.what().params());
  }

  /** A workload's measured total is no part of a sum: its stages are. */
  public static boolean isTotal(Row row) {
    return Catalog.find(row.what().algorithm())
        .flatMap(set -> Operation.find(row.what().operation()).map(set::isTotal))
        .orElse(false);
  }

  private static boolean isKeygen(Row row) {
    return row.what().operation().equals(Operation.KEYGEN.id())
        && row.what().payloadBytes() == null;
  }

  private static Collection<List<Row>> grouped(List<Row> rows, Function<Row, Object> key) {
    return rows.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}

package dev.pqbench.pqc.totals;

import dev.pqbench.common.NextStep;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Operations of one algorithm that add up, as {@link OperationTotals} groups them.
 *
 * @param parts in the catalog's order of operations
 */
record Total(List<Row> parts) {

  /**
   * A row whose operation is, for example, {@code keygen+sign+verify}. It has no interval. A
   * workload's measured total stays as it is.
   */
  Row row() {
    if (OperationTotals.isMeasuredTotal(parts.get(0))) {
      return parts.get(0);
    }
    Row last = parts.get(parts.size() - 1);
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
    List<NextStep> steps =
        parts.stream().flatMap(row -> row.outcome().steps().stream()).distinct().toList();
    Outcome outcome =
        new Outcome(
            last.outcome().effort(), null, status, note, steps, null, null, null, null, null);
    CaseKey what = what();
    Double ns = sum(row -> row.timing().meanNs());
    Timing timing =
        ns == null
            ? Timing.NONE
            : Timing.of(ns, what.threads() * 1e9 / ns, Timing.SingleCalls.NONE);
    Resources resources =
        new Resources(
            sum(row -> row.resources().allocBytesPerOp()),
            sum(row -> row.resources().cpuNsPerOp()),
            null,
            null);
    return new Row(
        what, last.where(), outcome, timing, resources, last.sizes(), List.of(), Map.of());
  }

  private CaseKey what() {
    List<CaseKey> all = parts.stream().map(Row::what).toList();
    SortedMap<String, String> params = new TreeMap<>();
    all.forEach(part -> params.putAll(part.params()));
    CaseKey first = all.get(0);
    return new CaseKey(
        first.algorithm(),
        all.stream().map(CaseKey::operation).collect(Collectors.joining("+")),
        all.stream().map(CaseKey::payloadBytes).filter(Objects::nonNull).findFirst().orElse(null),
        first.threads(),
        first.mode(),
        params);
  }

  /** Null if any part is missing: a partial sum would make the algorithm look cheap. */
  private @Nullable Double sum(Function<Row, @Nullable Double> metric) {
    double sum = 0;
    for (Row part : parts) {
      Double value = metric.apply(part);
      if (value == null) {
        return null;
      }
      sum += value;
    }
    return sum;
  }
}

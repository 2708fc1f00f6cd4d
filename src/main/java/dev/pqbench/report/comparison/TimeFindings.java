package dev.pqbench.report.comparison;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** What there is to say of an operation whose cases have no rival: their times. */
final class TimeFindings {
  private static final String METHOD =
      "The mean time of one call, with its confidence interval. MB/s are millions of the payload's bytes a second.";

  private TimeFindings() {}

  /** For cases of one operation that all have a mean time. */
  static Finding of(List<NamedRow> cases) {
    List<NamedRow> byTime =
        cases.stream().sorted(Comparator.comparingDouble(one -> mean(one.row()))).toList();
    NamedRow first = byTime.get(0);
    NamedRow last = byTime.get(byTime.size() - 1);
    if (cases.size() == 1) {
      return new Finding(single(first), "", METHOD);
    }
    boolean sweep =
        Groups.by(cases, one -> Dimension.key(one.row(), part -> part != Dimension.PAYLOAD)).size()
                == 1
            && cases.stream().allMatch(one -> one.row().what().payloadBytes() != null);
    return new Finding(
        sweep
            ? sweep(cases.stream().map(NamedRow::row).toList())
            : "%s: a call takes %s, the least of %s cases; the most is %s (%s)."
                .formatted(
                    Verdicts.task(first.row(), first.name()),
                    Units.time(mean(first.row())),
                    cases.size(),
                    Units.time(mean(last.row())),
                    last.name()),
        "",
        METHOD);
  }

  private static String single(NamedRow one) {
    Row row = one.row();
    CaseKey what = row.what();
    String time = Units.time(mean(row));
    String plainName = Names.join(", ", what.algorithm(), what.operation(), what.payloadInWords());
    return "%s%s (%s)."
        .formatted(
            Verdicts.verb(row)
                .filter(verb -> one.name().equals(plainName))
                .map(
                    verb ->
                        Names.join(" ", what.algorithm(), verb, what.payloadInWords(), "in", time))
                .orElseGet(() -> Verdicts.task(row, one.name()) + ": a call takes " + time),
            onProvider(row),
            Verdicts.margin(
                mean(row), row.timing().ciLowNs(), row.timing().ciHighNs(), Units::time));
  }

  /** The smallest and the largest payload. */
  private static String sweep(List<Row> rows) {
    Comparator<Row> bySize =
        Comparator.comparing(row -> Objects.requireNonNull(row.what().payloadBytes()));
    Row smallest = Collections.min(rows, bySize);
    CaseKey what = smallest.what();
    return "%s %s and %s%s."
        .formatted(
            what.algorithm() + " " + Verdicts.verb(smallest).orElse(what.operation() + ":"),
            point(smallest),
            point(Collections.max(rows, bySize)),
            onProvider(smallest));
  }

  private static String point(Row row) {
    Double rate = row.megabytesPerSecond();
    return "%s in %s%s"
        .formatted(
            row.what().payloadInWords(),
            Units.time(mean(row)),
            rate == null ? "" : " (" + Units.number(rate) + " MB/s)");
  }

  private static String onProvider(Row row) {
    return row.glossary().buildsHoldBenchmarks() || row.where().provider().isEmpty()
        ? ""
        : " on " + row.providerName();
  }

  private static double mean(Row row) {
    return Objects.requireNonNull(row.timing().meanNs());
  }
}

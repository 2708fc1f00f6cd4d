package dev.pqbench.report.document;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Units;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.plan.Sizes;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.report.rows.MeasuredSubjects;
import dev.pqbench.report.rows.ReadableResults;
import dev.pqbench.report.table.Footnotes;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.ForkStatistics;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.stats.Descriptive;
import dev.pqbench.stats.Histogram;
import dev.pqbench.stats.Interval;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The sections of a report that hold the figures. */
final class ResultSections {
  private record Spread(String name, String of, Descriptive values, boolean independent) {}

  private ResultSections() {}

  static Section perFamily(List<ResultFile> files) {
    Map<String, Table> tables = new LinkedHashMap<>();
    for (String family :
        ResultFile.rowsOf(files).map(MeasuredSubjects::family).distinct().toList()) {
      tables.put(
          family,
          ReadableResults.withoutSizes(
              files.stream()
                  .map(file -> file.keeping(row -> MeasuredSubjects.family(row).equals(family)))
                  .toList()));
    }
    // What every table would repeat, such as the JVM, is said once.
    List<Message> common =
        tables.values().iterator().next().notes().stream()
            .filter(note -> tables.size() > 1 && !Footnotes.isNumbered(note))
            .filter(note -> tables.values().stream().allMatch(one -> one.notes().contains(note)))
            .toList();
    List<Block> blocks = new ArrayList<>();
    common.forEach(note -> blocks.add(new Block.Paragraph(note.toString())));
    tables.forEach(
        (family, table) -> {
          List<Message> own =
              table.notes().stream().filter(note -> !common.contains(note)).toList();
          blocks.add(new Block.Heading(family));
          blocks.add(new Block.Grid(table.withNotes(own)));
        });
    return new Section("Results", blocks);
  }

  static Section spread(List<ResultFile> files) {
    return Section.perFile("Descriptive statistics", files, ResultSections::spread);
  }

  private static List<Block> spread(ResultFile file) {
    List<Spread> between = new ArrayList<>();
    List<Spread> inside = new ArrayList<>();
    for (NamedRow one : NamedRow.measured(file)) {
      List<ForkResult> forks = one.row().forks();
      add(between, one, "fork", Histogram.of(ForkStatistics.forkMeans(forks)), true);
      Histogram calls = ForkStatistics.singleCalls(forks);
      Histogram iterations = new Histogram();
      forks.forEach(fork -> fork.measured().forEach(turn -> iterations.add(turn.nsPerCall(), 1)));
      if (calls.count() > 0) {
        add(inside, one, "call", calls, false);
      } else {
        add(inside, one, "iteration", iterations, false);
      }
    }
    List<Block> blocks = new ArrayList<>();
    if (!between.isEmpty()) {
      blocks.add(new Block.Grid(table(between), "Of the fork means"));
    }
    if (!inside.isEmpty()) {
      blocks.add(new Block.Grid(table(inside), "Of single calls or iterations, all forks pooled"));
    }
    return blocks;
  }

  private static void add(
      List<Spread> spreads, NamedRow one, String unit, Histogram values, boolean independent) {
    if (values.count() > 1) {
      spreads.add(
          new Spread(
              one.name(), Units.count(values.count(), unit), Descriptive.of(values), independent));
    }
  }

  private static Table table(List<Spread> spreads) {
    return new TableBuilder<>(spreads)
        .text("Case", Spread::name)
        .number("Of", Spread::of)
        .number("Mean", one -> Units.time(one.values().mean()))
        .number("Median", one -> Units.time(one.values().median()))
        .number("Min", one -> Units.time(one.values().min()))
        .number("Max", one -> Units.time(one.values().max()))
        .number("SD", one -> one.values().sd(), Units::time)
        .number("IQR", one -> Units.time(one.values().interquartileRange()))
        .number("CV", one -> one.values().coefficientOfVariation(), Units::percent)
        .number("95% CI", ResultSections::halfWidth)
        .number("±3σ mean", one -> Units.time(one.values().trimmedMean()))
        .exact("Dropped", one -> one.values().dropped())
        .build(
            List.of(
                "The ±3σ mean leaves out the dropped values, which lie more than three standard"
                    + " deviations from the mean. The other columns use every value.",
                "Each value counts once here. Under Results, an iteration counts by its calls and each fork equally, so the means can differ."));
  }

  /** Calls and iterations of one fork are correlated: an interval from them would be too narrow. */
  private static String halfWidth(Spread spread) {
    Interval interval = spread.independent() ? spread.values().interval() : null;
    return interval == null ? "" : "±" + Units.time((interval.high() - interval.low()) / 2);
  }

  static Section sizes(List<ResultFile> files) {
    // One line for an algorithm, and more where its output depends on the operation or payload.
    List<Row> sized =
        ResultFile.rowsOf(files).filter(row -> !row.sizes().equals(Sizes.NONE)).toList();
    Map<List<Object>, List<Row>> alike =
        Groups.by(sized, row -> List.<Object>of(row.what().algorithm(), row.sizes()));
    if (alike.isEmpty()) {
      return new Section("Sizes", List.of());
    }
    TableBuilder<List<Row>> table =
        new TableBuilder<>(List.copyOf(alike.values()))
            .text("Algorithm", rows -> rows.get(0).what().algorithm())
            .text("For", ResultSections::uses)
            .text("Standing", rows -> standing(rows.get(0)));
    Metric.in(Metric.Use.CSV).stream()
        .filter(metric -> metric.kind() == Metric.Kind.SIZE)
        .forEach(metric -> table.metric(metric.heading(), metric, rows -> rows.get(0)));
    String note =
        "Raw bytes, without ASN.1 framing. Output is the ciphertext, signature or"
            + " digest; where its length varies, the maximum.";
    return new Section("Sizes", List.of(new Block.Grid(table.build(List.of(note)))));
  }

  private static String uses(List<Row> rows) {
    String operations =
        rows.stream()
            .map(row -> row.what().operation())
            .distinct()
            .collect(Collectors.joining(", "));
    List<Long> payloads =
        rows.stream()
            .map(row -> row.what().payloadBytes())
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return payloads.size() == 1
        ? operations + " (" + Units.payload(payloads.get(0)) + ")"
        : operations;
  }

  private static String standing(Row row) {
    return Catalog.find(row.what().algorithm()).map(known -> known.standing().id()).orElse("");
  }
}

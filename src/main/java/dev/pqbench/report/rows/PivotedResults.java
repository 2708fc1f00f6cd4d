package dev.pqbench.report.rows;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Remedy;
import dev.pqbench.common.Units;
import dev.pqbench.report.Words;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Footnotes;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Results with a line for each algorithm, and a column of mean times for each operation and
 * payload.
 */
final class PivotedResults {
  private static final int MOST_COLUMNS = 100;
  private static final Set<String> ACROSS =
      Set.of(Dimension.OPERATION.title(), Dimension.PAYLOAD.title());

  private static final List<Metric> SIZES =
      List.of(Metric.CATEGORY, Metric.PUBLIC_KEY, Metric.PRIVATE_KEY, Metric.OUTPUT);

  private PivotedResults() {}

  /**
   * @param names the columns that tell the rows apart
   * @param flat the table with a line for each row, whose notes hold here too
   */
  static Table of(
      List<SourcedRow> rows,
      List<Column<SourcedRow>> names,
      Footnotes<Row> footnotes,
      Table flat,
      boolean withSizes) {
    List<Column<SourcedRow>> down =
        names.stream().filter(column -> !ACROSS.contains(column.title())).toList();
    Map<String, List<SourcedRow>> byOperation =
        Groups.by(rows, one -> one.row().what().operation());
    Set<String> sized = new HashSet<>();
    byOperation.forEach(
        (name, own) -> {
          if (Groups.by(own, one -> one.row().what().payloadInWords()).size() > 1) {
            sized.add(name);
          }
        });
    Function<SourcedRow, String> heading =
        one ->
            Names.join(
                " ",
                one.row().what().operation(),
                sized.contains(one.row().what().operation())
                    ? one.row().what().payloadInWords()
                    : "");
    List<String> headings =
        byOperation.values().stream().flatMap(List::stream).map(heading).distinct().toList();
    if (headings.size() > MOST_COLUMNS) {
      throw new BadInputException(
          Message.of(
                  "%s makes up to %s columns, not %s.", Option.PIVOT, MOST_COLUMNS, headings.size())
              .then(Remedy.FILTER_ROWS));
    }
    TableBuilder<List<SourcedRow>> table = new TableBuilder<>(lines(rows, down, heading));
    down.forEach(column -> table.add(column.from(line -> line.get(0))));
    for (String title : headings) {
      Function<List<SourcedRow>, Optional<Row>> cell =
          line ->
              line.stream()
                  .filter(one -> heading.apply(one).equals(title))
                  .findFirst()
                  .map(SourcedRow::row);
      table
          .add(
              Column.metric(
                  title, Metric.MEAN, line -> cell.apply(line).map(Metric.MEAN::of).orElse(null)))
          .reading(line -> cell.apply(line).map(PivotedResults::time).orElse(""));
    }
    if (withSizes) {
      SIZES.forEach(
          size -> table.add(Column.metric(size.heading(), size, line -> largest(size, line))));
    }
    table.text(
        Footnotes.COLUMN,
        line -> footnotes.marksOfAll(line.stream().map(SourcedRow::row).toList()));
    return table
        .build(List.of())
        .withNotes(
            Stream.concat(
                    facts(rows, sized).map(Message::text),
                    flat.notes().stream().filter(note -> !flat.advice().contains(note)))
                .toList())
        .withAdvice(flat.advice())
        .titled(
            "The mean time of one call of "
                + MeasuredSubjects.of(rows.stream().map(SourcedRow::row).toList()));
  }

  /** A case that is listed twice starts another line. */
  private static List<List<SourcedRow>> lines(
      List<SourcedRow> rows, List<Column<SourcedRow>> down, Function<SourcedRow, String> heading) {
    Map<Object, Integer> seen = new HashMap<>();
    Function<SourcedRow, Object> line =
        one -> {
          List<String> name = down.stream().map(column -> column.text().apply(one)).toList();
          return List.of(name, seen.merge(List.of(name, heading.apply(one)), 1, Integer::sum));
        };
    return List.copyOf(Groups.by(rows, line).values());
  }

  private static @Nullable Number largest(Metric size, List<SourcedRow> line) {
    return line.stream()
        .flatMap(one -> Stream.ofNullable(size.of(one.row())))
        .max(Comparator.comparingDouble(Number::doubleValue))
        .orElse(null);
  }

  private static String time(Row row) {
    Double mean = row.timing().meanNs();
    return mean == null ? row.outcome().status().id() : Units.time(mean);
  }

  /** What the columns of payloads and intervals would have said. */
  private static Stream<String> facts(List<SourcedRow> rows, Set<String> sized) {
    List<String> payloads = new ArrayList<>();
    Groups.by(
            rows.stream()
                .map(one -> one.row().what())
                .filter(what -> what.payloadBytes() != null && !sized.contains(what.operation()))
                .toList(),
            CaseKey::payloadInWords)
        .forEach(
            (size, cases) ->
                payloads.add(
                    "Payload of %s: %s."
                        .formatted(
                            Words.list(cases.stream().map(CaseKey::operation).distinct().toList()),
                            size)));
    return Stream.concat(
        payloads.stream(),
        rows.stream()
            .flatMap(one -> Margins.of(one.row()).stream())
            .map(margins -> Math.max(margins.below(), margins.above()))
            .max(Comparator.naturalOrder())
            .map(widest -> "The widest confidence interval is ±" + Margins.percent(widest) + ".")
            .stream());
  }
}

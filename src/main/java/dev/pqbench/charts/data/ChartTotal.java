package dev.pqbench.charts.data;

import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.totals.TotalResults;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The total of an algorithm's operations, with labels.
 *
 * @param sum the total as one row
 */
public record ChartTotal(
    ChartRow sum, List<ChartRow> parts, TotalResults.@Nullable Ratio corrected) {
  public static final String INCOMPLETE = "Another part of its total has no time";

  /**
   * The totals of the wanted rows whose parts all have a time. Only sums of the same operations can
   * be compared, so they are grouped under a title that names those.
   */
  public static Map<String, List<ChartTotal>> of(ChartData data, Predicate<ChartRow> wanted) {
    List<ChartTotal> totals = new ArrayList<>();
    IdentityHashMap<Row, ChartRow> labelled =
        ChartRow.byRow(data.all().stream().filter(wanted).toList());
    TotalResults sums =
        new TotalResults(
            data.files().stream().map(file -> file.keeping(labelled::containsKey)).toList());
    for (int file = 0; file < sums.files().size(); file++) {
      for (Row sum : sums.files().get(file).rows()) {
        List<ChartRow> parts = sums.partsOf(sum).stream().map(labelled::get).toList();
        if (parts.stream().allMatch(ChartRow::hasTime)) {
          totals.add(
              new ChartTotal(
                  data.labels().label(sum, file), parts, sums.ratioOf(sum).orElse(null)));
        }
      }
    }
    if (totals.isEmpty()) {
      throw new BadInputException(
          Message.of("Each total has a part with no time.")
              .then(
                  "%s gives the reasons, and %s leaves an operation out.",
                  Command.SHOW, Option.OP));
    }
    return Groups.by(totals, ChartTotal::title);
  }

  /** The rows that are parts of these totals, in the order of the data. */
  public static List<ChartRow> drawn(ChartData data, Map<String, List<ChartTotal>> totals) {
    return data.rows(
        totals.values().stream()
                .flatMap(List::stream)
                .flatMap(total -> total.parts().stream())
                .collect(Collectors.toSet())
            ::contains);
  }

  public double ns() {
    return sum.meanNs();
  }

  /**
   * The measured time, and any corrected ratio with its baseline, which need not be the same for
   * all.
   */
  public String printed() {
    return Units.time(ns())
        + (corrected == null ? "" : Axis.Categories.SEPARATOR + words(corrected));
  }

  public String name() {
    return sum.markedName(ChartRow.SERIES);
  }

  public List<String> tip() {
    List<String> lines = new ArrayList<>(List.of(name()));
    parts.forEach(part -> lines.add(part.operation() + ": " + AxisUnit.TIME.exact(part.meanNs())));
    lines.add("Total: " + AxisUnit.TIME.exact(ns()));
    if (corrected != null) {
      lines.add(words(corrected));
    }
    return lines;
  }

  private static String words(TotalResults.Ratio ratio) {
    return Caption.corrected(ratio.ratio()) + " to " + ratio.baseline();
  }

  private String title() {
    String payload = sum.name(Set.of(Dimension.PAYLOAD));
    return parts.stream().map(ChartRow::operation).collect(Collectors.joining(" + "))
        + (payload.isEmpty() ? "" : " · " + payload);
  }
}

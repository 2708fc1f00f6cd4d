package dev.pqbench.report.comparison;

import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Option;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.Overheads;
import dev.pqbench.pqc.CatalogGlossary;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** The overhead of combined KEMs in sentences: (both − one) / one, in sequence and in parallel. */
public final class OverheadNotes {
  private static final int MOST_SENTENCES = 21;

  private OverheadNotes() {}

  /** None unless the results have combined KEMs. */
  public static List<String> of(ResultFile file) {
    Map<String, List<Comparison>> byTask =
        Groups.by(Findings.quotable(Overheads.of(file).stream()), OverheadNotes::task);
    List<String> sentences = new ArrayList<>();
    byTask.forEach(
        (task, ways) ->
            sentences.add(
                task
                    + ": "
                    + ways.stream().map(OverheadNotes::overhead).collect(Collectors.joining(", "))
                    + "."));
    if (sentences.size() > MOST_SENTENCES) {
      sentences.subList(MOST_SENTENCES, sentences.size()).clear();
      sentences.add(Command.of("compare", Option.BASELINE, "NAME") + " has the other overheads.");
    }
    return sentences;
  }

  private static String task(Comparison one) {
    List<Algorithm> kems = Catalog.get(one.row().what().algorithm()).parts().subList(0, 2);
    Algorithm alone = Catalog.get(one.baseline().what().algorithm()).parts().get(0);
    return "Overhead of %s over %s alone, %s"
        .formatted(kems.get(0).name() + "+" + kems.get(1).name(), alone.name(), one.task());
  }

  private static String overhead(Comparison one) {
    Double low = one.low();
    Double high = one.high();
    return percent(Findings.ratio(one))
        + " in "
        + one.row().param(CatalogGlossary.KEMS)
        + (low == null || high == null ? "" : " (" + percent(low) + " to " + percent(high) + ")");
  }

  private static String percent(double ratio) {
    return String.format(Locale.ROOT, "%+,d%%", Math.round(100 * (ratio - 1)));
  }
}

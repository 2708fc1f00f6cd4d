package dev.pqbench.report.rows;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.results.Disturbance;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the reference work and the scheduler showed about the machine during a run. */
public final class MachineNotes {
  private static final String DISTURBED =
      "Other work disturbed %s of %s turns. The wait for a core, up to %s of a case's time, was taken out of the times.";

  private MachineNotes() {}

  static List<String> of(List<ResultFile> files) {
    List<String> notes = new ArrayList<>();
    for (ResultFile file : files) {
      String text =
          Names.join(" ", drift(file), disturbance(file.rows(), DISTURBED).orElse(""), heat(file));
      if (!text.isEmpty()) {
        notes.add((files.size() > 1 ? file.name() + " – " : "") + text);
      }
    }
    return notes;
  }

  static List<Message> advice(List<ResultFile> files) {
    return files.stream().allMatch(file -> drift(file).isEmpty())
        ? List.of()
        : List.of(
            Message.text(
                "A time's interval holds for its own run. Another run's time can lie outside it, so compare runs by their ratios."));
  }

  private static String drift(ResultFile file) {
    return file.rows().stream()
        .map(row -> row.timing().reference())
        .filter(Objects::nonNull)
        .map(ReferenceSummary::drift)
        .filter(Objects::nonNull)
        .max(Comparator.naturalOrder())
        .map(
            most ->
                "The machine's speed drifted by up to "
                    + Units.percent(most)
                    + " between a case's rounds.")
        .orElse("");
  }

  /**
   * A sentence on the rows' disturbed turns; empty if they have none.
   *
   * @param form takes their number, that of all turns, and the largest share of a time that is
   *     waiting
   */
  public static Optional<String> disturbance(List<Row> rows, String form) {
    List<Disturbance> all =
        rows.stream().flatMap(row -> Stream.ofNullable(row.timing().disturbance())).toList();
    long disturbed = all.stream().mapToLong(Disturbance::disturbedTurns).sum();
    double most = all.stream().mapToDouble(Disturbance::waitingShare).max().orElse(0);
    long turns = all.stream().mapToLong(Disturbance::turns).sum();
    return disturbed == 0
        ? Optional.empty()
        : Optional.of(form.formatted(disturbed, turns, Units.percent(most)));
  }

  private static String heat(ResultFile file) {
    return file.rows().stream()
        .flatMap(row -> Stream.ofNullable(row.secondary().get(SecondaryMetric.TEMPERATURE)))
        .map(SecondaryMetric::score)
        .max(Comparator.naturalOrder())
        .map(most -> "The processor was at up to " + Math.round(most) + " °C.")
        .orElse("");
  }
}

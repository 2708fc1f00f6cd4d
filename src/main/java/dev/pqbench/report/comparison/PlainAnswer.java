package dev.pqbench.report.comparison;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What results come to, in a few sentences.
 *
 * @param warnings what to know first, such as that the machine moved
 */
public record PlainAnswer(List<Message> warnings, List<String> sentences) {
  private static final int MOST_WARNINGS = 2;
  private static final int MOST_TIMES = 3;

  public static PlainAnswer of(List<ResultFile> files, ComparisonResults compared) {
    List<Message> warnings = new ArrayList<>();
    Stream.of(
            compared.shortfalls(),
            Message.texts(compared.differences()),
            Message.texts(compared.machineNotes()))
        .forEach(kind -> kind.stream().limit(MOST_WARNINGS).forEach(warnings::add));
    List<String> sentences = Findings.brief(compared.comparisons(), compared.options());
    List<NamedRow> measured =
        files.stream().flatMap(file -> NamedRow.measured(file).stream()).toList();
    if (measured.stream().anyMatch(one -> one.row().fromSmokeRun())) {
      warnings.add(
          Message.text(
              "A smoke run only proves that its cases work. It cannot tell which is faster."));
    } else if (sentences.isEmpty() && files.size() > 1) {
      sentences =
          List.of(
              "The others have no case in common with "
                  + files.get(0).name()
                  + ", which is the baseline, so nothing is compared.");
    } else if (sentences.isEmpty()) {
      sentences = times(measured, MOST_TIMES);
    }
    return new PlainAnswer(warnings, sentences);
  }

  /** Where no two cases can be compared, the findings are their times, up to {@code most}. */
  public static List<String> times(List<NamedRow> measured, int most) {
    List<String> sentences = new ArrayList<>();
    for (NamedRow one : measured) {
      Double mean = one.row().timing().meanNs();
      if (mean != null && !one.row().fromSmokeRun()) {
        String provider =
            one.row().glossary().buildsHoldBenchmarks() ? "" : one.row().providerInWords();
        sentences.add(
            one.name() + ": a call takes " + Names.join(" on ", Units.time(mean), provider) + ".");
      }
    }
    return sentences.size() <= most
        ? sentences
        : List.of("None of the " + sentences.size() + " cases has a rival to be compared with.");
  }

  public List<String> all() {
    return Stream.concat(Message.printed(warnings).stream(), sentences.stream()).toList();
  }
}

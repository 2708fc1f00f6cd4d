package dev.pqbench.charts.data;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.common.TimedName;
import dev.pqbench.common.Units;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The sentences that let a chart be quoted on its own. */
public final class Caption {
  private static final int MOST_NAMED = 12;
  private static final int LONGEST_NAME = 200;

  private Caption() {}

  /** What the whiskers mean, and for which cases there are none. */
  public static String intervals(ChartData data, List<ChartRow> drawn) {
    List<ChartRow> with = drawn.stream().filter(row -> row.time().hasInterval()).toList();
    if (with.isEmpty()) {
      return drawn.stream().allMatch(row -> Objects.equals(row.row().outcome().forks(), 1))
          ? "No confidence intervals: one fork gives none."
          : "No confidence intervals: the results state none.";
    }
    Map<String, List<ChartRow>> byLevel = Groups.by(with, Caption::level);
    List<String> levels = new ArrayList<>();
    byLevel.forEach(
        (level, rows) -> {
          List<String> files =
              rows.stream().map(row -> data.labels().fileName(row.file())).distinct().toList();
          levels.add(
              byLevel.size() == 1 || data.files().size() == 1
                  ? level
                  : level + " (" + list(files) + ")");
        });
    String without =
        with.size() == drawn.size()
            ? ""
            : "; none for " + Units.count(drawn.size() - with.size(), "case");
    return "Whiskers: %s confidence intervals%s.".formatted(String.join(" and ", levels), without)
        + (data.files().size() > 1
            ? " They hold for one run, and do not cover the machine's drift between runs."
            : "");
  }

  private static String level(ChartRow row) {
    Double level = row.row().timing().ciLevel();
    return level == null ? "unstated" : Units.exactPercent(level);
  }

  /** Where the results come from, and what is left out. */
  static List<String> provenance(ChartData data, List<ChartRow> drawn) {
    List<String> sentences = new ArrayList<>();
    sentences.add(
        leftOut(
            "Incomplete, with planned cases missing or rough",
            data.files().stream()
                .filter(file -> file.shortfall() != null)
                .map(ResultFile::name)
                .toList()));
    List<String> shared = data.labels().shared();
    if (!shared.isEmpty()) {
      sentences.add("All cases: " + list(shared) + ".");
    }
    Map<Integer, List<ChartRow>> byFile = new TreeMap<>(Groups.by(drawn, ChartRow::file));
    if (data.options().kind() == ChartKind.TREND) {
      sentences.add(origin(Units.count(byFile.size(), "run"), drawn));
    } else {
      byFile.forEach((file, rows) -> sentences.add(origin(fileName(data, file), rows)));
    }
    List<ChartRow> warned = drawn.stream().filter(ChartRow::warned).toList();
    if (!warned.isEmpty()) {
      sentences.add(warnings(data, warned));
    }
    Groups.by(data.all().stream().filter(row -> !row.hasTime()).toList(), Caption::reason)
        .forEach(
            (why, rows) -> sentences.add(leftOut("No figure (" + why + ")", names(data, rows))));
    return sentences;
  }

  /** Names the rows that a kind of chart cannot show; nothing if it shows all. */
  public static String notDrawn(String why, ChartData data, List<ChartRow> drawn) {
    Set<ChartRow> shown = new HashSet<>(drawn);
    return leftOut(why, names(data, data.rows(row -> !shown.contains(row))));
  }

  /** Where all cases of an algorithm are meant, its name is given once in place of theirs. */
  private static List<String> names(ChartData data, List<ChartRow> meant) {
    Set<String> partly =
        data.all().stream()
            .filter(row -> !meant.contains(row))
            .map(row -> row.name(ChartRow.SERIES))
            .collect(Collectors.toSet());
    return meant.stream()
        .map(
            row ->
                row.name(
                    partly.contains(row.name(ChartRow.SERIES))
                        ? Dimension.allBut()
                        : ChartRow.SERIES))
        .distinct()
        .toList();
  }

  /** Every different warning, and the cases that have it unless all marked ones do. */
  private static String warnings(ChartData data, List<ChartRow> warned) {
    Map<String, List<ChartRow>> byWarning = new LinkedHashMap<>();
    warned.forEach(
        row ->
            row.warnings()
                .forEach(
                    note -> byWarning.computeIfAbsent(note, unused -> new ArrayList<>()).add(row)));
    List<String> each = new ArrayList<>();
    byWarning.forEach(
        (note, rows) ->
            each.add(
                list(List.of(note))
                    + (rows.size() == warned.size()
                        ? ""
                        : " (" + Names.some(names(data, rows), 2) + ")")));
    String more = each.size() > MOST_NAMED ? "; and " + (each.size() - MOST_NAMED) + " more" : "";
    String sentence =
        "† %s measured with a warning: %s%s"
            .formatted(
                Units.count(warned.size(), "case"),
                String.join("; ", each.subList(0, Math.min(each.size(), MOST_NAMED))),
                more);
    return sentence.endsWith(".") ? sentence : sentence + ".";
  }

  /** Stands beside a measured value. */
  public static String corrected(double ratio) {
    return "corrected " + AxisUnit.RATIO.format(ratio);
  }

  public static String leftOut(String why, List<String> names) {
    return names.isEmpty() ? "" : why + ": " + list(names) + ".";
  }

  public static String list(Collection<String> names) {
    return Names.some(
        names.stream()
            .map(n -> n.length() > LONGEST_NAME ? n.substring(0, LONGEST_NAME) + "…" : n)
            .toList(),
        MOST_NAMED);
  }

  private static String reason(ChartRow row) {
    Status status = row.row().outcome().status();
    return status.hasFigures() ? "no usable time" : status.id();
  }

  private static String fileName(ChartData data, int file) {
    String name = list(List.of(data.files().get(file).name()));
    String label = data.labels().fileName(file);
    Optional<TimedName> timed = TimedName.parse(name);
    // The window's name for a run has the time of day, which means nothing in a document.
    if (label.isEmpty() && timed.filter(TimedName::endsInTimeOfDay).isPresent()) {
      return "one run";
    }
    return name.startsWith(label) || timed.filter(run -> run.time().equals(label)).isPresent()
        ? name
        : label + " (" + name + ")";
  }

  private static String origin(String from, List<ChartRow> rows) {
    List<String> facts = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    for (Dimension part : ChartLabels.ENVIRONMENT) {
      String name = part == Dimension.JVM ? part.title() : Names.id(part);
      List<String> values =
          rows.stream()
              .map(row -> ChartLabels.environment(row.row(), part))
              .filter(v -> !v.isEmpty())
              .distinct()
              .toList();
      if (values.isEmpty()) {
        unknown.add(name);
      } else {
        facts.add(name + " " + list(values));
      }
    }
    if (!unknown.isEmpty()) {
      facts.add(list(unknown) + " not recorded");
    }
    List<String> settings = JvmSettings.inWords(rows.stream().map(ChartRow::row));
    if (!settings.isEmpty()) {
      facts.add(list(settings));
    }
    List<Integer> forks =
        rows.stream().map(row -> row.row().outcome().forks()).filter(Objects::nonNull).toList();
    if (!forks.isEmpty()) {
      int least = Collections.min(forks);
      int most = Collections.max(forks);
      facts.add((least == most ? "" : least + " to ") + Units.count(most, "fork") + " a case");
    }
    return "From " + from + ": " + String.join("; ", facts) + ".";
  }
}

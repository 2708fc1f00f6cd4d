package dev.pqbench.report.comparison;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Change;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparison;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.profile.CallTree;
import dev.pqbench.results.profile.MethodChange;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.ProfileDiff;
import dev.pqbench.results.profile.ProfiledCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The methods behind a change, from the profiles of its two sides.
 *
 * @param profiled whether both sides have a recording; if not, there are no methods
 * @param time the likeliest cause first; none unless the time differs
 * @param allocation likewise
 */
public record Explanation(
    Change change, boolean profiled, List<MethodChange> time, List<MethodChange> allocation) {
  /** What the figures of methods are. */
  static final String METHOD =
      "A method's figures are estimates: its share of the samples, with all that it calls, of the case's figure for one call.";

  private static final double NEARLY_ALL = 0.95;

  /** With the recordings that the files have. {@code reader} reads one. */
  public static Explanation of(
      Change change, List<ResultFile> files, Function<Path, Profile> reader) {
    Comparison one = change.time();
    List<Path> recordings =
        Stream.of(one.baseline(), one.row())
            .flatMap(row -> recording(files, row).stream())
            .toList();
    if (recordings.size() < 2) {
      return new Explanation(change, false, List.of(), List.of());
    }
    Profile before = reader.apply(recordings.get(0));
    Profile after = reader.apply(recordings.get(1));
    return new Explanation(
        change,
        true,
        methods(one, Metric.MEAN, before.time(), after.time()),
        methods(change.allocation(), Metric.ALLOCATION, before.allocation(), after.allocation()));
  }

  private static Optional<Path> recording(List<ResultFile> files, Row row) {
    return ResultFile.holding(files, row).flatMap(file -> ProfiledCase.recordingOf(file, row));
  }

  /**
   * The machine's part in the ratio is no method's. The samples of a cold case are of warm calls.
   */
  private static List<MethodChange> methods(
      Comparison one, Metric metric, CallTree before, CallTree after) {
    if (!one.verdict().differs() || one.row().what().ranCold()) {
      return List.of();
    }
    double figure = Objects.requireNonNull(metric.positive(one.baseline()));
    return ProfileDiff.between(
        new ProfileDiff.Side(before, figure),
        new ProfileDiff.Side(after, figure * Findings.ratio(one)),
        metric);
  }

  /** Such as "63 µs more under Text.tidy"; empty if no method stands out. */
  String cause(Metric metric, Markup markup) {
    boolean ofBytes = metric == Metric.ALLOCATION;
    return (ofBytes ? allocation : time)
        .stream()
            .findFirst()
            .map(one -> words(one, ofBytes ? metric : Metric.MEAN, markup))
            .orElse("");
  }

  /** A line for each method whose time has changed, and one on allocation. */
  List<String> lines(Markup markup) {
    List<String> lines = new ArrayList<>();
    for (MethodChange one : time) {
      boolean isAll =
          one.kind() == MethodChange.Kind.PART_OF_CAUSE
              && one.change() / time.get(0).change() >= NEARLY_ALL;
      lines.add(
          (isAll
                  ? "Nearly all of that under " + markup.code(one.method().name())
                  : words(one, Metric.MEAN, markup))
              + ".");
    }
    if (profiled && time.isEmpty() && change.time().verdict().differs()) {
      lines.add(
          change.time().row().what().ranCold()
              ? "A first call is too short to sample, so no method is named."
              : "No method stands out: the change is spread over many, or is too small for the samples.");
    }
    lines.add(allocationInWords(markup));
    return lines;
  }

  /** The verdict, its likeliest cause and the allocation, as sentences above the {@link #table}. */
  public String inWords() {
    List<String> lines = lines(Markup.PLAIN);
    return Names.join(
        " ",
        Verdicts.sentence(change.time(), CompareOptions.DEFAULT.tolerance()),
        time.isEmpty() ? "" : "The likeliest cause:",
        lines.get(0),
        lines.size() > 1 ? lines.get(lines.size() - 1) : "");
  }

  private String allocationInWords(Markup markup) {
    Comparison bytes = change.allocation();
    if (bytes.ratio() == null) {
      return "Allocation was not measured.";
    }
    double before = Objects.requireNonNull(bytes.baseline().resources().allocBytesPerOp());
    double after = Objects.requireNonNull(bytes.row().resources().allocBytesPerOp());
    String span = "from %s to %s a call".formatted(Units.bytes(before), Units.bytes(after));
    return switch (bytes.verdict()) {
      case SAME -> "Allocation is the same, at " + Units.bytes(after) + " a call.";
      case INCONCLUSIVE -> "Allocation went " + span + ", which may be noise.";
      case SLOWER, FASTER ->
          Names.join(
                  "; ",
                  "Allocation " + (after > before ? "rose " : "fell ") + span,
                  cause(Metric.ALLOCATION, markup))
              + ".";
    };
  }

  /** Those of the time or, where only that differs, of the allocation. */
  public List<MethodChange> methods() {
    return change.time().verdict().differs() ? time : allocation;
  }

  /** The {@link #methods}, with their figures on each side. */
  public Table table() {
    Metric metric = change.time().verdict().differs() ? Metric.MEAN : Metric.ALLOCATION;
    return new TableBuilder<>(methods())
        .text(
            "Method",
            one ->
                switch (one.kind()) {
                  case ITSELF -> one.method().name() + " itself";
                  case PART_OF_CAUSE -> "of that, " + one.method().name();
                  case OWN, LIBRARY -> one.method().name();
                })
        .number("Change", MethodChange::change, amount -> Units.signed(amount, metric::format))
        .add(
            Column.metric(
                change.time().baselineLabel(),
                metric,
                one -> one.before() == 0 ? null : one.before()))
        .add(
            Column.metric(
                change.time().label(), metric, one -> one.after() == 0 ? null : one.after()))
        .text("Package", one -> one.method().place())
        .build(List.of(METHOD))
        .titled("Methods that changed");
  }

  private static String words(MethodChange one, Metric metric, Markup markup) {
    String name = markup.code(one.method().name());
    return "%s %s %s"
        .formatted(
            metric.format(Math.abs(one.change())),
            one.kind() == MethodChange.Kind.PART_OF_CAUSE
                ? "of that"
                : one.change() > 0 ? "more" : "less",
            one.kind() == MethodChange.Kind.ITSELF ? "in " + name + " itself" : "under " + name);
  }
}

package dev.pqbench.report.profile;

import dev.pqbench.common.Units;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.GcFigure;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import dev.pqbench.results.profile.CallTree;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.ProfiledCase;
import dev.pqbench.results.profile.StackFrame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where one case, or two side by side, spend their time and allocate. */
public final class ProfileTables {
  /** Smaller shares are a few samples, and mostly chance. */
  private static final double LEAST_SHARE = 0.005;

  static final List<String> LETTERS = List.of("A", "B");

  /** A table, and the method of each of its rows. */
  public record Listing(Table table, List<StackFrame> methods) {
    /** Only the rows whose method matches a search. */
    public Listing matching(String sought) {
      List<Integer> kept =
          table.positions().stream().filter(at -> methods.get(at).matches(sought)).toList();
      return new Listing(
          Table.of(kept, table.columns(), table.notes()).titled(table.title()),
          kept.stream().map(methods::get).toList());
    }
  }

  private record Side(Map<List<StackFrame>, Double> shares, @Nullable Double perCall) {
    double share(List<StackFrame> frames) {
      return shares.getOrDefault(frames, 0.0);
    }

    /** The share of the row's own figure. */
    @Nullable Double amount(List<StackFrame> frames) {
      return perCall == null ? null : perCall * share(frames);
    }
  }

  private ProfileTables() {}

  /** The lists run in parallel, and have one or two items. */
  public static Listing hotMethods(List<ProfiledCase> cases, List<Profile> profiles, int most) {
    String note =
        "The share of the samples in the method itself (%s). Times are estimates: that share of the case's mean."
            .formatted(samples(profiles, Profile::time));
    return table(
        cases,
        profiles.stream().map(Profile::hotMethods).toList(),
        Metric.MEAN,
        most,
        "Hot methods",
        note);
  }

  public static Listing allocationSites(
      List<ProfiledCase> cases, List<Profile> profiles, int most) {
    String note =
        "The share of the sampled bytes (%s). Sizes are estimates: that share of the case's allocation per call."
            .formatted(samples(profiles, Profile::allocation));
    List<Map<List<StackFrame>, Double>> shares =
        profiles.stream().map(Profile::allocationSites).toList();
    return table(cases, shares, Metric.ALLOCATION, most, "Allocation sites", note);
  }

  /** A case's time and hottest method. */
  public static String timeInWords(ProfiledCase one, Profile profile) {
    return one.name()
        + Optional.ofNullable(one.row().timing().meanNs())
            .map(ns -> " takes " + Units.time(ns))
            .orElse("")
        + profile.hotMethods().entrySet().stream()
            .findFirst()
            .map(
                top ->
                    ", with %s in %s."
                        .formatted(Units.percent(top.getValue()), top.getKey().get(0).name()))
            .orElse(".");
  }

  /** What a case allocates, and what the gc profiler found. */
  public static String memoryInWords(ProfiledCase one) {
    Function<GcFigure, Optional<Double>> gc = figure -> Optional.ofNullable(figure.of(one.row()));
    return one.name()
        + Optional.ofNullable(one.row().resources().allocBytesPerOp())
            .map(bytes -> " allocates " + Units.bytes(bytes) + " a call")
            .orElse(" has no figure for allocation")
        + gc.apply(GcFigure.ALLOCATION_RATE)
            .map(rate -> ", or " + Units.number(rate) + " MB/s")
            .orElse("")
        + gc.apply(GcFigure.COUNT)
            .map(
                count ->
                    ". The collector ran %s in a fork, for %s in all."
                        .formatted(
                            Units.count(Math.round(count), "time"),
                            Units.time(1e6 * gc.apply(GcFigure.TIME).orElse(0.0))))
            .orElse(".");
  }

  private static String samples(List<Profile> profiles, Function<Profile, CallTree> tree) {
    return profiles.stream()
        .map(one -> Units.count(tree.apply(one).samples(), "sample"))
        .collect(Collectors.joining(" and "));
  }

  private static Listing table(
      List<ProfiledCase> cases,
      List<Map<List<StackFrame>, Double>> shares,
      Metric metric,
      int most,
      String title,
      String note) {
    List<Side> sides =
        IntStream.range(0, cases.size())
            .mapToObj(i -> new Side(shares.get(i), perCall(cases.get(i).row(), metric)))
            .toList();
    ToDoubleFunction<List<StackFrame>> largest =
        frames -> sides.stream().mapToDouble(side -> side.share(frames)).max().orElseThrow();
    List<List<StackFrame>> rows =
        shares.stream()
            .flatMap(one -> one.keySet().stream())
            .distinct()
            .filter(frames -> largest.applyAsDouble(frames) >= LEAST_SHARE)
            .sorted(Comparator.comparingDouble(largest).reversed())
            .limit(most)
            .toList();
    TableBuilder<List<StackFrame>> table =
        new TableBuilder<>(rows)
            .text("Method", frames -> frames.get(0).name())
            .text("Type", frames -> frames.size() > 1 ? frames.get(1).name() : "");
    for (int i = 0; i < sides.size(); i++) {
      Side side = sides.get(i);
      String letter = sides.size() > 1 ? LETTERS.get(i) : "";
      table
          .number(
              letter.isEmpty() ? "Share" : letter,
              frames -> side.shares().get(frames),
              Units::percent)
          .add(
              Column.metric(
                  letter.isEmpty() ? "Per call" : letter + " per call",
                  metric,
                  frames -> side.share(frames) == 0 ? null : side.amount(frames)));
    }
    if (sides.size() > 1 && sides.stream().allMatch(side -> side.perCall() != null)) {
      table.number(
          "B − A",
          frames ->
              Objects.requireNonNull(sides.get(1).amount(frames))
                  - Objects.requireNonNull(sides.get(0).amount(frames)),
          difference -> Units.signed(difference, metric::format));
    }
    List<String> notes = new ArrayList<>(List.of(note));
    if (sides.size() > 1) {
      notes.add(0, "A is %s, and B is %s.".formatted(cases.get(0).name(), cases.get(1).name()));
    }
    return new Listing(
        table.text("Package", frames -> frames.get(0).place()).build(notes).titled(title),
        rows.stream().map(frames -> frames.get(0)).toList());
  }

  /** The samples of a cold case are of warm calls. */
  private static @Nullable Double perCall(Row row, Metric metric) {
    return row.what().ranCold() ? null : metric.positive(row);
  }
}

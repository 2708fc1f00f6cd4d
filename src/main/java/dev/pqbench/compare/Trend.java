package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.compare.ComparedFile.Member;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Timing;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Student;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Each case over a series of runs.
 *
 * @param runs in the order of their starts if all are run folders, and otherwise as given
 * @param cases those that have a time in two runs or more
 */
public record Trend(List<ResultFile> runs, List<List<Point>> cases) {
  /**
   * A case in one run.
   *
   * @param run its position in {@link Trend#runs}
   * @param ns its time; if {@code corrected}, at a speed of the machine that is common to the runs
   *     of this case with the same CPU and reference
   * @param interval of 95%; null from one fork
   * @param otherSettings whether the collector or the JVM flags differ from those of the run before
   *     it
   * @param change against the last run before it that has the case; null for the first
   */
  public record Point(
      int run,
      Row row,
      double ns,
      @Nullable Interval interval,
      boolean corrected,
      boolean otherSettings,
      @Nullable Comparison change) {
    /** Whether it is shown to differ from the run before it. */
    public boolean isStep() {
      return change != null && change.verdict().differs();
    }
  }

  /**
   * All changes are tested together, so that a long history does not raise the chance of a false
   * step.
   */
  public static Trend of(List<ResultFile> given) {
    List<ResultFile> runs = inOrder(given);
    Comparer comparer = new Comparer(runs, CompareOptions.DEFAULT);
    List<ComparedFile> files = comparer.files();
    List<List<Member>> series = series(files);
    List<ComparedPair> pairs = new ArrayList<>();
    for (List<Member> members : series) {
      for (int at = 1; at < members.size(); at++) {
        pairs.add(new ComparedPair(members.get(at), members.get(at - 1)));
      }
    }
    Iterator<Comparison> changes = comparer.judge(pairs).iterator();
    List<List<Point>> cases = new ArrayList<>();
    for (List<Member> members : series) {
      List<Point> points = new ArrayList<>();
      for (Member member : members) {
        Comparison change = points.isEmpty() ? null : changes.next();
        boolean otherSettings =
            change != null
                && !HiddenDifferences.inSettings(
                        new ComparedPair(member, members.get(points.size() - 1)))
                    .isEmpty();
        points.add(
            point(files.indexOf(member.file()), member.row(), members, otherSettings, change));
      }
      cases.add(points);
    }
    return new Trend(runs, cases);
  }

  /** What to call a run: its label, or else its file's name. */
  public String name(int run) {
    return runs.get(run).rows().stream()
        .map(row -> row.outcome().label())
        .filter(Objects::nonNull)
        .findFirst()
        .or(
            () ->
                Optional.ofNullable(runs.get(run).run()).map(info -> info.plan().request().label()))
        .orElse(runs.get(run).name());
  }

  private static List<ResultFile> inOrder(List<ResultFile> given) {
    return given.stream().anyMatch(file -> file.run() == null)
        ? given
        : given.stream()
            .sorted(Comparator.comparing(file -> Objects.requireNonNull(file.run()).started()))
            .toList();
  }

  /** A provider or JVM that changes from run to run is the history, unless one run has several. */
  private static List<List<Member>> series(List<ComparedFile> files) {
    Set<Dimension> key = new HashSet<>(Dimension.CASE);
    for (Dimension part : List.of(Dimension.PROVIDER, Dimension.JVM)) {
      if (files.stream().anyMatch(file -> file.labeller().varies(part))) {
        key.add(part);
      }
    }
    List<Member> timed =
        files.stream()
            .flatMap(file -> file.members().stream())
            .filter(member -> Metric.MEAN.positive(member.row()) != null)
            .toList();
    return Groups.by(timed, member -> Dimension.key(member.row(), key::contains)).values().stream()
        .map(all -> Groups.by(all, Member::file).values().stream().map(own -> own.get(0)).toList())
        .filter(members -> members.size() > 1)
        .toList();
  }

  private static Point point(
      int run, Row row, List<Member> series, boolean otherSettings, @Nullable Comparison change) {
    List<Row> alike =
        series.stream()
            .map(Member::row)
            .filter(other -> MachineSpeed.obstacle(List.of(row, other)).isEmpty())
            .toList();
    if (alike.size() < 2) {
      Timing timing = row.timing();
      Interval measured =
          timing.ciLowNs() == null || timing.ciHighNs() == null
              ? null
              : new Interval(timing.ciLowNs(), timing.ciHighNs());
      return new Point(
          run,
          row,
          Objects.requireNonNull(timing.meanNs()),
          measured,
          false,
          otherSettings,
          change);
    }
    MachineSpeed speed = MachineSpeed.commonTo(alike).orElseThrow();
    Student mean = RatioEstimate.correctedMean(row);
    Interval interval =
        mean == null ? null : mean.minus(speed.logSlowdown(row)).around(Interval.ALPHA).exp();
    return new Point(run, row, speed.meanNs(row), interval, true, otherSettings, change);
  }
}

package dev.pqbench.studies.advice;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** A timeline of how long each algorithm must stay secure, and from which year it is exposed. */
public final class ExposureChart {
  private static final int MOST_STEPS = 7;
  private static final int PITCH = 24;
  private static final double HALF_BAR = 0.32;

  private final MigrationTimeline timeline;
  private final Theme theme;
  private final int step;

  private ExposureChart(MigrationTimeline timeline, Theme theme) {
    this.timeline = timeline;
    this.theme = theme;
    int years = timeline.end() - timeline.now();
    step =
        IntStream.of(1, 2, 3, 5, 10, 20)
            .filter(n -> years <= n * MOST_STEPS)
            .findFirst()
            .orElse(50);
  }

  /** For advice whose requirements have a migration timeline. */
  public static Chart of(Advice advice, Theme theme) {
    MigrationTimeline timeline = Objects.requireNonNull(advice.requirements().timeline());
    ExposureChart chart = new ExposureChart(timeline, theme);
    List<Panel.Key> legend =
        List.of(
            Panel.Key.swatch("In use until " + timeline.migrated(), chart.inUse()),
            Panel.Key.swatch("Must stay secret until " + timeline.secretUntil(), chart.secret()),
            Panel.Key.swatch("Exposed", chart.exposed()),
            new Panel.Key(
                "Quantum computer, assumed in " + timeline.quantumYear(), chart.arrival(0)));
    return new Chart(
        "Quantum exposure",
        "",
        List.of(chart.panel(advice.exposures())),
        1,
        legend,
        List.of(
            "Each row supposes that the algorithm stays in use until the migration ends.",
            "The years are assumptions, not measurements or forecasts."),
        theme);
  }

  private Panel panel(List<Exposure> exposures) {
    // The years are an axis of names, because an axis of values would start at zero.
    List<Integer> years =
        IntStream.iterate(timeline.now(), year -> year < timeline.end() + step, year -> year + step)
            .boxed()
            .toList();
    Axis.Categories columns =
        new Axis.Categories(years.stream().map(String::valueOf).toList(), List.of(), PITCH);
    var rows = Axis.Categories.of(exposures, ExposureChart::name, ExposureChart::outcome, PITCH);
    Panel.Builder panel = new Panel.Builder(columns, rows);
    for (int year : years) {
      panel.line(Mark.Form.LINE, theme.grid(), x(year), 0, x(year), rows.max());
    }
    for (int i = 0; i < exposures.size(); i++) {
      Exposure one = exposures.get(i);
      double y = rows.row(i);
      panel.add(bar(secret(), timeline.migrated(), one.neededUntil(), y));
      panel.add(bar(inUse(), timeline.now(), timeline.migrated(), y));
      Integer from = one.exposedFrom();
      if (from != null) {
        panel.add(bar(exposed(), from, one.neededUntil(), y));
      }
      panel.tip(x(timeline.now()), y, List.of(name(one), one.threat().words(), one.outcome()));
    }
    panel.add(arrival(rows.max()));
    return panel.build("");
  }

  private static String name(Exposure one) {
    UseCase useCase = one.job();
    return one.name() + (useCase == null ? "" : ", " + useCase.title().toLowerCase(Locale.ROOT));
  }

  private static String outcome(Exposure one) {
    return one.exposedFrom() == null && one.threat() != Exposure.Threat.SHOR
        ? one.threat().words()
        : one.outcome() + Axis.Categories.SEPARATOR + "(" + one.threat().words() + ")";
  }

  private Mark arrival(double height) {
    double x = x(Math.max(timeline.now(), timeline.quantumYear()));
    return Mark.segment(Mark.Form.DASHED, theme.ink(), x, 0, x, height);
  }

  private Mark bar(Color colour, int from, int to, double y) {
    return Mark.bar(colour, x(from), x(to), y, HALF_BAR);
  }

  private double x(int year) {
    return (double) (year - timeline.now()) / step + 0.5;
  }

  private Color inUse() {
    return theme.series(0);
  }

  private Color secret() {
    return theme.tint(inUse(), 0.35);
  }

  private Color exposed() {
    return theme.series(1);
  }
}

package dev.pqbench.studies.shor;

import dev.pqbench.charts.Scale;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.AxisUnit;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Units;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The outcomes of Shor's circuit, and how it and its simulation grow. */
public final class ShorCharts {
  private static final int FEWEST_BITS = 4;

  /** Outcomes below this share of the highest peak could not be seen. */
  private static final double LEAST_VISIBLE = 0.003;

  private ShorCharts() {}

  public static Chart outcomes(ShorRun run, Theme theme) {
    Mark exact = Mark.style(Mark.Form.LINE, theme.series(0));
    Mark measured = dot(theme);
    return new Chart(
        "Outcomes of Shor's circuit",
        "",
        factorings(run).stream().map(one -> peaks(one, exact, measured)).toList(),
        2,
        List.of(
            new Panel.Key("Theory, for the order that was found", exact),
            new Panel.Key("Measured in the simulation", measured)),
        List.of(
            "The peaks lie at the multiples of 1/order, which is how one outcome reveals the order.",
            "A dot is an outcome of a shot, at the probability that the simulated amplitudes gave it. Seed "
                + run.seed()
                + "."),
        theme);
  }

  public static Chart growth(ShorRun run, Theme theme) {
    List<Factoring> simulated = factorings(run);
    return new Chart(
        "Growth of Shor's circuit and of its simulation",
        "",
        List.of(
            counted("Qubits", AxisUnit.COUNT, CircuitSize::qubits, simulated, theme),
            counted("Gates", AxisUnit.NUMBER, CircuitSize::gates, simulated, theme),
            counted("State vector", AxisUnit.BYTES, CircuitSize::stateBytes, simulated, theme),
            panel(
                "Time of an attempt",
                AxisUnit.TIME,
                List.of(),
                simulated,
                one -> (double) one.nanos() / one.attempts().size(),
                theme)),
        2,
        List.of(new Panel.Key("Counted", line(theme)), new Panel.Key("Simulated", dot(theme))),
        List.of(
            "Each bit of N adds two qubits, and so takes four times the memory to simulate.",
            "A quantum computer's time would follow the gates, which grow as a power of the bits."),
        theme);
  }

  private static List<Factoring> factorings(ShorRun run) {
    if (run.factorings().isEmpty()) {
      throw new BadInputException(
          "No circuit ran, so there is nothing to draw. Name an odd number with two prime factors, such as 15.");
    }
    return run.factorings();
  }

  private static Panel peaks(Factoring one, Mark exact, Mark measured) {
    int order = one.last().order();
    double highest = 100 * Shot.exactProbability(0, one.outcomes(), order);
    Panel.Builder panel =
        new Panel.Builder(
            new Axis.Values("Outcome / " + one.outcomes(), AxisUnit.NUMBER, false, -0.03, 1),
            new Axis.Values("Probability", AxisUnit.PERCENT, false, 0, highest * 1.08));
    for (int outcome = 0; outcome < one.outcomes(); outcome++) {
      double percent = 100 * Shot.exactProbability(outcome, one.outcomes(), order);
      double x = (double) outcome / one.outcomes();
      if (percent > LEAST_VISIBLE * highest) {
        panel.add(exact.through(List.of(new Mark.Point(x, 0), new Mark.Point(x, percent))));
      }
    }
    List<Shot> shots =
        Stream.concat(
                one.attempts().stream()
                    .filter(attempt -> attempt.base() == one.last().base())
                    .map(Attempt::shot),
                one.repeats().stream())
            .toList();
    for (List<Shot> same : Groups.by(shots, Shot::outcome).values()) {
      Shot shot = same.get(0);
      Mark.Point at =
          new Mark.Point((double) shot.outcome() / one.outcomes(), 100 * shot.probability());
      panel.add(measured.through(List.of(at)));
      panel.tip(
          at.x(),
          at.y(),
          List.of(
              "Outcome " + shot.outcome(),
              "Probability: " + Units.percent(shot.probability()),
              "Shots: " + same.size()));
    }
    return panel.build(
        "N = %d, base %d, order %d: %s"
            .formatted(one.number(), one.last().base(), order, Units.count(shots.size(), "shot")));
  }

  private static Panel counted(
      String name,
      AxisUnit unit,
      ToDoubleFunction<CircuitSize> count,
      List<Factoring> simulated,
      Theme theme) {
    List<Mark.Point> line =
        IntStream.rangeClosed(FEWEST_BITS, ShorRun.MOST_BITS)
            .mapToObj(bits -> new Mark.Point(bits, count.applyAsDouble(CircuitSize.of(bits))))
            .toList();
    return panel(name, unit, line, simulated, one -> count.applyAsDouble(one.circuit()), theme);
  }

  private static Panel panel(
      String name,
      AxisUnit unit,
      List<Mark.Point> line,
      List<Factoring> simulated,
      ToDoubleFunction<Factoring> value,
      Theme theme) {
    List<Double> values =
        Stream.concat(
                line.stream().map(Mark.Point::y), simulated.stream().map(value::applyAsDouble))
            .toList();
    Panel.Builder panel =
        new Panel.Builder(
            new Axis.Values(
                "Bits of N", AxisUnit.COUNT, false, FEWEST_BITS - 0.5, ShorRun.MOST_BITS + 0.5),
            Axis.Values.covering(name, unit, Scale.AUTO, values));
    panel.add(line(theme).through(line));
    for (Factoring one : simulated) {
      Mark.Point at = new Mark.Point(one.circuit().bits(), value.applyAsDouble(one));
      panel.add(dot(theme).through(List.of(at)));
      panel.tip(at.x(), at.y(), List.of("N = " + one.number(), name + ": " + unit.format(at.y())));
    }
    return panel.build(name);
  }

  private static Mark line(Theme theme) {
    return Mark.style(Mark.Form.DASHED, theme.series(0));
  }

  private static Mark dot(Theme theme) {
    return Mark.dot(theme.series(1), Mark.Symbol.CIRCLE, 0, 0);
  }
}

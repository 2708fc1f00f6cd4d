package dev.pqbench.studies.forecast;

import dev.pqbench.common.Units;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.Tone;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How well a forecast's models predict what they did not see. */
public final class AccuracyTables {
  private interface Score {
    @Nullable Validation of(FittedSweep model, Metric metric);
  }

  private AccuracyTables() {}

  public static Table heldOutSizes(Forecast forecast) {
    TableBuilder<FittedSweep> table =
        models(forecast, one -> true)
            .text("Measured sizes", one -> one.time().sizes().size() + ": " + one.time().range());
    for (Metric metric : Forecast.SHOWN) {
      // The first of its columns names the metric, and a constant cost has no R².
      boolean varies =
          forecast.models().stream()
              .map(one -> one.heldOut(metric))
              .anyMatch(score -> score != null && score.rSquared() != null);
      table
          .about(
              one -> one.heldOut(metric),
              scores ->
                  scores
                      .number(name(metric) + " R²", Validation::rSquared, AccuracyTables::rSquared)
                      .number(
                          varies ? "MAE" : name(metric) + " MAE",
                          Validation::meanAbsoluteError,
                          metric::format)
                      .number("Error", Validation::meanRelativeError, Units::percent))
          .toned(one -> one.fitsPoorly(metric) ? Tone.WARNING : Tone.PLAIN);
    }
    List<String> notes =
        new ArrayList<>(
            forecast.lines().isEmpty() ? List.of() : overall(forecast, FittedSweep::heldOut));
    notes.add("Cross-validated: each measured size is predicted by a model of the other sizes.");
    notes.add(
        "R² is of the logarithms; it is low or empty where the cost hardly depends on the size.");
    notes.add(
        "MAE is the mean absolute error, which the largest size dominates. Error is the mean relative error.");
    return table.build(notes).titled("Errors on held-out sizes");
  }

  /** Has no rows unless two algorithms share an operation. */
  public static Table unseenAlgorithms(Forecast forecast) {
    TableBuilder<FittedSweep> table = models(forecast, one -> one.unseen(Metric.MEAN) != null);
    for (Metric metric : Forecast.SHOWN) {
      String title = name(metric) + " error, unseen";
      table.about(
          one -> one.unseen(metric),
          scores -> scores.number(title, Validation::meanRelativeError, Units::percent));
    }
    List<String> notes = new ArrayList<>(overall(forecast, FittedSweep::unseen));
    notes.add(
        "Unseen: the model had no row of that algorithm. The line then takes the geometric mean of the other algorithms.");
    notes.add("This tests the model. No forecast above rests on it.");
    return table.build(notes).titled("Errors on algorithms that the model never saw");
  }

  /** A sentence for each metric: the mean error of each kind of model, and which is worse. */
  private static List<String> overall(Forecast forecast, Score score) {
    List<String> sentences = new ArrayList<>();
    for (Metric metric : Forecast.SHOWN) {
      Validation own =
          Validation.pooled(forecast.models().stream().map(one -> score.of(one, metric)));
      Validation lines =
          Validation.pooled(forecast.lines().stream().map(one -> score.of(one, metric)));
      if (own.sizes().isEmpty()) {
        continue;
      }
      String error =
          "%s: the %s misses by %s on average"
              .formatted(Forecast.name(metric), forecast.model().noun(), inWords(own));
      sentences.add(
          lines.sizes().isEmpty()
              ? error + "."
              : "%s, and the line by %s. The %s is worse."
                  .formatted(
                      error,
                      inWords(lines),
                      own.meanRelativeError() > lines.meanRelativeError() ? "network" : "line"));
    }
    return sentences;
  }

  private static String inWords(Validation score) {
    Double rSquared = score.rSquared();
    return Units.percent(score.meanRelativeError())
        + (rSquared == null ? "" : " (R² " + rSquared(rSquared) + ")");
  }

  /** Each network's row has the line's below it. */
  private static TableBuilder<FittedSweep> models(
      Forecast forecast, Predicate<FittedSweep> wanted) {
    List<FittedSweep> rows =
        IntStream.range(0, forecast.models().size())
            .boxed()
            .flatMap(
                i ->
                    Stream.concat(
                        Stream.of(forecast.models().get(i)),
                        forecast.lines().stream().skip(i).limit(1)))
            .filter(wanted)
            .toList();
    return ForecastTables.cases(rows, FittedSweep::sweep)
        .text("Model", one -> forecast.lines().isEmpty() ? "" : one.model().noun());
  }

  private static String name(Metric metric) {
    return metric == Metric.RETAINED ? "Heap" : metric.heading().replace("/op", "");
  }

  /** Four decimals, since a sweep over orders of magnitude easily reaches 0.99. */
  private static String rSquared(double rSquared) {
    return String.format(Locale.ROOT, rSquared < 0 ? "%.1f" : "%.4f", rSquared);
  }
}

package dev.pqbench.analysis.forecast;

import dev.pqbench.catalog.BadInputException;
import dev.pqbench.plan.Mode;
import dev.pqbench.results.ResultSet;
import dev.pqbench.stats.CostCurve;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Validation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Models the cost of each case against its payload size, from measured rows alone. */
public final class Forecaster {
  private static final int MOST_SIZES = 1000;
  private static final int MOST_PREDICTIONS = 10_000;
  private static final double NS_PER_SECOND = 1e9;

  private Forecaster() {}

  /** Whether any case was measured at enough sizes. */
  public static boolean hasEnough(List<ResultSet> sets) {
    return Sweeps.in(sets).stream().anyMatch(sweep -> sweep.hasEnough(Expense.TIME));
  }

  /**
   * Forecasts every case that was measured at enough sizes, and warns of the others.
   *
   * @throws BadInputException if none was, with the command that measures them
   */
  public static Forecast forecast(List<ResultSet> sets, Question question) {
    Map<Boolean, List<Sweep>> byEnough =
        Sweeps.in(sets).stream()
            .collect(Collectors.partitioningBy(sweep -> sweep.hasEnough(Expense.TIME)));
    List<Sweep> enough = byEnough.getOrDefault(true, List.of());
    List<Sweep> lacking = byEnough.getOrDefault(false, List.of());
    if (enough.isEmpty()) {
      throw new BadInputException(Shortfall.refusal(lacking, question));
    }
    long wanted = (long) enough.size() * question.payloads().size();
    if (wanted > MOST_PREDICTIONS) {
      throw tooMany("lines", MOST_PREDICTIONS, wanted);
    }
    List<Modelled> models = new ArrayList<>();
    List<Prediction> predictions = new ArrayList<>();
    for (Sweep sweep : enough) {
      Map<Expense, CostCurve> curves = curves(sweep);
      Map<Expense, Validation> scores = new EnumMap<>(Expense.class);
      curves.forEach((expense, curve) -> scores.put(expense, curve.validate()));
      Modelled model = new Modelled(sweep, scores);
      models.add(model);
      for (int size : question.payloads()) {
        predictions.add(predict(model, curves, size, question.rate()));
      }
    }
    List<String> warnings = new ArrayList<>(Cautions.about(models, predictions));
    if (!lacking.isEmpty()) {
      warnings.add(Shortfall.warning(lacking));
    }
    return new Forecast(
        question, models, predictions, warnings, Shortfall.commands(lacking, question));
  }

  static BadInputException tooMany(String things, int most, long given) {
    return new BadInputException(
        String.format(
            Locale.ROOT,
            "a forecast holds %,d %s, not %,d. Narrow them with --algorithm, --op or --provider.",
            most,
            things,
            given));
  }

  private static Map<Expense, CostCurve> curves(Sweep sweep) {
    int sizes = sweep.bySize(Expense.TIME).size();
    if (sizes > MOST_SIZES) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "a forecast learns from up to %,d sizes of a case, and %s has %,d. Keep fewer rows.",
              MOST_SIZES,
              sweep.name(),
              sizes));
    }
    Map<Expense, CostCurve> curves = new EnumMap<>(Expense.class);
    for (Expense expense : Expense.values()) {
      if (sweep.hasEnough(expense)) {
        curves.put(expense, CostCurve.through(sweep.bySize(expense)));
      }
    }
    return curves;
  }

  private static Prediction predict(
      Modelled model, Map<Expense, CostCurve> curves, int size, @Nullable Double rate) {
    Map<Expense, Band> bands = new EnumMap<>(Expense.class);
    curves.forEach(
        (expense, curve) -> {
          Interval ends = curve.interval(size);
          bands.put(expense, new Band(curve.at(size), ends.low(), ends.high()));
        });
    // Elapsed time would miss the garbage collector's threads, and count waiting for a core.
    Band busy = Objects.requireNonNull(bands.getOrDefault(Expense.CPU, bands.get(Expense.TIME)));
    boolean cold = model.sweep().what().mode().equals(Mode.COLD.id());
    return new Prediction(
        model, size, bands, rate == null || cold ? null : busy.times(rate / NS_PER_SECOND));
  }
}

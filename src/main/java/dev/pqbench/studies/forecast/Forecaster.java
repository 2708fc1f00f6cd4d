package dev.pqbench.studies.forecast;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Remedy;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Models of the cost of each case against its payload size, from measured rows alone. Fitting them
 * may take seconds, and asking them none.
 */
public final class Forecaster {
  private static final int MOST_SIZES = 1000;
  private static final int MOST_PREDICTIONS = 10_000;

  private final List<Sweep> lacking;
  private final List<FittedSweep> lines;
  private final List<FittedSweep> networks;
  private final Map<Metric, List<DenseNetwork.Loss>> losses = new EnumMap<>(Metric.class);

  /** Fits every case that was measured at enough sizes. The network is scored beside the lines. */
  public Forecaster(List<ResultFile> files, ForecastModel model) {
    List<Sweep> all = Sweeps.in(files);
    List<Sweep> enough = all.stream().filter(sweep -> sweep.hasEnough(Metric.MEAN)).toList();
    enough.forEach(Forecaster::requireFewSizes);
    lacking = all.stream().filter(sweep -> !sweep.hasEnough(Metric.MEAN)).toList();
    lines = fitted(enough, ForecastModel.LINE);
    networks = model == ForecastModel.NEURAL ? fitted(enough, model) : List.of();
  }

  /** Whether any case was measured at enough sizes. */
  boolean hasEnough() {
    return !lines.isEmpty();
  }

  /**
   * Forecasts those cases, and warns of the others.
   *
   * @throws BadInputException if there are none, with the command that measures them
   */
  public Forecast forecast(ForecastRequest request) {
    if (lines.isEmpty()) {
      throw new BadInputException(MissingSizes.refusal(lacking, request));
    }
    long wanted = (long) lines.size() * request.payloads().size();
    if (wanted > MOST_PREDICTIONS) {
      throw tooMany("lines", MOST_PREDICTIONS, wanted);
    }
    List<FittedSweep> models = networks.isEmpty() ? lines : networks;
    List<Prediction> predictions =
        models.stream()
            .flatMap(model -> request.payloads().stream().map(size -> model.predict(size, request)))
            .toList();
    List<String> warnings = new ArrayList<>(ForecastWarnings.about(models, predictions));
    if (!lacking.isEmpty()) {
      warnings.add(MissingSizes.warning(lacking));
    }
    return new Forecast(
        request,
        models,
        networks.isEmpty() ? List.of() : lines,
        losses,
        predictions,
        warnings,
        MissingSizes.commands(lacking, request));
  }

  static BadInputException tooMany(String things, int most, long given) {
    return new BadInputException(
        Message.text(
                String.format(
                    Locale.ROOT, "a forecast holds %,d %s, not %,d.", most, things, given))
            .then(Remedy.FILTER_ROWS));
  }

  private List<FittedSweep> fitted(List<Sweep> sweeps, ForecastModel model) {
    List<FittedSweep> fitted =
        sweeps.stream()
            .map(sweep -> new FittedSweep(sweep, model, new EnumMap<>(Metric.class)))
            .toList();
    for (Metric metric : Forecast.MODELLED) {
      List<FittedSweep> having =
          fitted.stream().filter(one -> one.sweep().hasEnough(metric)).toList();
      List<Sweep> data = having.stream().map(FittedSweep::sweep).toList();
      List<Fit> fits =
          model == ForecastModel.LINE || data.isEmpty()
              ? LineFits.of(data, metric)
              : trained(data, metric);
      for (int i = 0; i < fits.size(); i++) {
        having.get(i).fits().put(metric, fits.get(i));
      }
    }
    return fitted;
  }

  private List<Fit> trained(List<Sweep> sweeps, Metric metric) {
    NetworkFits network = NetworkFits.of(sweeps, metric);
    losses.put(metric, network.losses());
    return network.fits();
  }

  private static void requireFewSizes(Sweep sweep) {
    int sizes = sweep.bySize(Metric.MEAN).size();
    if (sizes > MOST_SIZES) {
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "a forecast learns from up to %,d sizes of a case, and %s has %,d. Keep fewer rows.",
              MOST_SIZES,
              sweep.name(),
              sizes));
    }
  }
}

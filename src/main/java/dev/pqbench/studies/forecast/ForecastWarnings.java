package dev.pqbench.studies.forecast;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** What a reader must know before relying on a forecast. */
final class ForecastWarnings {
  private static final int MOST_NAMED = 3;

  private ForecastWarnings() {}

  static List<String> about(List<FittedSweep> models, List<Prediction> predictions) {
    Map<String, Predicate<FittedSweep>> cautions = new LinkedHashMap<>();
    cautions.put(
        "Smoke figures are not for quoting, and nor is a forecast from them",
        model -> model.sweep().smoke());
    for (Metric metric : Forecast.SHOWN) {
      cautions.put(
          "%s fits poorly, missing held-out sizes by over %s%% on average"
              .formatted(Forecast.name(metric), Math.round(100 * FittedSweep.POOR)),
          model -> model.fitsPoorly(metric));
    }
    cautions.put(
        "Rows that failed or have no time are left out",
        model -> model.sweep().measured().size() < model.sweep().rows().size());
    cautions.put(
        "Rows that were measured with a warning are included", model -> model.sweep().unsteady());
    cautions.put(
        "Rows of several files are joined, so drift between the runs counts as noise",
        model -> model.sweep().files().size() > 1);
    List<String> warnings = new ArrayList<>(outside(predictions));
    cautions.forEach(
        (caution, applies) -> {
          List<Sweep> affected = models.stream().filter(applies).map(FittedSweep::sweep).toList();
          if (!affected.isEmpty()) {
            boolean all = affected.size() == models.size() && models.size() > 1;
            warnings.add(caution + ": " + (all ? "every case" : names(affected)) + ".");
          }
        });
    return warnings;
  }

  private static List<String> outside(List<Prediction> predictions) {
    Map<String, Set<String>> sizesByRange = new LinkedHashMap<>();
    for (Prediction one : predictions) {
      if (one.extrapolates(Metric.MEAN)) {

        sizesByRange
            .computeIfAbsent(one.model().time().range(), range -> new LinkedHashSet<>())
            .add(Units.payload(one.payloadBytes()));
      }
    }
    return sizesByRange.entrySet().stream()
        .map(
            range ->
                "Outside the measured range of %s: %s. %s"
                    .formatted(
                        range.getKey(),
                        String.join(", ", range.getValue()),
                        predictions.get(0).model().model() == ForecastModel.LINE
                            ? "The intervals there assume that the cost per byte stays the same."
                            : "The network has no rule for sizes there, and its intervals may not hold."))
        .toList();
  }

  static String names(List<Sweep> sweeps) {
    return Names.some(sweeps.stream().map(Sweep::name).toList(), MOST_NAMED);
  }
}

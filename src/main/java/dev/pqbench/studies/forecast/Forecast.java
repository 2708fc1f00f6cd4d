package dev.pqbench.studies.forecast;

import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The answer to a {@link ForecastRequest}.
 *
 * @param lines beside a network, the lines of the same sweeps; else none
 * @param losses a network's, for each epoch
 * @param warnings sentences on what was left out, and on what not to rely on
 * @param commands runs that would measure the cases that have too few sizes
 */
public record Forecast(
    ForecastRequest request,
    List<FittedSweep> models,
    List<FittedSweep> lines,
    Map<Metric, List<DenseNetwork.Loss>> losses,
    List<Prediction> predictions,
    List<String> warnings,
    List<Command> commands) {
  /** The metrics that tables and charts show. */
  static final List<Metric> SHOWN = List.of(Metric.MEAN, Metric.ALLOCATION, Metric.RETAINED);

  static final List<Metric> MEMORY = List.of(Metric.ALLOCATION, Metric.RETAINED);

  /** CPU time is modelled only to give the cores that a rate needs. */
  static final List<Metric> MODELLED =
      List.of(Metric.MEAN, Metric.ALLOCATION, Metric.RETAINED, Metric.CPU_TIME);

  /** A metric's name in a forecast, where everything is per call. */
  static String name(Metric metric) {
    return metric == Metric.ALLOCATION ? "Allocation" : metric.title().replace(" per call", "");
  }

  /** For plain text. The warning of too few sizes comes last, so the commands follow it. */
  public List<Message> warningsWithCommands() {
    List<Message> all = new ArrayList<>(Message.texts(warnings));
    if (!commands.isEmpty()) {
      all.add(all.remove(all.size() - 1).then("%s", MissingSizes.remedy(commands)));
    }
    return all;
  }

  ForecastModel model() {
    return models.get(0).model();
  }

  /** The predictions that have any of these metrics. */
  List<Prediction> having(List<Metric> metrics) {
    return predictions.stream()
        .filter(one -> metrics.stream().anyMatch(one.intervals()::containsKey))
        .toList();
  }
}

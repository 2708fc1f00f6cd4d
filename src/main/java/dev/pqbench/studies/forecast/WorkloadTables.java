package dev.pqbench.studies.forecast;

import dev.pqbench.common.Units;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Metric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Workloads that are forecast from their parts. */
public final class WorkloadTables {
  private record Quantity(
      WorkloadForecast.Line line, String name, String unit, PredictionInterval interval) {}

  private WorkloadTables() {}

  public static Table readable(WorkloadForecast forecast) {
    TableBuilder<WorkloadForecast.Line> table =
        new TableBuilder<>(forecast.lines())
            .text("Workload", WorkloadForecast.Line::workload)
            .text("Operation", one -> one.operation().id())
            .number(
                "Payload", WorkloadForecast.Line::payload, bytes -> Units.payload((long) bytes));
    StringBuilder shared = new StringBuilder();
    Map<String, Function<Environment, String>> places = new LinkedHashMap<>();
    places.put("Provider", Environment::provider);
    places.put("JVM", Environment::jvm);
    places.put("Machine", Environment::machine);
    places.forEach(
        (title, part) -> {
          List<String> values =
              forecast.lines().stream().map(one -> part.apply(one.where())).distinct().toList();
          if (values.size() > 1) {
            table.text(title, one -> part.apply(one.where()));
          } else if (!values.get(0).isEmpty()) {
            shared.append(title + ": " + values.get(0) + ". ");
          }
        });
    ForecastTables.addInterval(
        table, "Modelled time", one -> one.costs().get(Metric.MEAN), Units::time);
    ForecastTables.addInterval(table, "Cores", WorkloadForecast.Line::cores, Units::number);
    return table
        .about(
            one -> one.costs().get(Metric.ALLOCATION),
            bytes -> bytes.number("Alloc/op", PredictionInterval::value, Units::bytes))
        .number("Measured", WorkloadForecast.Line::measuredNs, Units::time)
        .number("Error", WorkloadForecast.Line::error, Units::signedPercent)
        .text("Largest part", WorkloadForecast.Line::largest)
        .build(
            Stream.of(
                    "Each forecast is a model: the sum of its measured parts, with two KEMs in sequence.",
                    "95%% PI is the parts' own intervals, and %d%% for running them together."
                        .formatted(Math.round(100 * WorkloadForecast.JOINING_ERROR)),
                    forecast.lines().stream().anyMatch(one -> one.measuredNs() != null)
                        ? "Measured is the workload's own row, at the same speed of the machine. The forecast does not use it."
                        : "",
                    shared.toString().strip())
                .filter(note -> !note.isEmpty())
                .toList());
  }

  /** For programs: a line for each quantity, with the column names of other forecasts. */
  public static Table exact(WorkloadForecast forecast) {
    List<Quantity> rows = new ArrayList<>();
    for (WorkloadForecast.Line line : forecast.lines()) {
      line.costs()
          .forEach(
              (metric, cost) ->
                  rows.add(
                      new Quantity(
                          line, ExactForecast.quantity(metric), ExactForecast.unit(metric), cost)));
      Optional.ofNullable(line.cores())
          .ifPresent(cores -> rows.add(new Quantity(line, "cores", "cores", cores)));
    }
    return new TableBuilder<>(rows)
        .text("algorithm", one -> one.line().workload())
        .text("operation", one -> one.line().operation().id())
        .exact("payload_bytes", one -> one.line().payload())
        .text("provider", one -> one.line().where().provider())
        .text("jvm", one -> one.line().where().jvm())
        .text("machine", one -> one.line().where().machine())
        .text("quantity", Quantity::name)
        .text("unit", Quantity::unit)
        .exact("modelled", one -> one.interval().value())
        .exact("modelled_low", one -> one.interval().low())
        .exact("modelled_high", one -> one.interval().high())
        .exact("relative_error", one -> one.name().equals("time") ? one.line().error() : null)
        .buildWithAllColumns();
  }
}

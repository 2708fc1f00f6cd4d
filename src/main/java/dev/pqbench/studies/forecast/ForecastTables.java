package dev.pqbench.studies.forecast;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Units;
import dev.pqbench.report.document.Block;
import dev.pqbench.report.document.Section;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.Tone;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A forecast's modelled costs, for people. */
public final class ForecastTables {

  private ForecastTables() {}

  public static Table times(Forecast forecast) {
    return costs(forecast, List.of(Metric.MEAN))
        .build(timeNotes(forecast))
        .titled("Modelled time of one call");
  }

  /** Has no rows where none of these metrics was modelled. */
  public static Table memory(Forecast forecast, List<Metric> metrics) {
    return costs(forecast, metrics)
        .build(
            List.of(
                "Allocation is per call. Heap is what one key, input and output retain, with the provider's objects.",
                "Each is given where it was measured at %s sizes or more."
                    .formatted(CostCurve.LEAST_SIZES)))
        .titled("Modelled allocation and retained heap");
  }

  /** The tables that have rows. */
  public static List<Table> all(Forecast forecast) {
    return Stream.of(
            times(forecast),
            memory(forecast, Forecast.MEMORY),
            AccuracyTables.heldOutSizes(forecast),
            AccuracyTables.unseenAlgorithms(forecast))
        .filter(table -> table.size() > 0)
        .toList();
  }

  /**
   * A report's section: empty where there is nothing to forecast, or why the forecast is refused.
   */
  public static Section section(List<ResultFile> files) {
    List<Block> blocks;
    try {
      Forecaster lines = new Forecaster(files, ForecastModel.LINE);
      blocks = lines.hasEnough() ? blocks(lines.forecast(ForecastRequest.DEFAULT)) : List.of();
    } catch (BadInputException e) {
      blocks = List.of(new Block.Paragraph("Left out: " + e.getMessage()));
    }
    return new Section("Forecast", blocks);
  }

  /** Its two charts are among the report's others. */
  private static List<Block> blocks(Forecast forecast) {
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Paragraph(
            "The cost of one call at other payload sizes, from a model of the measured ones. %s takes any sizes, and gives the cores that a rate needs."
                .formatted(Command.FORECAST)));
    if (!forecast.warnings().isEmpty()) {
      blocks.add(new Block.Bullets(forecast.warnings()));
    }
    if (!forecast.commands().isEmpty()) {
      blocks.add(new Block.Paragraph("To measure more sizes of those:"));
      forecast.commands().forEach(command -> blocks.add(new Block.Shell(command.line())));
    }
    blocks.add(new Block.Grid(times(forecast)));
    Table memory = memory(forecast, Forecast.MEMORY);
    if (memory.size() > 0) {
      blocks.add(new Block.Grid(memory, "Modelled allocation and retained heap"));
    }
    blocks.add(new Block.Heading("Accuracy on held-out sizes"));
    blocks.add(new Block.Grid(AccuracyTables.heldOutSizes(forecast)));
    blocks.add(
        new Block.Paragraph(
            "Under Charts, “%s” and “%s” show each held-out size."
                .formatted(ChartKind.PREDICTED.title(), ChartKind.RESIDUALS.title())));
    return blocks;
  }

  private static TableBuilder<Prediction> costs(Forecast forecast, List<Metric> metrics) {
    TableBuilder<Prediction> table =
        cases(forecast.having(metrics), one -> one.model().sweep())
            .number("Payload", Prediction::payloadBytes, bytes -> Units.payload((long) bytes));
    for (Metric metric : metrics) {
      String name =
          metric == Metric.RETAINED ? "heap" : Forecast.name(metric).toLowerCase(Locale.ROOT);
      addInterval(table, "Modelled " + name, one -> one.intervals().get(metric), metric::format);
      if (metric == Metric.MEAN) {
        addInterval(table, "Cores", Prediction::cores, Units::number);
      }
    }
    return table.text("Note", one -> one.caution(metrics)).toned(one -> Tone.WARNING);
  }

  static <T> TableBuilder<T> cases(List<T> items, Function<T, Sweep> sweep) {
    return new TableBuilder<>(items)
        .text("Algorithm", one -> sweep.apply(one).what().algorithm())
        .text("Operation", one -> sweep.apply(one).what().operation())
        .text("Variant", one -> sweep.apply(one).variant());
  }

  static <T> void addInterval(
      TableBuilder<T> table,
      String title,
      Function<T, @Nullable PredictionInterval> modelled,
      DoubleFunction<String> format) {
    table.about(
        modelled,
        columns ->
            columns
                .number(title, PredictionInterval::value, format)
                .number("95% PI", PredictionInterval::high, format)
                .reading(interval -> interval.ends(format))
                .toned(interval -> Tone.MUTED));
  }

  private static List<String> timeNotes(Forecast forecast) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "Every figure is modelled, for one call. 95% PI is the prediction interval: where a measurement should fall.");
    Double rate = forecast.request().rate();
    if (rate != null) {
      notes.add(
          forecast.predictions().stream().anyMatch(one -> one.cores() != null)
              ? "Cores: kept fully busy by %s calls a second, by CPU time where that was measured. Add headroom."
                  .formatted(ResultColumn.exact(rate))
              : "No cores are given: cold calls say nothing about a steady rate.");
    }
    String shared =
        shared(forecast, "Provider", Environment::providerAndVersion)
            + shared(forecast, "JVM", Environment::jvm)
            + shared(forecast, "Machine", Environment::machine);
    if (!shared.isEmpty()) {
      notes.add(shared.strip());
    }
    return notes;
  }

  /** What holds for every case, and so is in no variant. */
  private static String shared(
      Forecast forecast, String title, Function<Environment, String> part) {
    List<String> values =
        forecast.models().stream()
            .map(one -> part.apply(one.sweep().where()).strip())
            .distinct()
            .toList();
    return values.size() > 1 || values.get(0).isEmpty() ? "" : title + ": " + values.get(0) + ". ";
  }
}

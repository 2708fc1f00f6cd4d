package dev.pqbench.cli;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.studies.forecast.ExactForecast;
import dev.pqbench.studies.forecast.Forecast;
import dev.pqbench.studies.forecast.ForecastModel;
import dev.pqbench.studies.forecast.ForecastRequest;
import dev.pqbench.studies.forecast.ForecastTables;
import dev.pqbench.studies.forecast.Forecaster;
import dev.pqbench.studies.forecast.WorkloadForecast;
import dev.pqbench.studies.forecast.WorkloadTables;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pqbench forecast}. */
@Command(
    name = "forecast",
    description = "Models the cost of payload sizes and workloads that were not measured.",
    sortOptions = false)
final class ForecastCommand extends Subcommand {
  @Option(
      names = "--payload",
      paramLabel = "SIZE,...",
      description = "The sizes to forecast, such as 10KB,3MB (default: 1500,16KiB,1MiB).")
  private List<String> payloads = new ArrayList<>();

  @Option(
      names = "--rate",
      paramLabel = "N",
      description = "Calls per second, for which to give the cores needed.")
  private String rate = "";

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "line (the default), or neural: a small network, scored beside the line.")
  private ForecastModel model = ForecastModel.LINE;

  @Option(
      names = "--workload",
      split = ",",
      paramLabel = "NAME",
      description =
          "Forecast these hybrid: or handshake: workloads from their parts. --op then chooses their operations.")
  private List<String> workloads = new ArrayList<>();

  @Mixin private InputOptions input = new InputOptions();
  @Mixin private FormatOption output = new FormatOption();

  @Override
  public Integer call() {
    ForecastRequest request = ForecastRequest.parse(String.join(",", payloads), rate);
    boolean exact = output.format().forPrograms();
    List<Message> warnings;
    if (workloads.isEmpty()) {
      Forecast forecast = new Forecaster(input.open(err()), model).forecast(request);
      output.print(
          exact ? List.of(ExactForecast.of(forecast)) : ForecastTables.all(forecast), out());
      warnings = forecast.warningsWithCommands();
    } else if (model == ForecastModel.LINE) {
      WorkloadForecast forecast =
          WorkloadForecast.of(
              input.openEveryOperation(err()), workloads, input.operations(), request);
      output.print(
          exact ? WorkloadTables.exact(forecast) : WorkloadTables.readable(forecast), out());
      warnings = forecast.warnings();
    } else {
      throw new BadInputException(
          "a workload is the sum of its parts, which needs no network. Leave out --model.");
    }
    warnings.forEach(warning -> say("warning: " + warning));
    return Cli.DONE;
  }
}

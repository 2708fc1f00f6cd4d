package dev.pqbench.app;

import dev.pqbench.analysis.forecast.Forecast;
import dev.pqbench.analysis.forecast.Forecaster;
import dev.pqbench.analysis.forecast.Question;
import dev.pqbench.catalog.BadInputException;
import dev.pqbench.report.Block;
import dev.pqbench.report.ExactForecast;
import dev.pqbench.report.ForecastTables;
import dev.pqbench.report.Section;
import dev.pqbench.report.Table;
import dev.pqbench.report.TableFormat;
import dev.pqbench.results.ResultSet;
import java.nio.file.Path;
import java.util.List;

/** Forecasts the cost at payload sizes that were not measured. */
public final class Forecasting {
  private Forecasting() {}

  /**
   * Models every case that was measured at enough sizes.
   *
   * @throws BadInputException if none was, with the command that measures them
   */
  public static Forecast forecast(List<ResultSet> sets, Question question) {
    return Forecaster.forecast(sets, question);
  }

  /** For programs, one table with everything; for people, time, memory and accuracy. */
  public static List<Table> tables(Forecast forecast, TableFormat format) {
    return format.forPrograms()
        ? List.of(ExactForecast.of(forecast))
        : ForecastTables.all(forecast);
  }

  public static Table times(Forecast forecast) {
    return ForecastTables.times(forecast);
  }

  public static Table memory(Forecast forecast) {
    return ForecastTables.memory(forecast);
  }

  public static Table accuracy(Forecast forecast) {
    return ForecastTables.accuracy(forecast);
  }

  public static void saveCsv(Forecast forecast, Path file) {
    Tables.saveCsv(ExactForecast.of(forecast), file);
  }

  /** Empty where there is nothing to forecast. A refusal does not cost the report. */
  static Section section(List<ResultSet> sets) {
    try {
      return Forecaster.hasEnough(sets)
          ? ForecastTables.section(forecast(sets, Question.USUAL))
          : new Section(ForecastTables.TITLE, List.of());
    } catch (BadInputException e) {
      return new Section(
          ForecastTables.TITLE, List.of(new Block.Paragraph("Left out: " + e.getMessage())));
    }
  }
}

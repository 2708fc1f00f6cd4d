package dev.pqbench.ui.graph;

import dev.pqbench.analysis.forecast.Band;
import dev.pqbench.analysis.forecast.Expense;
import dev.pqbench.analysis.forecast.Modelled;
import dev.pqbench.analysis.forecast.Prediction;
import dev.pqbench.analysis.forecast.Sweep;
import dev.pqbench.results.Units;
import dev.pqbench.stats.Validation;
import dev.pqbench.ui.kit.Column;
import dev.pqbench.ui.kit.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of the tables of a forecast, less those that would be empty. */
final class ForecastColumns {
  private ForecastColumns() {}

  static List<Column<Prediction>> ofTimes(List<Prediction> rows) {
    List<Column<Prediction>> columns = sized();
    columns.addAll(band("Modelled time", one -> one.bands().get(Expense.TIME), Units::time));
    columns.addAll(band("Cores", Prediction::cores, Units::number));
    columns.add(note(List.of(Expense.TIME)));
    return filled(columns, rows);
  }

  static List<Column<Prediction>> ofMemory(List<Prediction> rows) {
    List<Column<Prediction>> columns = sized();
    columns.addAll(
        band("Modelled allocation", one -> one.bands().get(Expense.ALLOCATION), Units::bytes));
    columns.addAll(band("Modelled heap", one -> one.bands().get(Expense.RETAINED), Units::bytes));
    columns.add(note(Expense.MEMORY));
    return filled(columns, rows);
  }

  static List<Column<Modelled>> ofAccuracy(List<Modelled> rows) {
    List<Column<Modelled>> columns = cases(Modelled::sweep);
    columns.add(Column.text("Measured sizes", Modelled::sizes));
    for (Expense expense : Expense.SHOWN) {
      columns.add(
          Column.number(
              expense.brief() + " R²",
              one -> one.score(expense, Validation::rSquared),
              Modelled::rSquaredInWords));
      columns.add(
          Column.number(
              "MAE", one -> one.score(expense, Validation::meanAbsoluteError), expense::inWords));
      columns.add(
          Column.<Modelled>number(
                  "Error",
                  one -> one.score(expense, Validation::meanRelativeError),
                  Modelled::errorInWords)
              .toned(one -> one.fitsPoorly(expense) ? Tone.WARNING : Tone.PLAIN));
    }
    return filled(columns, rows);
  }

  private static List<Column<Prediction>> sized() {
    List<Column<Prediction>> columns = cases(one -> one.model().sweep());
    columns.add(
        Column.number("Payload", Prediction::payloadBytes, bytes -> Units.payload((long) bytes)));
    return columns;
  }

  private static Column<Prediction> note(List<Expense> expenses) {
    return Column.<Prediction>text("Note", one -> one.caution(expenses)).toned(one -> Tone.WARNING);
  }

  private static <T> List<Column<T>> cases(Function<T, Sweep> sweep) {
    List<Column<T>> columns = new ArrayList<>();
    columns.add(Column.text("Algorithm", one -> sweep.apply(one).what().algorithm()));
    columns.add(Column.text("Operation", one -> sweep.apply(one).what().operation()));
    columns.add(Column.text("Variant", one -> sweep.apply(one).variant()));
    return columns;
  }

  private static List<Column<Prediction>> band(
      String title, Function<Prediction, @Nullable Band> figure, DoubleFunction<String> inWords) {
    Function<Prediction, Optional<Band>> band = one -> Optional.ofNullable(figure.apply(one));
    return List.of(
        Column.number(title, one -> band.apply(one).map(Band::value).orElse(null), inWords),
        Column.<Prediction>number(
                "95% PI", one -> band.apply(one).map(Band::high).orElse(null), inWords)
            .reading(one -> band.apply(one).map(found -> found.ends(inWords)).orElse(""))
            .toned(one -> Tone.MUTED));
  }

  private static <T> List<Column<T>> filled(List<Column<T>> columns, List<T> rows) {
    return columns.stream()
        .filter(column -> rows.stream().map(column.text()).anyMatch(text -> !text.isEmpty()))
        .toList();
  }
}

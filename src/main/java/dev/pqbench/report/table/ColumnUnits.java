package dev.pqbench.report.table;

import dev.pqbench.common.Units;
import dev.pqbench.results.Metric;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Moves a column's unit into its heading. */
public final class ColumnUnits {
  private static final List<String> SIZES = List.of("B", "KiB", "MiB", "GiB");
  private static final int MOST_DECIMALS = 9;

  private ColumnUnits() {}

  /**
   * Every time in this unit. {@code grouped} separates thousands, which a program would not want.
   */
  public static Table timesIn(Table table, TimeScale unit, boolean grouped) {
    return converted(
        table,
        column ->
            isOf(column, Metric.Unit.TIME)
                ? inUnit(table, column, unit.symbol(), unit.nanos(), grouped)
                : column);
  }

  /** For a spreadsheet: one unit for each column of times or bytes, and no thousands separators. */
  public static Table bare(Table table) {
    return converted(
        suited(table),
        column ->
            column.numeric()
                ? column.reading(
                    column
                        .text()
                        .andThen(cell -> cell.matches("-?[\\d,.]+") ? cell.replace(",", "") : cell))
                : column);
  }

  /** Each column of times or bytes in the largest unit that keeps its least value at 1 or more. */
  static Table suited(Table table) {
    return converted(
        table,
        column -> {
          double least = least(table, column);
          if (isOf(column, Metric.Unit.TIME)) {
            TimeScale unit =
                Stream.of(TimeScale.values())
                    .filter(one -> one.nanos() <= least)
                    .reduce(TimeScale.NS, (smaller, larger) -> larger);
            return rounded(column, unit.symbol(), unit.nanos());
          } else if (isOf(column, Metric.Unit.BYTES)) {
            int steps =
                Objects.requireNonNull(column.amount()).metric().kind() == Metric.Kind.SIZE
                    ? 0
                    : (int)
                        Math.max(0, Math.min(SIZES.size() - 1, Math.log(least) / Math.log(1024)));
            return steps == 0
                ? inUnit(table, column, "B", 1, true)
                : rounded(column, SIZES.get(steps), Math.pow(1024, steps));
          }
          return column;
        });
  }

  private static Table converted(Table table, UnaryOperator<Column<Integer>> convert) {
    return table.withColumns(table.columns().stream().map(convert).toList());
  }

  private static boolean isOf(Column<Integer> column, Metric.Unit unit) {
    return column.amount() != null && column.amount().metric().unit() == unit;
  }

  private static double least(Table table, Column<Integer> column) {
    return Stream.ofNullable(column.amount())
        .flatMap(
            amount ->
                table.positions().stream()
                    .flatMap(row -> Stream.ofNullable(amount.of().apply(row))))
        .mapToDouble(Number::doubleValue)
        .filter(value -> value > 0)
        .min()
        .orElse(1);
  }

  /** Every value to three digits, as the window and the terminal give it. */
  private static Column<Integer> rounded(Column<Integer> column, String symbol, double size) {
    return headed(column, symbol, value -> Units.number(value / size));
  }

  /** A row without a value keeps its text, such as "failed". */
  private static Column<Integer> headed(
      Column<Integer> column, String symbol, DoubleFunction<String> words) {
    Column.Amount<Integer> amount = Objects.requireNonNull(column.amount());
    return column.headed(
        column.title() + " (" + symbol + ")",
        row -> {
          Number value = amount.of().apply(row);
          return value == null ? column.text().apply(row) : words.apply(value.doubleValue());
        });
  }

  /** The least value keeps three digits, and the others get as many decimals. */
  private static Column<Integer> inUnit(
      Table table, Column<Integer> column, String symbol, double size, boolean grouped) {
    int decimals =
        symbol.equals("B")
            ? 0
            : (int)
                Math.max(
                    0,
                    Math.min(
                        MOST_DECIMALS, 2 - Math.floor(Math.log10(least(table, column) / size))));
    String form = "%" + (grouped ? "," : "") + "." + decimals + "f";
    return headed(column, symbol, value -> String.format(Locale.ROOT, form, value / size));
  }
}

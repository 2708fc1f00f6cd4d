package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Passes on a sheet's results, with names for merged cells, and warns of its notes and totals. */
public final class SheetRows implements Consumer<Cells> {
  public static final String TOTALS = "a total or an average of other rows";

  private static final Pattern TOTAL = Pattern.compile("(?i)(grand |sub-?)?totals?:?");

  /** These could name a benchmark too, so the row's figure must also be a sum or a mean. */
  private static final Pattern PERHAPS_TOTAL = Pattern.compile("(?i)((sum|average|avg|mean):?)?");

  private static final Pattern NUMBER =
      Pattern.compile("[-+−]?[\\d.,][\\d.,'’\\h]*+([eE][-+]?\\d+)?");
  private static final int SENTENCE_WORDS = 4;
  private static final double ROUNDING = 0.01;

  /**
   * The keys of a sheet's columns.
   *
   * @param details those that tell rows of one name apart
   * @param notInTotals by a row's name, whether its figure is of a kind that no total includes
   */
  public record Layout(
      String name, List<String> details, String score, Predicate<String> notInTotals) {}

  private final Layout layout;
  private final RowCollector found;
  private final Consumer<Cells> reader;
  private final Sum all = new Sum();
  private Sum group = new Sum();
  private String nameAbove = "";

  public SheetRows(Layout layout, RowCollector found, Consumer<Cells> reader) {
    this.layout = layout;
    this.found = found;
    this.reader = reader;
  }

  /** Whether the cells are a sentence, perhaps split at its commas. */
  static boolean isSentence(List<String> cells) {
    return !cells.isEmpty()
        && cells.get(0).indexOf(' ') > 0
        && ToolLog.words(cells.get(0)).size() >= (cells.get(0).contains(": ") ? 2 : SENTENCE_WORDS)
        && cells.stream().noneMatch(SheetRows::isFigure);
  }

  @Override
  public void accept(Cells cells) {
    List<String> values = cells.values();
    String name = cells.text(layout.name());
    boolean alone = values.stream().filter(cell -> !cell.isEmpty()).limit(2).count() == 1;
    if (isSentence(values) || (alone && values.stream().noneMatch(SheetRows::isFigure))) {
      leaveOut("text that is not a row of figures", cells);
    } else if (isTotal(name, cells)) {
      leaveOut(TOTALS, cells);
    } else {
      if (name.isEmpty() && !nameAbove.isEmpty() && hasDetails(cells)) {
        found.warn("rows without a name took that of the row above, as in merged cells");
        reader.accept(cells.with(layout.name(), nameAbove));
      } else {
        reader.accept(cells);
        nameAbove = name;
      }
      Double figure = figure(cells);
      if (figure != null && !layout.notInTotals().test(name)) {
        all.add(figure);
        group.add(figure);
      }
    }
  }

  private static boolean isFigure(String cell) {
    return NUMBER.matcher(ScoreCell.of(cell).value()).matches();
  }

  private void leaveOut(String kind, Cells cells) {
    found.leftOut(kind, Names.join(" ", cells.values().toArray(String[]::new)));
    group = new Sum();
    nameAbove = "";
  }

  private boolean isTotal(String name, Cells cells) {
    if (TOTAL.matcher(name).matches()) {
      return true;
    }
    if (!PERHAPS_TOTAL.matcher(name).matches() || hasDetails(cells)) {
      return false;
    }
    Double figure = figure(cells);
    return figure != null && (all.explains(figure) || group.explains(figure));
  }

  private boolean hasDetails(Cells cells) {
    return layout.details().stream().anyMatch(key -> !cells.text(key).isEmpty());
  }

  private @Nullable Double figure(Cells cells) {
    try {
      return cells.numbers().parse(ScoreCell.of(cells.text(layout.score())).value());
    } catch (BadInputException notNumber) {
      // If the row needs this cell, its reader says what is wrong with it.
      return null;
    }
  }

  private static final class Sum {
    private double total;
    private long count;

    void add(double figure) {
      total += figure;
      count++;
    }

    boolean explains(double figure) {
      return count > 1
          && (Math.abs(figure - total) <= ROUNDING * figure
              || Math.abs(figure - total / count) <= ROUNDING * figure);
    }
  }
}

package dev.pqbench.ui.running;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.report.comparison.ComparisonTables;
import dev.pqbench.report.rows.RowCondition;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Tone;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.run.RunEvent;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.WindowWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.swing.JTable;
import org.jspecify.annotations.Nullable;

/** Where each case of a run stands, and how it compares so far. */
final class CaseStatusTable {
  private final Grid<Integer> grid = new Grid<>("Cases", null);
  private final List<Column<Integer>> columns = new ArrayList<>();
  private final Plan plan;
  private final Map<Integer, RunEvent.Stage> stages = new HashMap<>();
  private final SortedMap<Integer, Row> rows = new TreeMap<>();
  private final BackgroundTasks.Latest comparing = new BackgroundTasks.Latest();
  private final Map<List<Object>, Comparison> comparisons = new HashMap<>();
  private int active = -1;
  private boolean ended;

  CaseStatusTable(Plan plan) {
    this.plan = plan;
    // Not sortable: the states change every second, and the rows would jump about.
    grid.setRowSorter(null);
    grid.dropWhenNarrow("Baseline", "Forks", "Ratio's 95% CI");

    columns.add(Column.text("Case", index -> name(plan.cases().get(index))));
    columns.add(Column.text("State", this::state).toned(this::tone));
    columns.add(
        Column.number(
            "Forks",
            index -> row(index).map(row -> row.outcome().forks()).orElse(null),
            forks -> String.valueOf((int) forks)));
    columns.add(
        Column.number(
            "Time per call",
            index -> row(index).map(row -> row.timing().meanNs()).orElse(null),
            Units::time));
    if (!plan.baselines().isEmpty()) {
      ComparisonTables.brief().forEach(column -> columns.add(column.from(this::comparison)));
    }
    columns.add(
        Column.text(
            "Note",
            index -> row(index).map(row -> RowCondition.of(row).note(WindowWords::of)).orElse("")));
    show(List.of());
  }

  JTable table() {
    return grid;
  }

  /** The rows so far. */
  ResultFile results() {
    return ResultFile.of("this run", plan, rows);
  }

  /** Works the ratios of these results out in the background. */
  void compare(ResultFile results) {
    comparing.run(
        () -> Comparer.compare(List.of(results), CompareOptions.DEFAULT),
        this::show,
        problem -> show(List.of()));
  }

  private void show(List<Comparison> all) {
    comparisons.clear();
    all.forEach(one -> comparisons.putIfAbsent(ResultFile.key(one.row()), one));
    grid.show(columns, IntStream.range(0, plan.cases().size()).boxed().toList());
    grid.getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(110));
  }

  boolean allFinished() {
    return rows.size() - rough() == plan.cases().size();
  }

  String finishedCount() {
    return "%s of %s finished%s"
        .formatted(
            rows.size() - rough(),
            Units.count(plan.cases().size(), "case"),
            rough() == 0 ? "" : ", " + rough() + " rough");
  }

  private long rough() {
    return rows.values().stream().filter(Row::isRough).count();
  }

  void move(RunEvent.Moved event) {
    stages.put(event.index(), event.stage());
    if (event.stage() == RunEvent.Stage.WARMING_UP) {
      active = event.index();
    }
    grid.repaint();
  }

  void put(int index, Row row) {
    rows.put(index, row);
    stages.remove(index);
    grid.repaint();
  }

  void end() {
    ended = true;
    stages.clear();
    grid.repaint();
  }

  /** Keeps the newest case in view, unless the user is looking through the table. */
  void follow() {
    if (active >= 0 && !grid.hasFocus()) {
      grid.scrollRectToVisible(grid.getCellRect(active, 0, true));
    }
    active = -1;
  }

  /** With its payload as the charts give it. */
  private static String name(Case timed) {
    Integer bytes = timed.payloadBytes();
    return bytes == null
        ? timed.label()
        : timed.label().replace(" " + bytes + " B", " " + Units.payload(bytes));
  }

  private Optional<Row> row(int index) {
    return Optional.ofNullable(rows.get(index));
  }

  private @Nullable Comparison comparison(int index) {
    return row(index).map(ResultFile::key).map(comparisons::get).orElse(null);
  }

  private RunEvent.Stage stage(int index) {
    return stages.getOrDefault(index, RunEvent.Stage.WAITING);
  }

  private String state(int index) {
    if (stage(index) != RunEvent.Stage.WAITING) {
      return Names.id(stage(index)).replace('-', ' ');
    }
    return row(index)
        .map(row -> RowCondition.of(row).word())
        .orElse(ended ? "not finished" : "waiting");
  }

  private Tone tone(int index) {
    return stage(index) != RunEvent.Stage.WAITING
        ? Tone.ACCENT
        : row(index).map(row -> RowCondition.of(row).tone()).orElse(Tone.MUTED);
  }
}

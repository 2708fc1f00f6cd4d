package dev.pqbench.ui.running;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.Plan;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Tone;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.run.RunEvent;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.WindowWords;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.swing.JTable;

/** Where each case of a run stands. */
final class CaseStatusTable {
  private final Grid<Integer> grid = new Grid<>("Cases", null);
  private final Plan plan;
  private final Map<Integer, RunEvent.Stage> stages = new HashMap<>();
  private final SortedMap<Integer, Row> rows = new TreeMap<>();
  private int active = -1;
  private boolean ended;

  CaseStatusTable(Plan plan) {
    this.plan = plan;
    // Not sortable: the states change every second, and the rows would jump about.
    grid.setRowSorter(null);
    grid.show(
        List.of(
            Column.text("Case", index -> plan.cases().get(index).label()),
            Column.text("State", this::state).toned(this::tone),
            Column.number(
                "Time per call",
                index -> row(index).map(row -> row.timing().meanNs()).orElse(null),
                Units::time),
            Column.text(
                "Note",
                index ->
                    row(index).map(row -> WindowWords.of(row.outcome().explanation())).orElse(""))),
        IntStream.range(0, plan.cases().size()).boxed().toList());
    grid.getColumnModel().getColumn(1).setPreferredWidth(UIScale.scale(110));
  }

  JTable table() {
    return grid;
  }

  /** The rows so far, in the plan's order. */
  List<Row> rows() {
    return List.copyOf(rows.values());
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
    return rows.values().stream().filter(row -> row.outcome().status() == Status.ROUGH).count();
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

  private Optional<Row> row(int index) {
    return Optional.ofNullable(rows.get(index));
  }

  private RunEvent.Stage stage(int index) {
    return stages.getOrDefault(index, RunEvent.Stage.WAITING);
  }

  private String state(int index) {
    if (stage(index) != RunEvent.Stage.WAITING) {
      return Names.id(stage(index)).replace('-', ' ');
    }
    return row(index)
        .map(row -> row.outcome().status().id())
        .orElse(ended ? "not finished" : "waiting");
  }

  private Tone tone(int index) {
    return stage(index) != RunEvent.Stage.WAITING
        ? Tone.ACCENT
        : row(index).map(row -> Tone.of(row.outcome().status())).orElse(Tone.MUTED);
  }
}

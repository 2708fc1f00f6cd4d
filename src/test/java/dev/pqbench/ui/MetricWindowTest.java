package dev.pqbench.ui;

import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import dev.pqbench.testing.EveryMetric;
import dev.pqbench.testing.Rows;
import java.util.Arrays;
import java.util.Objects;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;

class MetricWindowTest extends WindowTestBase {
  @Test
  void table_hasEveryMetricAndSortsByValue() {
    Row[] rows = EveryMetric.rows();
    add(Rows.saved(home.resolve("run"), rows));
    user.tab("Table");
    user.find(JTable.class, "Results");
    user.click("Columns");
    user.click("Every column");
    for (Metric metric : Metric.in(Metric.Use.TABLES)) {
      user.seesColumn(
          "Results",
          metric.heading(),
          Arrays.stream(rows)
              .map(row -> metric.format(Objects.requireNonNull(metric.of(row)).doubleValue()))
              .toArray(String[]::new));
    }

    JTable table = user.find(JTable.class, "Results");
    Runnable click =
        () -> table.getRowSorter().toggleSortOrder(table.getColumn("Ops/s").getModelIndex());
    Driver.act(click);
    user.seesColumn("Results", "Algorithm", "A3", "A2", "A1");
    Driver.act(click);
    user.seesColumn("Results", "Algorithm", "A1", "A2", "A3");
  }
}

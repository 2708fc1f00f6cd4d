package dev.pqbench.charts;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.charts.render.Axis;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.plan.Sizes;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Family;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Rows with made-up figures, for tests of what is drawn from them. */
public final class ChartFixtures {
  private ChartFixtures() {}

  /** A steady row of a catalog algorithm; its interval is 3% to each side. */
  public static Row of(String algorithm, Operation operation, double ns) {
    return sized(algorithm, operation, operation.takesPayload() ? Long.valueOf(1024) : null, ns);
  }

  static Row sized(String algorithm, Operation operation, @Nullable Long payload, double ns) {
    return SampleRun.row(algorithm, operation, payload, "average", Status.OK, "", ns);
  }

  /** A row as a foreign summary gives it: a time and an interval, and nothing else. */
  public static Row foreign(String name, double ns, double low, double high, double level) {
    return new Row(
        new CaseKey(name, "run", null, 1, "average", new TreeMap<>()),
        new Environment("", "", "", "", null, null),
        new Outcome("", null, Status.OK, "", List.of(), null, null, null, null, null),
        new Timing(ns, low, high, level, 1e9 / ns, Timing.SingleCalls.NONE, null, null),
        Resources.NONE,
        Sizes.NONE,
        List.of(),
        Map.of());
  }

  static Row with(Row row, Environment where, Outcome outcome, List<ForkResult> forks) {
    return new Row(
        row.what(), where, outcome, row.timing(), row.resources(), row.sizes(), forks, Map.of());
  }

  /** Every usual algorithm and operation: over a hundred cases, across several decades. */
  public static List<Row> catalog() {
    Random random = new Random(1);
    List<Row> rows = new ArrayList<>();
    for (Algorithm algorithm : Catalog.algorithms()) {
      if (!algorithm.isDefault() || algorithm.family().inclusion() != Family.Inclusion.CURRENT) {
        continue;
      }
      double base = 1e5 * Math.exp(2 * random.nextGaussian());
      for (Operation operation : algorithm.defaultOperations()) {
        rows.add(of(algorithm.name(), operation, base * (1 + random.nextDouble())));
        if (!algorithm.hasKeyPair()) {
          rows.add(sized(algorithm.name(), operation, 1L << 20, base * 900));
        }
      }
    }
    return rows;
  }

  public static Chart draw(ChartOptions options, Row... rows) {
    return ChartFactory.of(List.of(Rows.set("results", rows)), options);
  }

  public static Chart draw(ChartKind kind, Row... rows) {
    return draw(ChartOptions.of(kind), rows);
  }

  static Axis.Categories rowsOf(Panel panel) {
    return (Axis.Categories) panel.y();
  }

  static String caption(Chart chart) {
    return String.join(" ", chart.caption());
  }
}

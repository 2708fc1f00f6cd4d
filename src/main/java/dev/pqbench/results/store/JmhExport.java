package dev.pqbench.results.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Versions;
import dev.pqbench.plan.Case;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.SecondaryMetric;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.MultisetStatistics;
import org.openjdk.jmh.util.Statistics;

/** A run in JMH's JSON form. Its errors are JMH's: 99.9%, with all forks' values pooled. */
public final class JmhExport {
  /**
   * The field of each benchmark that lists its row of {@code results.csv}, and any rows without
   * figures beside it. JMH's form has no place for much that a comparison needs.
   */
  public static final String OWN_ROWS = "pqbench";

  private static final Map<String, String> MODES = Map.of("average", "avgt", "cold", "ss");
  private static final double[] PERCENTILES = {
    0, 50, 90, 95, 99, 99.9, 99.99, 99.999, 99.9999, 100
  };
  private static final Pattern VERSION = Pattern.compile("\\d+(\\.\\d+)*");

  private JmhExport() {}

  static byte[] bytes(SavedRun run) throws JsonProcessingException {
    List<Map<String, Object>> benchmarks = new ArrayList<>();
    // A row without figures joins the list of the benchmark before it, or else that of the first.
    List<Map<String, String>> own = new ArrayList<>();
    Iterator<Case> planned = run.casesOfRows().iterator();
    for (Row row : run.rows()) {
      Case timed = planned.next();
      Double mean = row.timing().meanNs();
      if (row.outcome().status().hasFigures() && mean != null) {
        own = benchmarks.isEmpty() ? own : new ArrayList<>();
        benchmarks.add(benchmark(timed, row, mean, run.info(), own));
      }
      own.add(cells(row));
    }
    return Json.MAPPER.writeValueAsBytes(benchmarks);
  }

  private static Map<String, String> cells(Row row) {
    Map<String, String> cells = new LinkedHashMap<>();
    ResultColumn.ALL.forEach(column -> cells.put(column.title(), column.cell(row)));
    cells.values().removeIf(String::isEmpty);
    return cells;
  }

  private static Map<String, Object> benchmark(
      Case timed, Row row, double mean, RunInfo info, List<Map<String, String>> ownRows) {
    CaseKey what = row.what();
    String jvm = row.where().jvm();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("jmhVersion", Versions.BUILD.jmh());
    json.put("benchmark", Names.join(":", timed.benchmark().name(), timed.groupMethod()));
    json.put("mode", MODES.getOrDefault(what.mode(), what.mode()));
    json.put("threads", what.threads());
    json.put("forks", Objects.requireNonNullElse(row.outcome().forks(), row.forks().size()));
    json.put(
        "jvmArgs",
        info.jvms().stream()
            .filter(one -> one.name().equals(jvm))
            .findFirst()
            .map(RunInfo.Jvm::flags)
            .orElse(List.of()));
    json.put(
        "jdkVersion",
        VERSION.matcher(jvm).results().findFirst().map(found -> found.group()).orElse(""));
    json.put("vmName", jvm);
    json.put(
        "warmupIterations",
        row.forks().stream().mapToInt(fork -> fork.warmup().size()).max().orElse(0));
    json.put(
        "measurementIterations",
        row.forks().stream().mapToInt(fork -> fork.measured().size()).max().orElse(0));
    json.put("params", params(timed, info));
    json.put("primaryMetric", primary(row, mean));
    json.put("secondaryMetrics", secondary(row));
    json.put(OWN_ROWS, ownRows);
    return json;
  }

  /** A payload file goes by its name, as in the row, and not by its path. */
  private static Map<String, String> params(Case timed, RunInfo info) {
    Map<String, String> params = new TreeMap<>(timed.traits().params());
    params.putAll(timed.params());
    if (info.plan().request().platforms().jmhJars().size() > 1) {
      params.putIfAbsent("jar", timed.build());
    }
    return params;
  }

  private static Map<String, Object> primary(Row row, double mean) {
    List<ForkResult> forks = row.forks();
    if (row.what().mode().equals("sample")) {
      MultisetStatistics calls = new MultisetStatistics();
      forks.forEach(
          fork -> fork.singleCalls().forEach(call -> calls.addValue(call.ns(), call.count())));
      Map<String, Object> json = metric(mean, calls, "ns/op");
      json.put(
          "rawDataHistogram",
          forks.stream().map(fork -> List.of(StoredFork.of(fork).singleCalls())).toList());
      return json;
    }
    List<List<Double>> raw =
        forks.stream()
            .map(fork -> fork.measured().stream().map(Iteration::nsPerCall).toList())
            .toList();
    ListStatistics iterations = new ListStatistics();
    raw.forEach(fork -> fork.forEach(iterations::addValue));
    Map<String, Object> json = metric(mean, iterations, "ns/op");
    json.put("rawData", raw);
    return json;
  }

  private static Map<String, Object> secondary(Row row) {
    Map<String, SecondaryMetric> metrics = new HashMap<>(row.secondary());
    Double allocated = row.resources().allocBytesPerOp();
    if (allocated != null) {
      metrics.putIfAbsent(SecondaryMetric.ALLOCATION, new SecondaryMetric(allocated, "B/op"));
    }
    Map<String, Object> json = new TreeMap<>();
    metrics.forEach(
        (name, one) -> {
          Map<String, Object> entry =
              metric(one.score(), new ListStatistics(new double[] {one.score()}), one.unit());
          entry.put("rawData", List.of(List.of(one.score())));
          json.put(name, entry);
        });
    return json;
  }

  private static Map<String, Object> metric(double score, Statistics values, String unit) {
    double error = values.getMeanErrorAt(0.999);
    Map<String, Double> percentiles = new LinkedHashMap<>();
    for (double rank : PERCENTILES) {
      percentiles.put(
          String.valueOf(rank), values.getN() == 0 ? Double.NaN : values.getPercentile(rank));
    }
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("score", score);
    json.put("scoreError", error);
    json.put("scoreConfidence", List.of(score - error, score + error));
    json.put("scorePercentiles", percentiles);
    json.put("scoreUnit", unit);
    return json;
  }
}

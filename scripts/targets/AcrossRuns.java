package dev.pqbench.run;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.Groups;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.compare.Verdict;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.plan.Gate;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Eight repeats of some runs, three of them beside a load, and what {@code compare} says about each
 * pair of repeats.
 *
 * @param commands the options of each run; a run with payloads has {@link #PAYLOADS}
 */
record AcrossRuns(Path folder, List<String> commands) {
  /** Bytes that are 5% and 10% more work than the first, to within a block. */
  private static final List<Long> PAYLOADS = List.of(20_480L, 21_504L, 22_528L);

  private static final String SIZES =
      " --payload " + PAYLOADS.stream().map(String::valueOf).collect(Collectors.joining(","));

  /** The cases on which the constants of the correction were chosen. */
  private static final List<String> TUNING =
      List.of(
          "HQC-1 ECDH-P256 ML-DSA-65 --op encapsulate,verify",
          "RSA-2048 SHA-512 AES-128-GCM --provider jdk --op sign,hash,encrypt --payload 4096",
          "SHA3-512" + SIZES);

  private static final List<String> HELD_OUT =
      List.of(
          "ML-KEM-768 X25519 Falcon-512 Ed25519 --op encapsulate,verify",
          "SHA-256 --provider jdk" + SIZES,
          "AES-256-GCM --op encrypt" + SIZES);

  /** The runs of each series, by the name of its part. */
  static final Map<String, List<String>> SERIES =
      Map.of(
          "across",
          HELD_OUT,
          "across-tuning",
          TUNING,
          "across-short",
          List.of("Falcon-512 Ed25519 --op verify"));

  private static final List<BackgroundLoad.Kind> LOADS =
      Stream.of("NONE", "STEADY", "NONE", "BURSTY", "NONE", "NONE", "BURSTY", "NONE")
          .map(BackgroundLoad.Kind::valueOf)
          .toList();

  /** Takes the runs that the folder lacks. */
  void measure(Commands run) throws IOException, InterruptedException {
    for (int repeat = 0; repeat < LOADS.size(); repeat++) {
      for (int command = 0; command < commands.size(); command++) {
        if (!Files.exists(folderOf(repeat, command))) {
          try (BackgroundLoad unused = new BackgroundLoad(LOADS.get(repeat))) {
            run.pqbench(Commands.JAR, commands.get(command), folderOf(repeat, command));
          }
        }
      }
    }
  }

  void print() {
    for (String file : List.of("", "results.csv")) {
      List<List<ResultFile>> series = open(file);
      String from = file.isEmpty() ? "folders" : "CSVs";
      honesty("Honesty, from " + from, series);
      power("Power at 10%, from " + from, series, PAYLOADS.get(2));
      power("Power at 5%, from " + from, series, PAYLOADS.get(1));
    }
    List<List<ResultFile>> series = open("");
    honesty(
        "Honesty with --no-reference",
        series.stream()
            .map(runs -> runs.stream().map(ResultFile::ignoringReference).toList())
            .toList());
    series.forEach(AcrossRuns::spreads);
  }

  private Path folderOf(int repeat, int command) {
    return folder.resolve(repeat + "-" + command);
  }

  /** For each command, its repeats. */
  private List<List<ResultFile>> open(String file) {
    return IntStream.range(0, commands.size())
        .mapToObj(
            command ->
                ResultFiles.open(
                    IntStream.range(0, LOADS.size())
                        .mapToObj(repeat -> folderOf(repeat, command).resolve(file))
                        .toList(),
                    ReadOptions.DEFAULT))
        .toList();
  }

  private static void honesty(String title, List<List<ResultFile>> series) {
    List<ComparisonResults> pairs = pairs(series, (before, after) -> List.of(before, after));
    List<Comparison> all = pairs.stream().flatMap(one -> one.comparisons().stream()).toList();
    Summary.say(
        "%s: %d of %d say faster or slower, and a 5%% gate fails on %d of %d pairs; median interval +/- %.1f%%; target 10%%",
        title,
        count(all, Verdict.FASTER) + count(all, Verdict.SLOWER),
        all.size(),
        pairs.stream()
            .filter(
                one ->
                    one.decision(List.of(new Gate(Gate.Demand.NOT_SLOWER, 0.05)))
                        == Gate.Decision.FAILED)
            .count(),
        pairs.size(),
        100 * Summary.medianReach(all));
  }

  /** A larger payload of the later run stands in for the first payload, as a slower patch would. */
  private static void power(String title, List<List<ResultFile>> series, long larger) {
    List<Comparison> all =
        pairs(
                series,
                (before, after) ->
                    List.of(asFirstPayload(before, PAYLOADS.get(0)), asFirstPayload(after, larger)))
            .stream()
            .flatMap(one -> one.comparisons().stream())
            .toList();
    Groups.by(all, one -> one.row().what().algorithm())
        .forEach(
            (algorithm, own) ->
                Summary.say(
                    "%s, %s: %d of %d say slower",
                    title, algorithm, count(own, Verdict.SLOWER), own.size()));
  }

  /**
   * How far each time, each corrected time and each ratio within a run scatter over the repeats.
   */
  private static void spreads(List<ResultFile> runs) {
    for (List<Row> rows :
        Groups.by(runs.stream().flatMap(run -> run.rows().stream()).toList(), Row::what).values()) {
      MachineSpeed speed = MachineSpeed.commonTo(rows).orElseThrow();
      Summary.say(
          "Spread of %s %s: measured %.1f%%, corrected %.1f%%",
          rows.get(0).what().algorithm(),
          Objects.toString(rows.get(0).what().payloadBytes(), ""),
          spread(rows.stream().mapToDouble(row -> row.timing().meanNs())),
          spread(rows.stream().mapToDouble(speed::meanNs)));
    }
    List<Comparison> within =
        runs.stream()
            .flatMap(run -> Comparer.compare(List.of(run), CompareOptions.DEFAULT).stream())
            .toList();
    Groups.by(within, one -> one.title() + " over " + one.baselineLabel())
        .forEach(
            (title, own) ->
                Summary.say(
                    "Spread within a run of %s: %.1f%%; at most %.2f%% from the ratio of its times",
                    title,
                    spread(own.stream().mapToDouble(Comparison::ratio)),
                    100
                        * own.stream()
                            .mapToDouble(
                                one -> Math.abs(one.measuredRatio(Metric.MEAN) / one.ratio() - 1))
                            .max()
                            .orElseThrow()));
  }

  private static List<ComparisonResults> pairs(
      List<List<ResultFile>> series, BiFunction<ResultFile, ResultFile, List<ResultFile>> files) {
    List<ComparisonResults> pairs = new ArrayList<>();
    for (List<ResultFile> runs : series) {
      for (int later = 1; later < runs.size(); later++) {
        for (int earlier = 0; earlier < later; earlier++) {
          pairs.add(
              ComparisonResults.of(
                  files.apply(runs.get(earlier), runs.get(later)), CompareOptions.DEFAULT));
        }
      }
    }
    return pairs;
  }

  private static ResultFile asFirstPayload(ResultFile run, Long payload) {
    List<Row> rows = new ArrayList<>();
    for (Row row : run.keeping(one -> payload.equals(one.what().payloadBytes())).rows()) {
      CaseKey what = row.what();
      rows.add(
          new Row(
              new CaseKey(
                  what.algorithm(),
                  what.operation(),
                  PAYLOADS.get(0),
                  what.threads(),
                  what.mode(),
                  what.params()),
              row.where(),
              row.outcome(),
              row.timing(),
              row.resources(),
              row.sizes(),
              row.forks(),
              row.secondary()));
    }
    return run.with(rows, run.doubts());
  }

  private static long count(List<Comparison> comparisons, Verdict verdict) {
    return comparisons.stream().filter(one -> one.verdict() == verdict).count();
  }

  /** The standard deviation of the logarithms, in percent. */
  private static double spread(DoubleStream values) {
    return 100 * Math.sqrt(StatUtils.variance(values.map(Math::log).toArray()));
  }
}

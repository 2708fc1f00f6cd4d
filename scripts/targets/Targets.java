package dev.pqbench.run;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.app.Runs;
import dev.pqbench.common.Names;
import dev.pqbench.common.Versions;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.store.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;

/**
 * Takes the measurements behind docs/method/precision.md, each through the command line that a user
 * has.
 */
final class Targets {
  private static final String AGAINST = "against=";
  private static final int BIAS_ROUNDS = 10;
  private static final String PATCH = "patch";
  private static final String THREE_KEMS = "ML-KEM-768 X25519 HQC-1";

  private final Path folder;
  private final Path measured;
  private final Commands commands;

  private Targets(Path folder) {
    this.folder = folder;
    this.measured = folder.resolve("measured.tsv");
    this.commands = new Commands(folder.resolve("last.log"));
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Targets targets = new Targets(Path.of(args[0]));
    for (String part : List.of(args).subList(1, args.length)) {
      targets.take(part);
    }
  }

  private void take(String part) throws IOException, InterruptedException {
    long start = System.nanoTime();
    if (part.startsWith(AGAINST)) {
      String[] words = part.split("=", 3);
      new TwoBuilds(folder, commands, words[1]).measure(words.length > 2 ? words[2] : THREE_KEMS);
      return;
    }
    if (part.startsWith(PATCH)) {
      patch(part);
      return;
    }
    switch (part) {
      case "all" -> {
        // Alternating, so that every part meets the same states of the machine.
        for (int repeat = 0; repeat < 10; repeat++) {
          for (String each : List.of("self", "plain", "bias", "power", "self")) {
            take(each);
          }
        }
        take("speed");
        take("across");
        take("summary");
      }
      case "self" ->
          compared(
              part,
              "ML-KEM-768 --op encapsulate --provider bc,bc@" + Versions.BUILD.bouncyCastle());
      // 200 and 210 blocks of SHA3-256: 5% more work.
      case "power" -> compared(part, "SHA3-256 --payload 27199,28559");
      case "plain" -> {
        double first = plainJmh();
        record(part, start, plainJmh() / first, "");
      }
      case "bias" -> Bias.measure(BIAS_ROUNDS, (name, ratio) -> record(part, start, ratio, name));
      case "speed" -> {
        RunInfo run = RunFiles.read(pqbench(part, "--all --effort quick")).info();
        Duration predicted = Runs.estimate(run.plan());
        record(part, start, predicted.toSeconds(), run.plan().cases().size());
      }
      case "across", "across-tuning", "across-short" -> {
        AcrossRuns series = new AcrossRuns(folder.resolve(part), AcrossRuns.SERIES.get(part));
        series.measure(commands);
        series.print();
      }
      case "summary" -> new Summary(Files.readAllLines(measured)).print();
      default -> throw new IllegalArgumentException("no part is called " + part);
    }
  }

  /** As {@code patch=countWords+3}: two jars that differ by that percentage of work. */
  private void patch(String part) throws IOException, InterruptedException {
    String[] words = part.split("[=+]");
    TwoJars jars = new TwoJars(folder, words[1], Integer.parseInt(words[2]));
    if (words[0].equals(PATCH)) {
      compared(part, jars.options());
    } else {
      long start = System.nanoTime();
      TwoJars.PlainResult plain = jars.plainJmh(commands);
      record(part, start, plain.ratio(), Names.id(plain.verdict()));
    }
  }

  private void compared(String part, String options) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Path run = pqbench(part, options);
    double seconds = (System.nanoTime() - start) / 1e9;
    ResultFile results = ResultFiles.open(run, ReadOptions.DEFAULT);
    Comparison only = Comparer.compare(List.of(results), CompareOptions.DEFAULT).get(0);
    append(part, seconds, only.ratio(), Names.id(only.verdict()));
  }

  private Path pqbench(String part, String options) throws IOException, InterruptedException {
    Path out = Files.createTempDirectory(folder, part + "-");
    commands.pqbench(Commands.JAR, options, out);
    return out;
  }

  private double plainJmh() throws IOException, InterruptedException {
    Path csv = folder.resolve("plain.csv");
    commands.java(
        "-cp "
            + Commands.JAR
            + " org.openjdk.jmh.Main MlKemBenchmark.encapsulate -p algorithm=ML-KEM-768"
            + " -f 1 -wi 3 -w 3s -i 5 -r 3s -foe true -rf csv -rff "
            + csv);
    return ResultFiles.open(csv, ReadOptions.DEFAULT).rows().get(0).timing().meanNs();
  }

  private void record(String part, long start, Object value, Object extra) throws IOException {
    append(part, (System.nanoTime() - start) / 1e9, value, extra);
  }

  private void append(String part, double seconds, Object value, Object extra) throws IOException {
    String line = part + "\t" + seconds + "\t" + value + "\t" + extra + "\n";
    System.out.print(line);
    Files.writeString(measured, line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }
}

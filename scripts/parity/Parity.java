package dev.pqbench.run;

import dev.pqbench.Main;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Units;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.plan.Case;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Holds pqbench against plain JMH on a user's benchmarks. Each gets one short fork under both.
 * Those that seem to disagree get three longer ones, and are listed if a gap is left between the
 * ranges.
 */
final class Parity {
  /** A smaller gap is the machine's drift between the two tools' runs. */
  private static final double MAX_GAP = 1.1;

  /** JMH's profiler also counts what its harness allocates. */
  private static final double HARNESS_BYTES_A_MILLI = 100;

  private static final double HARNESS_BYTES = 8;

  private final Path work;
  private final String classPath;

  private Parity(Path work, String classPath) {
    this.work = work;
    this.classPath = classPath;
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Parity parity = new Parity(Path.of(args[0]), args[1]);
    List<String> patterns = List.of(args).subList(2, args.length);
    Map<Case, List<String>> first =
        parity.compare(patterns, List.of(), "--effort quick", 1, "-wi 2 -w 300ms -i 3 -r 150ms");
    List<Case> suspects = first.keySet().stream().filter(one -> !first.get(one).isEmpty()).toList();
    Map<Case, List<String>> left = new LinkedHashMap<>();
    System.err.println("Measuring " + suspects.size() + " again");
    for (List<Case> own : Groups.by(suspects, timed -> timed.benchmark().name()).values()) {
      left.putAll(
          parity.compare(
              List.of(pattern(own)), values(own), "--forks 3", 3, "-wi 3 -w 700ms -i 2 -r 400ms"));
    }
    left.entrySet().removeIf(one -> one.getValue().isEmpty() || !suspects.contains(one.getKey()));
    left.forEach(
        (timed, differences) -> {
          System.out.println(name(timed.benchmark().name(), timed.params()));
          differences.forEach(one -> System.out.println("  " + one));
        });
    System.out.printf(
        "%s of %s benchmarks disagree; %s were measured twice.%n",
        left.size(), first.size(), suspects.size());
    System.exit(left.isEmpty() ? 0 : 1);
  }

  static String name(String benchmark, Map<String, String> params) {
    return benchmark + (params.isEmpty() ? "" : " " + new TreeMap<>(params));
  }

  /** A pattern for just these cases' benchmarks. */
  static String pattern(Collection<Case> cases) {
    return cases.stream()
        .map(timed -> Pattern.quote(timed.benchmark().name()))
        .distinct()
        .collect(Collectors.joining("|", "^(", ")$"));
  }

  /** The values that these cases have for each parameter, as both tools take them. */
  private static List<String> values(List<Case> cases) {
    return cases.get(0).params().keySet().stream()
        .filter(
            name ->
                cases.stream().noneMatch(one -> one.params().getOrDefault(name, "").contains(",")))
        .map(
            name ->
                cases.stream()
                    .map(one -> one.params().get(name))
                    .distinct()
                    .collect(Collectors.joining(",", name + "=", "")))
        .toList();
  }

  /** Runs a JVM. A status of 1 only says that some benchmark has failed. */
  static void java(List<String> arguments, Path work) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(JvmSpec.executable("").toString()));
    command.addAll(arguments);
    Path log = Files.createTempFile(work, "run", ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    if (process.waitFor() > 1) {
      System.err.write(Files.readAllBytes(log));
      System.exit(2);
    }
  }

  /** How the tools differ on each benchmark. */
  private Map<Case, List<String>> compare(
      List<String> patterns,
      List<String> params,
      String options,
      int jmhForks,
      String jmhIterations)
      throws IOException, InterruptedException {
    Path out = Files.createTempDirectory(work, "run");
    List<String> command =
        new ArrayList<>(List.of("-cp", JvmSpec.ownClassPath(), Main.class.getName(), "run"));
    command.addAll(List.of("--jmh", classPath, "--out", out.toString()));
    command.addAll(List.of(options.split(" ")));
    params.forEach(values -> command.addAll(List.of("--param", values)));
    command.addAll(patterns);
    java(command, work);
    SavedRun run = RunFiles.read(out);
    Map<Case, Figures> ours = new LinkedHashMap<>();
    List<Case> cases = run.casesOfRows();
    List<Row> rows = run.rows();
    for (int at = 0; at < cases.size(); at++) {
      Case timed = cases.get(at);
      add(timed, rows.get(at), ours.computeIfAbsent(timed.forked(), unused -> new Figures()));
    }

    Map<String, Figures> theirs =
        new PlainJmh(classPath, work).run(ours.keySet(), params, jmhForks, jmhIterations);
    Map<Case, List<String>> differences = new LinkedHashMap<>();
    ours.forEach(
        (timed, own) ->
            differences.put(
                timed,
                differences(
                    own,
                    theirs.getOrDefault(
                        name(timed.benchmark().name(), timed.params()), new Figures()))));
    return differences;
  }

  private static void add(Case timed, Row row, Figures figures) {
    String method = timed.groupMethod();
    for (ForkResult fork : row.forks()) {
      figures.add((method + " " + Figures.TIME).strip(), fork.meanNs());
      Double bytes = fork.resources().allocBytesPerOp();
      if (method.isEmpty() && bytes != null) {
        figures.add(Figures.ALLOCATION, bytes);
      }
    }
    row.secondary()
        .forEach(
            (name, counter) -> {
              if (!name.contains(".")) {
                boolean rate = counter.unit().equals("ops/s");
                figures.add(name + (rate ? " ops/s" : Figures.EVENTS), rate ? counter.score() : 0);
              }
            });
  }

  private static List<String> differences(Figures ours, Figures theirs) {
    if (ours.failed() || theirs.failed()) {
      return ours.failed() == theirs.failed()
          ? List.of()
          : List.of("status: only " + (ours.failed() ? "pqbench" : "JMH") + " has no figure");
    }
    TreeSet<String> names = new TreeSet<>(ours.values().keySet());
    names.addAll(theirs.values().keySet());
    double harnessBytes =
        HARNESS_BYTES + HARNESS_BYTES_A_MILLI * theirs.values().get(Figures.TIME).getMax() / 1e6;
    List<String> found = new ArrayList<>();
    for (String name : names) {
      DoubleSummaryStatistics own = ours.values().get(name);
      DoubleSummaryStatistics other = theirs.values().get(name);
      boolean bytes = name.equals(Figures.ALLOCATION);
      // Either tool may leave the allocation out: pqbench beside set-ups, and JMH where it is 0.
      if (own == null || other == null ? !bytes : areApart(own, other, bytes ? harnessBytes : 0)) {
        found.add("%s: pqbench %s, JMH %s".formatted(name, range(own), range(other)));
      }
    }
    return found;
  }

  private static boolean areApart(
      DoubleSummaryStatistics one, DoubleSummaryStatistics other, double slack) {
    return one.getMin() > MAX_GAP * other.getMax() + slack
        || other.getMin() > MAX_GAP * one.getMax() + slack;
  }

  private static String range(DoubleSummaryStatistics values) {
    if (values == null) {
      return "none";
    }
    return values.getCount() == 1
        ? Units.number(values.getMin())
        : Units.number(values.getMin()) + " to " + Units.number(values.getMax());
  }
}

package dev.pqbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/**
 * Holds what releases have offered to users' programs. {@code released-surface.txt} has a line for
 * each such thing; lines may be added to it, but never changed or removed. The test names no
 * internal class, so that moving code cannot change it.
 */
class ReleasedSurfaceTest {
  private static final String REFERENCE = "Benchmark Results/reference";
  private static final Pattern COMMAND = Pattern.compile("(?m)^  ([a-z]+)  ");
  private static final Pattern OPTION =
      Pattern.compile("(?m)^(?:  (-\\w), |      )(--[a-z-]+)(?:, (--[a-z-]+))?");

  @Test
  void everythingThatWasReleasedIsStillThere() throws Exception {
    List<String> released =
        Files.readAllLines(Path.of("src/test/resources/dev/pqbench/released-surface.txt"));

    assertThat(released).hasSizeGreaterThan(500);
    assertThat(surface()).containsAll(released);
  }

  static SortedSet<String> surface() throws ReflectiveOperationException {
    SortedSet<String> lines = new TreeSet<>();
    lines.add("entry " + Main.class.getMethod("main", String[].class));
    for (MatchResult command : COMMAND.matcher(out("--help")).results().toList()) {
      String name = command.group(1);
      lines.add("command " + name);
      OPTION
          .matcher(out("help", name))
          .results()
          .flatMap(option -> Stream.of(option.group(1), option.group(2), option.group(3)))
          .filter(Objects::nonNull)
          .forEach(option -> lines.add("option " + name + " " + option));
    }
    firstCells("presets").forEach(name -> lines.add("preset " + name));
    firstCells("run", "--all", "--every-set", "--dry-run")
        .forEach(name -> lines.add("algorithm " + name));
    addColumns(lines, "presets");
    addColumns(lines, "run", "X25519", "--dry-run");
    addColumns(lines, "list", "SHA-256");
    addColumns(lines, "verify", "SHA-256", "--provider", "jdk");
    for (String command : List.of("show", "compare", "advise", "forecast")) {
      addColumns(lines, command, REFERENCE);
    }
    addBenchmarks(lines);
    return lines;
  }

  /** With their positions, since scripts cut columns by number too. */
  private static void addColumns(Set<String> lines, String... command) {
    String[] titles = csv(command).findFirst().orElseThrow().split(",");
    for (int at = 0; at < titles.length; at++) {
      lines.add("column " + command[0] + " " + (at + 1) + " " + titles[at]);
    }
  }

  /** The names that plain JMH takes. State classes and return types are internal. */
  private static void addBenchmarks(Set<String> lines) {
    for (BenchmarkListEntry entry :
        BenchmarkList.fromFile("target/classes" + BenchmarkList.BENCHMARK_LIST)
            .getAll(null, List.of())) {
      lines.add("benchmark " + entry.getUsername());
      entry
          .getParams()
          .get()
          .keySet()
          .forEach(param -> lines.add("param " + entry.getUsername() + " " + param));
    }
  }

  private static Stream<String> firstCells(String... command) {
    return csv(command).skip(1).map(line -> line.split(",", 2)[0]);
  }

  private static Stream<String> csv(String... command) {
    return out(Stream.concat(Stream.of(command), Stream.of("--format", "csv")).toArray()).lines();
  }

  private static String out(Object... command) {
    Invocation invocation = Invocation.of(command);
    assertThat(invocation.status()).as(invocation.err()).isZero();
    return invocation.out();
  }
}

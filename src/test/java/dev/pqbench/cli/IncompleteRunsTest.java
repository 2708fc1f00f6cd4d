package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Groups;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Shard;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Runs that lack cases, figures or intervals: no gate passes on them, and every command says so.
 */
class IncompleteRunsTest {
  private static final List<String> GATES =
      List.of("--fail-if-slower", "--fail-unless-within", "--fail-unless-faster");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "results.csv", "jmh.json"})
  void aRunThatWasCutShortIsUndecided_inEachOfItsFiles(String file) {
    Path whole = save("whole", cut(4)).resolve(file);
    Path cut = save("cut", cut(2)).resolve(file);
    Function<Path, Invocation> gate =
        run ->
            Invocation.of(
                "compare", run, "--baseline", "provider=before", "--fail-if-slower", "5%");

    assertThat(gate.apply(whole).status()).isOne();
    assertThat(gate.apply(cut).status()).isEqualTo(3);
    assertThat(gate.apply(cut).err()).containsPattern("undecided: .* is incomplete: .*only 2 of");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "results.csv"})
  void oneShardOfTwoIsUndecided(String file) {
    SavedRun run = SampleRun.of(cut(2).rows());
    Plan plan = run.info().plan();
    Request asked = plan.request();
    Request shard =
        asked.toBuilder().shard(new Shard(1, 2, new Shard.Share("plan", 4, List.of(0, 1)))).build();
    RunInfo info =
        run.info()
            .with(
                new Plan(shard, plan.cases(), plan.baselines(), plan.groups(), 2, null, List.of()));

    Invocation gate =
        Invocation.of(
            "compare",
            save("shard", new SavedRun(info, run.cases())).resolve(file),
            "--fail-if-slower",
            "5%");

    assertThat(gate.status()).isEqualTo(3);
    assertThat(gate.err()).contains("only 2 of the", "merge");
  }

  @ParameterizedTest
  @ValueSource(strings = {"show", "compare", "plot --out a.svg", "report --out a.md", "advise"})
  void everyCommandKnowsItFromTheCsv(String command) {
    Stream<Object> words =
        Stream.of(command.split(" ")).map(word -> word.contains(".") ? folder.resolve(word) : word);

    Invocation done =
        Invocation.of(
            Stream.concat(words, Stream.of(save("cut", cut(2)).resolve("results.csv"))).toArray());

    assertThat(done.err()).contains("it has only 2 of the 4 cases that its run planned");
  }

  @Test
  void aTableOfTwoRunsDoesNotFillOnesGapsWithTheOther() throws IOException {
    Path both =
        Files.writeString(
            folder.resolve("both.csv"),
            Invocation.of("show", save("a", cut(2)), save("b", cut(4)), "--format", "csv").out());

    Invocation shown = Invocation.of("show", both, "--format", "md");

    assertThat(shown.err()).contains("only 2 of the 4 cases");
    assertThat(shown.out()).contains("Incomplete: both.csv lacks planned cases or rounds.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "results.csv", "jmh.json"})
  void anEmptyRunIsLeftOutOfATrend_andDecidesNoGate(String file) {
    Path first = save("first", cut(4)).resolve(file);
    Path empty = save("empty", cut(0)).resolve(file);
    Path chart = folder.resolve("trend.svg");

    Invocation plot =
        Invocation.of(
            "plot",
            first,
            empty,
            save("last", cut(4)).resolve(file),
            "--chart",
            "trend",
            "--out",
            chart);

    assertThat(plot.status()).as(plot.err()).isZero();
    assertThat(chart).content().contains("Incomplete");
    assertThat(Invocation.of("compare", first, empty, "--fail-if-slower", "5%").status())
        .isEqualTo(3);
    assertThat(Invocation.of("show", empty).status()).isEqualTo(2);
    assertThat(Invocation.of("report", empty, first, "--out", folder.resolve("a.md")).status())
        .isZero();
  }

  /** The whole runs pass each gate, so only what was removed can keep them from it. */
  @Property(tries = 150, seed = "23")
  void noGatePassesOnWhatIsLeft(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Path root = Files.createTempDirectory("gates");
    try {
      List<Row> rows = new ArrayList<>();
      for (String algorithm : List.of("A", "B", "C", "D").subList(0, 2 + random.nextInt(3))) {
        rows.add(Rows.of(algorithm).provider("before").near(100));
        rows.add(Rows.of(algorithm).provider("after").near(50));
      }
      boolean twoRuns = random.nextBoolean();
      List<SavedRun> runs =
          Groups.by(rows, row -> twoRuns ? row.where().provider() : "").values().stream()
              .map(SampleRun::of)
              .toList();
      String file = List.of("", "results.csv", "jmh.json").get(random.nextInt(3));
      List<Object> command = new ArrayList<>(List.of("compare"));
      for (int at = 0; at < runs.size(); at++) {
        RunFiles.write(root.resolve("run" + at), runs.get(at));
        command.add(root.resolve("run" + at).resolve(file));
      }
      command.addAll(List.of(GATES.get(random.nextInt(GATES.size())), "10%"));
      command.addAll(random.nextBoolean() ? List.of("--baseline", "provider=before") : List.of());
      assertThat(Invocation.of(command.toArray()).status()).isZero();

      int first = random.nextInt(runs.size());
      for (int at = 0; at < runs.size(); at++) {
        Path run = root.resolve("run" + at);
        if (at != first && random.nextBoolean()) {
          continue;
        }
        if (!file.endsWith(".csv") || random.nextBoolean()) {
          RunFiles.write(run, damaged(runs.get(at), random));
        } else {
          damage(run.resolve(file), random);
        }
      }

      assertThat(Invocation.of(command.toArray()).status()).isIn(1, 2, 3);
    } finally {
      try (Stream<Path> files = Files.walk(root)) {
        files.sorted(Comparator.reverseOrder()).forEach(one -> one.toFile().delete());
      }
    }
  }

  /** At least one case has not begun, has not finished, has no figure, or has one fork. */
  private static SavedRun damaged(SavedRun run, Random random) {
    int surely = random.nextInt(run.cases().size());
    List<SavedRun.Progress> left = new ArrayList<>();
    for (SavedRun.Progress one : run.cases()) {
      Rows same = Rows.of(one.row().what().algorithm()).provider(one.row().where().provider());
      switch (random.nextInt(one.planned() == surely ? 4 : 12)) {
        case 0 -> {}
        case 1 ->
            left.add(new SavedRun.Progress(one.planned(), false, one.row(), null, null, null));
        case 2 ->
            left.add(new SavedRun.Progress(one.planned(), true, same.failed(), null, null, null));
        case 3 ->
            left.add(
                new SavedRun.Progress(
                    one.planned(),
                    true,
                    same.means(one.row().timing().meanNs()),
                    null,
                    null,
                    null));
        default -> left.add(one);
      }
    }
    return new SavedRun(run.info(), left);
  }

  /** At least one line is deleted, or loses its time or its interval. */
  private static void damage(Path csv, Random random) throws IOException {
    List<String> lines = Files.readAllLines(csv);
    List<String> titles = List.of(lines.get(0).split(","));
    int surely = 1 + random.nextInt(lines.size() - 1);
    List<String> left = new ArrayList<>(lines.subList(0, 1));
    for (int at = 1; at < lines.size(); at++) {
      String[] cells = lines.get(at).split(",", -1);
      int harm = random.nextInt(at == surely ? 3 : 9);
      List<String> emptied =
          harm == 1
              ? List.of("mean_ns")
              : harm == 2 ? List.of("ci_low_ns", "ci_high_ns") : List.of();
      emptied.forEach(title -> cells[titles.indexOf(title)] = "");
      if (harm != 0) {
        left.add(String.join(",", cells));
      }
    }
    Files.write(csv, left);
  }

  /** The first cases of a plan of four, whose last is three times as slow as its baseline. */
  private static SavedRun cut(int finished) {
    SavedRun run =
        SampleRun.of(
            List.of(
                Rows.of("Ed25519").provider("before").near(100),
                Rows.of("Ed25519").provider("after").near(100),
                Rows.of("ML-DSA-65").provider("before").near(100),
                Rows.of("ML-DSA-65").provider("after").near(300)));
    return new SavedRun(run.info(), run.cases().subList(0, finished));
  }

  private Path save(String name, SavedRun run) {
    RunFiles.write(folder.resolve(name), run);
    return folder.resolve(name);
  }
}

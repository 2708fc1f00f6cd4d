package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pqbench.app.ResultFiles;
import dev.pqbench.app.Runs;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.report.document.Report;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.Json;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.RoundRunner;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Three shards of a plan with three operations. The first has real forks. */
class MergeCommandTest {
  private static final String PLAN =
      "run X25519 ECDH-P256 --provider jdk --effort smoke --forks 2 --warmup 0 --profiler gc --artifacts "
          + Plans.C1_ONLY;

  @TempDir private static Path shared;
  @TempDir private Path own;
  private static Path merged;

  @BeforeAll
  static void runAndMerge() {
    for (int index = 1; index <= 3; index++) {
      succeed(
          index == 1
              ? SimulatedRounds.SOUND.withReal(SimulatedRounds.forksOf("X25519"))
              : SimulatedRounds.SOUND,
          PLAN + " --shard " + index + "/3 --machine box" + index + " --out",
          shard(index));
    }
    merged = shared.resolve("merged");
    succeed("merge", shard(3), shard(1), shard(2).resolve("run.json"), "--out", merged);
  }

  @Test
  void threeShardsHoldExactlyTheCasesOfTheUnshardedPlan() {
    List<String> planned = succeed(PLAN + " --dry-run --format csv").out().lines().skip(1).toList();
    List<String> shown = succeed("show --format csv", merged).out().lines().skip(1).toList();
    assertThat(shown).hasSize(6).allMatch(line -> line.contains("smoke test"));
    assertThat(shown.stream().map(MergeCommandTest::what))
        .containsExactlyElementsOf(planned.stream().map(MergeCommandTest::what).toList());
    SavedRun run = RunFiles.read(merged);
    assertThat(run.info().plan().cases()).isEqualTo(Runs.plan(run.info().plan().request()).cases());
    assertThat(run.info().command()).doesNotContain("--shard", "--machine");
  }

  @Test
  void eachMachineKeepsItsRowsFactsAndFiles() throws IOException {
    SavedRun run = RunFiles.read(merged);
    for (int index = 1; index <= 3; index++) {
      SavedRun shard = RunFiles.read(shard(index));
      RunInfo.Part part = run.info().shards().get(index - 1);
      assertThat(part)
          .usingRecursiveComparison()
          .ignoringFields("shard", "cases")
          .isEqualTo(shard.info());
      assertThat(part.cases().stream().map(run.rows()::get).toList())
          .usingRecursiveComparison()
          .ignoringFields("forks.group")
          .isEqualTo(shard.rows());
      assertThat(shard.rows().get(0).where().machine()).isEqualTo("box" + index);
      Path key = merged.resolve("artifacts/shard-" + index + "/X25519/private-key.pem");
      assertThat(key)
          .hasSameBinaryContentAs(shard(index).resolve("artifacts/X25519/private-key.pem"));
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(key)))
          .isEqualTo("rw-------");
    }
    assertThat(merged.resolve("profiles").toFile().list()).hasSize(6);
    assertThat(merged.resolve("charts/time.png")).isNotEmptyFile();
  }

  @Test
  void onlyCasesOfOneShardArePaired() {
    assertThat(succeed("compare --format csv", merged).out().lines().skip(1))
        .hasSize(3)
        .noneMatch(line -> line.contains("unpaired"));
    assertThat(
            succeed("compare --format csv --baseline operation=keygen", merged)
                .out()
                .lines()
                .skip(1))
        .hasSize(4)
        .allMatch(line -> line.contains("unpaired"));
  }

  @Test
  void theWindowAndReportsNameEachMachine() {
    ResultFile results = ResultFiles.open(merged, ReadOptions.DEFAULT);
    assertThat(results.warnings()).isEmpty();
    assertThat(Report.provenance(results).toString())
        .contains("ran on box1", "ran on box2", "ran on box3");
  }

  @Test
  void namesMissingDoubledAndUnfinishedShardsAtOnce() throws IOException {
    Path cut = edited(2, json -> json.withArray("cases").remove(1));
    refused(
        List.of(shard(1), shard(1), cut),
        "Shard 3/3 is missing",
        "Shard 1/3 is there 2 times",
        "Shard 2/3 has finished only 1 of its 2 cases");
  }

  @Test
  void aResumedShardMerges() throws IOException {
    Path cut = edited(2, json -> json.withArray("cases").remove(1));
    succeed("run --resume", cut);
    Invocation merge = succeed("merge", shard(1), cut, shard(3), "--out", own.resolve("all"));
    assertThat(merge.err()).contains("different --machine labels (box1; box2; box3)");
    assertThat(RunFiles.read(own.resolve("all")).rows())
        .extracting(Row::what)
        .isEqualTo(RunFiles.read(merged).rows().stream().map(Row::what).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "/info/plan/request/protocol, effort, quick, is of a different plan than",
    "/info/plan/request/shard, count, 4, is of a different plan than",
    "/info/plan/request/shard/share, plan, other, is of a different plan than",
    "/info, pqbench, 9.9, was measured by pqbench 9.9"
  })
  void namesTheFolderThatDoesNotBelong(String at, String field, String value, String message)
      throws IOException {
    Path odd = edited(1, json -> json.withObject(at).put(field, value));
    refused(List.of(odd, shard(2), shard(3)), odd + " " + message);
  }

  @Test
  void refusesShardsThatSplitThePlanDifferently() throws IOException {
    Path twin = edited(1, json -> json.withObject("/info/plan/request/shard").put("index", 2));
    refused(List.of(shard(1), twin, shard(3)), "overlap or leave gaps");
  }

  @Test
  void refusesWhatIsNoShard() throws IOException {
    refused(List.of(merged), "is already merged");
    refused(List.of(shared), "has no run.json");
    refused(List.of(own.resolve("nowhere")), "no such file or folder");
    refused(
        List.of(edited(1, json -> json.withObject("/info/plan/request").remove("shard"))),
        "ran without --shard");
    refused(
        List.of(
            edited(
                2, json -> json.withObject("/info/plan/request/shard/share").remove("positions"))),
        "is damaged");
  }

  @Test
  void neverOverwrites() throws IOException {
    Path notes = Files.writeString(own.resolve("notes.txt"), "mine");
    for (Path out : List.of(own, notes, shard(1), merged)) {
      Invocation merge = Invocation.of("merge", shard(1), shard(2), shard(3), "--out", out);
      assertThat(merge.status()).isEqualTo(2);
      assertThat(merge.err()).contains("Name a new or empty folder");
    }
    assertThat(own.toFile().list()).containsExactly("notes.txt");
    assertThat(notes).hasContent("mine");
  }

  @Test
  void keepsLogsAndWarnsOfDifferentProcessors() throws IOException {
    Path other = edited(2, json -> json.withObject("/info/machine").put("cpu", "Other CPU"));
    Files.writeString(Files.createDirectory(other.resolve("logs")).resolve("checks.log"), "said");
    Invocation merge = succeed("merge", shard(1), other, shard(3), "--out", own.resolve("all"));
    assertThat(merge.err()).contains("different processors", "Other CPU");
    assertThat(own.resolve("all/logs/shard-2/checks.log")).hasContent("said");
  }

  @Test
  void spareShardsRunAndMergeAndAreNotMissed() {
    String plan =
        "run SHA-256 --provider jdk --payload 64 --effort smoke --artifacts --profiler gc --shard ";
    succeed(plan + "1/3 --out", own.resolve("1"));
    assertThat(succeed(plan + "2/3 --out", own.resolve("2")).err()).contains("has no cases");
    succeed("run --resume", own.resolve("2"));
    succeed("merge", own.resolve("2"), own.resolve("1"), "--out", own.resolve("all"));
    assertThat(RunFiles.read(own.resolve("all")).rows()).hasSize(1);
    refused(List.of(own.resolve("2")), "Shard 1/3 is missing");
  }

  private static Path shard(int index) {
    return shared.resolve("shard " + index);
  }

  private Path edited(int index, Consumer<ObjectNode> edit) throws IOException {
    ObjectNode json = (ObjectNode) Json.MAPPER.readTree(shard(index).resolve("run.json").toFile());
    edit.accept(json);
    Path folder = Files.createDirectory(own.resolve("edited " + index));
    Files.writeString(folder.resolve("run.json"), json.toString());
    return folder;
  }

  private void refused(List<Path> folders, String... messages) {
    List<Object> words = new ArrayList<>(List.of("merge", "--out", own.resolve("out")));
    words.addAll(folders);
    Invocation merge = Invocation.of(words.toArray());
    assertThat(merge.status()).isEqualTo(2);
    assertThat(merge.err()).contains(messages);
    assertThat(own.resolve("out")).doesNotExist();
  }

  private static Invocation succeed(String words, Object... more) {
    return succeed(SimulatedRounds.SOUND, words, more);
  }

  private static Invocation succeed(RoundRunner rounds, String words, Object... more) {
    Invocation done =
        Invocation.with(
            rounds, Stream.concat(Stream.of(words.split(" ")), Stream.of(more)).toArray());
    assertThat(done.status()).as(done.err()).isZero();
    return done;
  }

  /** The columns from the algorithm to the provider. */
  private static List<String> what(String csv) {
    return List.of(csv.split(",", -1)).subList(0, 7);
  }
}

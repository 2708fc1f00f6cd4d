package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a command may write over. In these commands, {@code ./} is the test's folder. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
class OutputsTest {
  private static final String SHEET = "Benchmark,Score,Unit\nA.b,2,ms/op\n";

  @TempDir Path folder;

  @BeforeEach
  void makeFiles() throws IOException {
    Files.writeString(folder.resolve("sheet.md"), SHEET);
    Files.writeString(folder.resolve("sheet.svg"), SHEET);
    Files.writeString(folder.resolve("map.md"), "name,algorithm\nA,ML-DSA-44\n");
    // The provider lacks these, so a run of them needs no forks.
    Files.writeString(
        folder.resolve("s.txt"),
        "providers = conscrypt\n[One]\ntoday = chain:Ed25519\ncandidates = chain:ML-DSA-44\nrate = 100\n");
    for (String name : new String[] {"run", "other"}) {
      Path run = Rows.saved(folder.resolve(name), Rows.of("ML-DSA-44").near(100));
      Files.writeString(Files.createDirectories(run.resolve("charts")).resolve("time.png"), "x");
      Files.writeString(Files.createDirectories(run.resolve("profiles")).resolve("a.txt"), "x");
    }
    Files.createSymbolicLink(folder.resolve("soft.md"), Path.of("sheet.md"));
    Files.createLink(folder.resolve("hard.md"), folder.resolve("sheet.md"));
    Files.createSymbolicLink(folder.resolve("here"), Path.of("."));
    Files.createSymbolicLink(folder.resolve("json.md"), Path.of("other/run.json"));
    Files.createLink(folder.resolve("rows.md"), folder.resolve("run/results.csv"));
    Files.createSymbolicLink(folder.resolve("dangling.png"), Path.of("a.png"));
    Files.createSymbolicLink(folder.resolve("loop.png"), Path.of("loop.png"));
    Files.createDirectory(folder.resolve("folder.png"));
    Files.writeString(folder.resolve("blocked-images"), "x");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      report ./sheet.md --out ./sheet.md                          | is an input
      report ./sheet.md --out ./soft.md                           | is an input
      report ./soft.md --out ./sheet.md                           | is an input
      report ./sheet.md --out ./hard.md                           | is an input
      report ./sheet.md --out ./here/run/../sheet.md              | is an input
      report ./sheet.md --out ./missing/../soft.md                | is an input
      report ./sheet.md --map ./map.md --out ./map.md             | is an input
      report ./run --out ./rows.md                                | is an input
      plot ./sheet.svg --out ./sheet.svg                          | is an input
      advise ./run ./sheet.svg --timeline ./sheet.svg             | is an input
      capacity ./s.txt --dry-run --out ./s.txt                    | is an input
      capacity ./s.txt ./sheet.md --dry-run --out ./sheet.md      | is an input
      plot ./run --out ./run/charts/time.png                      | belongs to the run
      plot ./run --out ./other/charts/time.png                    | belongs to the run
      report ./run --out ./json.md                                | belongs to the run
      capacity ./s.txt --dry-run --out ./run/profiles/a.txt       | belongs to the run
      export X25519 --out ./run/artifacts                         | belongs to the run
      merge ./absent --out ./run/superseded-1                     | belongs to the run
      shor 15 --outcomes ./a.png --growth ./here/a.png            | another output
      shor 15 --outcomes ./a.png --growth ./dangling.png          | another output
      shor 15 --outcomes ./a.png --growth ./a.png/b.png           | another output
      capacity ./s.txt --results ./p.txt/runs --out ./p.txt       | Name another file
      capacity ./s.txt --results ./runs --out ./sheet.md/plan.txt | cannot write
      shor 15 --outcomes ./a.png --growth ./folder.png            | not an ordinary file
      shor 15 --outcomes ./a.png --growth ./loop.png              | cannot write
      plot ./absent --out ./sheet.md/a.png                        | cannot write
      plot ./absent --out ./new/LONG.png                          | cannot write
      advise ./absent --timeline ./sheet.md/a.png                 | cannot write
      report ./absent --out ./blocked.md                          | blocked-images
      merge ./absent --out ./sheet.md/merged                      | cannot write
      """)
  void aBadOutputIsRefused_beforeAnyWork_andNothingChanges(String command, String cause)
      throws IOException {
    Map<Path, String> before = contents();

    Invocation refused = pqbench(command.replace("LONG", "x".repeat(300)));

    assertThat(contents()).isEqualTo(before);
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains(cause).hasLineCount(1);
    assertThat(refused.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "report ./run --out, ./run/report.md",
    "plot ./run --out, ./run/charts/mine.svg",
    "plot ./run --out, ./new/charts/time.png",
    "shor 15 --seed 1 --growth, ./dangling.png",
    "capacity ./s.txt --dry-run --results ./runs --out, ./runs/plan.txt"
  })
  void aCommandCanBeRepeated(String command, String output) throws IOException {
    Invocation first = pqbench(command + " " + output);
    Map<Path, String> written = contents();
    Files.writeString(folder.resolve(output), "older");
    Invocation second = pqbench(command + " " + output);

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(second.status()).as(second.err()).isZero();
    assertThat(Files.size(folder.resolve(output))).isGreaterThan(100);
    assertThat(contents().keySet()).isEqualTo(written.keySet());
    assertThat(folder.resolve("dangling.png")).isSymbolicLink();
  }

  @Test
  void aReportReplacesItsOwnPictures_andLeavesAnyOtherFileOfTheirName() throws IOException {
    Path picture = folder.resolve("r-images/time.png");
    pqbench("report ./sheet.md --out ./r.md");
    byte[] first = Files.readAllBytes(picture);
    Files.delete(folder.resolve("r.md"));
    pqbench("report ./run --out ./r.md");
    assertThat(Files.readAllBytes(picture)).isNotEqualTo(first);

    pqbench("plot ./sheet.md --out ./r-images/time.png");
    byte[] mine = Files.readAllBytes(picture);
    pqbench("report ./run --out ./r.md");
    pqbench("report ./run --out ./r.md");
    pqbench("report ./sheet.md --out ./r.markdown");

    assertThat(picture).hasBinaryContent(mine);
    assertThat(folder.resolve("r.md")).content().contains("(r-images/time-2.png)");
    assertThat(folder.resolve("r.markdown")).content().contains("(r-images/time-3.png)");
  }

  @ParameterizedTest
  @CsvSource({"newer-results.csv", "logs/SHA-256-hash-64-B.log", "charts/time.png"})
  void aRunRefusesAFolderThatHasAFileOfItsNames(String name) throws IOException {
    Path mine = folder.resolve("out").resolve(name);
    Files.createDirectories(mine.getParent());
    Files.writeString(mine, "mine");

    Invocation run = pqbench("run SHA-256 --payload 64 --effort smoke --out ./out");

    assertThat(mine).hasContent("mine");
    assertThat(run.err()).contains("which a run would write");
  }

  @Test
  void aDryRunRefusesTheFolderThatTheRunWould() throws IOException {
    Files.writeString(folder.resolve("file"), "mine");

    assertThat(pqbench("run SHA-256 --dry-run --out ./file/run").err()).contains("cannot write");
  }

  @Test
  void standardOutputIsAnOutputToo() throws IOException, InterruptedException {
    Invocation refused =
        Shell.run(folder, Shell.PQBENCH + " shor 15 --growth a.svg --format csv > a.svg");

    assertThat(refused.err()).contains("another output");
    assertThat(refused.status()).isEqualTo(2);
  }

  private Invocation pqbench(String command) {
    return Invocation.of(
        Stream.of(command.split(" "))
            .map(word -> word.replaceFirst("^(@?)\\./", "$1" + folder + "/"))
            .toArray());
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.toList()) {
        contents.put(
            folder.relativize(file),
            Files.isRegularFile(file) ? "hash " + Arrays.hashCode(Files.readAllBytes(file)) : "");
      }
    }
    return contents;
  }
}

package dev.pqbench.report.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.Comparisons;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FindingsTest {
  @Test
  void namesTheFasterOne_whicheverIsTheBaseline() {
    Row fast = Rows.of("A").means(100, 110, 93, 122, 100);
    Row slow = Rows.of("B").means(106, 117, 96.5, 131, 104);
    String sentence = "A signs 1.056 times as fast as B on Bouncy Castle (± 1.9%).";
    assertThat(findings(fast, slow)).containsExactly(sentence);
    assertThat(findings(slow, fast)).containsExactly(sentence);
  }

  @Test
  void saysWhenItCannotTell_andWhatWouldHelp() {
    List<String> said =
        findings(Rows.of("A").means(100, 100, 100), Rows.of("B").means(101, 109, 104));
    assertThat(said.get(0))
        .startsWith("Sign on Bouncy Castle: no difference found between B and A (+4.7% ± ");
    assertThat(said.get(1))
        .matches(
            "More forks would help: about \\d+ should settle the one that is open \\(`--forks`, which `pqbench run --resume` takes too\\).");
  }

  @Test
  void oneForkGivesTheRatioAndNoVerdict() {
    List<String> said = findings(Rows.of("A").means(100), Rows.of("B").means(250));
    assertThat(said.get(0))
        .isEqualTo("Sign on Bouncy Castle: B takes 2.5 times as long as A (no interval).");
    assertThat(said.get(1)).contains("--effort standard");
  }

  @Test
  void threadsAreJudgedByThroughputToo() {
    assertThat(findings(Rows.of("A").means(100, 100), Rows.of("A").threads(2).means(125, 125)))
        .singleElement()
        .asString()
        .endsWith("throughput is 1.60 times as high.");
  }

  @Test
  void casesThatDidNotTakeTurnsGetAWarning() {
    assertThat(findings(Rows.of("A").group(null).near(100), Rows.of("B").group(null).near(200)))
        .last()
        .asString()
        .contains("drift of the machine is not cancelled");
  }

  @Test
  void nothingToSay() {
    assertThat(findings(Rows.of("A").near(1))).isEmpty();
    assertThat(findings(Rows.of("A").near(1), Rows.of("B").failed())).isEmpty();
    assertThat(
            findings(Rows.of("A").effort("smoke").means(1), Rows.of("B").effort("smoke").means(9)))
        .isEmpty();
  }

  @Test
  void aHundredCasesGetADigest() {
    Row[] rows =
        IntStream.range(0, 100)
            .mapToObj(
                i ->
                    Rows.of("A" + i / 2)
                        .operation(i % 2 == 0 ? "sign" : "verify")
                        .means(100 + 50 * (i / 2), 100 + 50 * (i / 2)))
            .toArray(Row[]::new);
    assertThat(findings(rows))
        .containsExactly(
            "A0 signs 1.50 times as fast as A1 on Bouncy Castle (± 0.0%). The other 48 are slower than A0.",
            "A0 verifies 1.50 times as fast as A1 on Bouncy Castle (± 0.0%). The other 48 are slower than A0.",
            "98 comparisons with their baselines on Bouncy Castle 1.87: 98 slower. `pqbench compare` lists every one.");
  }

  @Test
  void anIntervalThatIsTooLopsidedForAMargin_isGivenByItsEnds() {
    assertThat(
            findings(Rows.of("A").means(100, 100, 100), Rows.of("B").means(700, 1000, 1400)).get(0))
        .matches("A signs 10.3 times as fast as B on Bouncy Castle \\(4\\.\\d to 2\\d\\.\\d\\)\\.");
  }

  @Test
  void anotherJdkIsSaidBeforeTheVerdict_whichIsAboutTheLaterRun() {
    assertThat(
            answer(
                Rows.set("old", Rows.of("Ed25519").jvm("JDK 17").near(100)),
                Rows.set("new", Rows.of("Ed25519").jvm("JDK 25").near(300))))
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo("The JVM differs: JDK 17 in old, JDK 25 in new."),
            verdict ->
                assertThat(verdict)
                    .startsWith(
                        "Ed25519 sign on Bouncy Castle: new takes 3.0 times as long as old (± "));
  }

  @Test
  void aCopyOfARunIsCalledOne() {
    Row row = Rows.of("Ed25519").near(100);

    assertThat(answer(Rows.set("run", row), Rows.set("copy", row)).get(0))
        .startsWith("copy has the very times of its baseline");
  }

  @Test
  void anOperationsVerdictIsOfItsBestPostQuantumScheme_andCountsTheOthers() {
    assertThat(
            answer(
                Rows.set(
                    "run",
                    Rows.of("ECDSA-P256").near(100),
                    Rows.of("Ed25519").near(20),
                    Rows.of("ML-DSA-65").near(400),
                    Rows.of("Falcon-512").near(50))))
        .singleElement()
        .asString()
        .startsWith("Falcon-512 signs 2.0 times as fast as ECDSA-P256")
        .endsWith("Of the other 2 cases, 1 is faster than ECDSA-P256 and 1 slower.");
  }

  @Test
  void aSweepGetsItsTimesAndRates_andNoVerdictOnItsPayloads() {
    Supplier<Rows> aes = () -> Rows.of("AES-256-GCM").operation("encrypt");

    ResultFile run =
        Rows.set(
            "run",
            aes.get().payload(64).means(2000, 2000),
            aes.get().payload(1024).means(9000, 9000),
            aes.get().payload(4096).means(32_000, 32_000));

    assertThat(answer(run))
        .containsExactly(
            "AES-256-GCM encrypts 64 B in 2.00 µs (32.0 MB/s) and 4 KiB in 32.0 µs (128 MB/s) on Bouncy Castle.")
        .isEqualTo(Comparisons.findings(run, Comparisons.within(run)));
  }

  private static List<String> answer(ResultFile... files) {
    List<ResultFile> all = List.of(files);
    return PlainAnswer.of(all, ComparisonResults.of(all, CompareOptions.DEFAULT)).all();
  }

  private static List<String> findings(Row... rows) {
    ResultFile run = Rows.set("run", rows);
    return Comparisons.findings(run, Comparisons.within(run));
  }
}

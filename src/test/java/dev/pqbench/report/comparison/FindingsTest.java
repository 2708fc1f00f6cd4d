package dev.pqbench.report.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.Comparisons;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FindingsTest {
  @Test
  void namesTheFasterOne_whicheverIsTheBaseline() {
    Row fast = Rows.of("A").means(100, 110, 93, 122, 100);
    Row slow = Rows.of("B").means(106, 117, 96.5, 131, 104);
    String sentence =
        "sign on Bouncy Castle 1.87: A is faster; B takes 1.056 times as long (95% interval 1.037 to 1.076).";
    assertThat(findings(fast, slow)).containsExactly(sentence);
    assertThat(findings(slow, fast)).containsExactly(sentence);
  }

  @Test
  void saysWhenItCannotTell_andWhatWouldHelp() {
    List<String> said =
        findings(Rows.of("A").means(100, 100, 100), Rows.of("B").means(101, 109, 104));
    assertThat(said.get(0))
        .startsWith("sign on Bouncy Castle 1.87: cannot tell B and A apart; B takes 1.047 times");
    assertThat(said.get(1))
        .matches(
            "More forks would help: about \\d+ should settle it \\(`--forks`, which `pqbench run --resume` takes too\\).");
  }

  @Test
  void oneForkGivesTheRatioAndNoVerdict() {
    List<String> said = findings(Rows.of("A").means(100), Rows.of("B").means(250));
    assertThat(said.get(0))
        .isEqualTo("sign on Bouncy Castle 1.87: B takes 2.50 times as long as A (no interval).");
    assertThat(said.get(1)).contains("--effort standard");
  }

  @Test
  void threadsAreJudgedByThroughputToo() {
    assertThat(findings(Rows.of("A").means(100, 100), Rows.of("A").threads(2).means(125, 125)))
        .singleElement()
        .asString()
        .endsWith("throughput is 1.600 times as high.");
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
            "98 comparisons with their baselines on Bouncy Castle 1.87: 98 slower.",
            "sign on Bouncy Castle 1.87: ratios to A0 run from 1.500 (A1) to 25.5 (A49).",
            "verify on Bouncy Castle 1.87: ratios to A0 run from 1.500 (A1) to 25.5 (A49).",
            "`pqbench compare` lists every one.");
  }

  private static List<String> findings(Row... rows) {
    return Comparisons.findings(Rows.set("run", rows));
  }
}

package dev.pqbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.common.BadInputException;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.stats.Correction;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairingTest {
  private static final ResultFile GRID =
      Rows.set(
          "run",
          Rows.of("A").near(100),
          Rows.of("A").provider("jdk").near(50),
          Rows.of("B").near(200),
          Rows.of("B").provider("jdk").near(400));

  @Test
  void theFirstNamedIsTheBaseline() {
    assertThat(pairs(CompareOptions.DEFAULT, GRID))
        .containsExactly("A, sign: jdk / bc", "sign, bc: B / A", "sign, jdk: B / A");
  }

  @Test
  void aFailedRowIsNoBaseline_andAnUnsupportedOneIsLeftOut() {
    assertThat(
            inOneRun(
                Rows.of("A").failed(),
                Rows.of("B").near(1),
                Rows.of("C").status(Status.UNSUPPORTED).means(),
                Rows.of("D").near(2)))
        .containsExactly("sign: A / B", "sign: D / B");
  }

  @Test
  void aLoneAlgorithmIsComparedAcrossPayloads_thenThreads() {
    assertThat(inOneRun(Rows.of("A").payload(64).near(1), Rows.of("A").payload(4096).near(9)))
        .containsExactly("A, sign: 4 KiB / 64 B");
    assertThat(inOneRun(Rows.of("A").near(1), Rows.of("A").threads(2).near(1)))
        .containsExactly("A, sign: 2 threads / 1 thread");
    assertThat(inOneRun(Rows.of("A").payload(64).near(1), Rows.of("B").payload(99).near(9)))
        .isEmpty();
    assertThat(inOneRun(Rows.of("A").near(1), Rows.of("A").operation("verify").near(1))).isEmpty();
  }

  @Test
  void rivalsComeBeforePayloads() {
    assertThat(
            inOneRun(
                Rows.of("A").payload(64).near(1),
                Rows.of("A").payload(99).near(1),
                Rows.of("B").payload(64).near(1),
                Rows.of("B").payload(99).near(1)))
        .containsExactly("sign, 64 B: B / A", "sign, 99 B: B / A");
  }

  @Test
  void rowsThatDifferInParamsCompare() {
    ResultFile run = Rows.set("run", Rows.of("A").near(1), Rows.of("A").param("copy", "2").near(1));
    assertThat(pairs(CompareOptions.DEFAULT, run)).containsExactly("A, sign: copy=2 / no copy");
    assertThat(pairs(against("copy=2"), run)).containsExactly("A, sign: no copy / copy=2");
  }

  @Test
  void aForeignParameterMayBeCalledAlgorithm() {
    ResultFile run =
        Rows.set(
            "jmh",
            Rows.of("Bench").param("algorithm", "x").param("n", "1").near(1),
            Rows.of("Bench").param("algorithm", "y").param("n", "1").near(2));
    assertThat(pairs(against("algorithm=y"), run))
        .containsExactly("Bench, sign, n=1: algorithm=x / algorithm=y");
  }

  @Test
  void aChosenBaselineKeepsEverythingElseEqual() {
    assertThat(pairs(against("Provider = JDK"), GRID))
        .containsExactly("A, sign: bc / jdk", "B, sign: bc / jdk");
    assertThat(pairs(against("b"), GRID)).containsExactly("sign, bc: A / B", "sign, jdk: A / B");
  }

  @ParameterizedTest
  @ValueSource(strings = {"payload=4096", "payload=4KiB", "payload_bytes=4 kib"})
  void payloadsMatchHoweverTheyAreTyped(String baseline) {
    ResultFile run =
        Rows.set("run", Rows.of("A").payload(64).near(1), Rows.of("A").payload(4096).near(9));
    assertThat(pairs(against(baseline), run)).containsExactly("A, sign: 64 B / 4 KiB");
  }

  @Test
  void partOfAJvmsNameWillDo_unlessItIsAmbiguous() {
    ResultFile run =
        Rows.set(
            "run",
            Rows.of("A").jvm("Temurin 25.0.17").near(1),
            Rows.of("A").jvm("Temurin 17.0.15").near(1));
    assertThat(pairs(against("jvm=17"), run))
        .containsExactly("A, sign: Temurin 25.0.17 / Temurin 17.0.15");
    assertThatThrownBy(() -> pairs(against("jvm=temurin"), run))
        .hasMessageContaining("more than one");
  }

  @Test
  void anUnknownBaselineListsTheChoices() {
    assertThatThrownBy(() -> pairs(against("provider=jdj"), GRID))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("Did you mean jdk?", "bc, jdk");
    assertThatThrownBy(() -> pairs(against("provder=jdk"), GRID))
        .hasMessageContaining("Did you mean provider?");
  }

  @Test
  void acrossFiles_whereOnlyBreaksTies() {
    ResultFile later =
        Rows.set(
            "new",
            Rows.of("B").provider("jdk").near(400),
            Rows.of("A").provider("liboqs").near(10),
            Rows.of("C").near(1));
    assertThat(pairs(CompareOptions.DEFAULT, GRID, later))
        .containsExactly("B, sign, jdk: new / run", "A, sign: new, liboqs / run, bc");
  }

  @Test
  void aRowThatStatesNoPayloadMeetsTheSmallest() {
    ResultFile ours =
        Rows.set("java", Rows.of("A").payload(4096).near(9), Rows.of("A").payload(32).near(4));
    ResultFile theirs = Rows.set("c", Rows.of("A").near(1));
    assertThat(pairs(CompareOptions.DEFAULT, ours, theirs))
        .containsExactly("A, sign: c / java, 32 B");
    assertThat(pairs(CompareOptions.DEFAULT, ours, Rows.set("c", Rows.of("A").payload(1).near(1))))
        .isEmpty();
  }

  @Test
  void allPairs() {
    CompareOptions all =
        new CompareOptions(null, 0.02, true, StatisticalTest.T, Correction.HOLM, Metric.MEAN);
    assertThat(pairs(all, GRID)).hasSize(6).doesNotHaveDuplicates();
    Row[] many =
        IntStream.range(0, 500).mapToObj(i -> Rows.of("A" + i).means(1)).toArray(Row[]::new);
    assertThatThrownBy(() -> pairs(all, Rows.set("big", many))).hasMessageContaining("narrow them");
  }

  private static CompareOptions against(String baseline) {
    return CompareOptions.DEFAULT.against(Baseline.parse(baseline));
  }

  private static List<String> inOneRun(Row... rows) {
    return pairs(CompareOptions.DEFAULT, Rows.set("run", rows));
  }

  private static List<String> pairs(CompareOptions options, ResultFile... sets) {
    return Comparer.compare(List.of(sets), options).stream()
        .map(one -> one.context() + ": " + one.label() + " / " + one.baselineLabel())
        .toList();
  }
}

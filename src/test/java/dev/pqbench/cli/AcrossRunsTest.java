package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.ForkResult;
import dev.pqbench.results.ReferenceSummary;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SameCodeRuns;
import dev.pqbench.testing.SimulatedMachine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Separate runs through the commands. In the second, the whole machine is 1.1 times as slow. */
class AcrossRunsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "results.csv"})
  void theMachinesPartIsShownAndTakenOut_fromFoldersAndFromCsvs(String file) {
    Path before = saved("before", Rows.SOURCE, 1, 1).resolve(file);
    Path after = saved("after", Rows.SOURCE, 1.1, 1.25).resolve(file);

    Invocation compared = Invocation.of("compare", before, after, "--fail-if-slower", "5%");

    assertThat(compared.out())
        .containsPattern("^Failed: .*\nThe machine's speed alone changed the times in after")
        .contains("by +10.0% against before")
        .containsPattern(
            "Ed25519, sign .* 110 µs +(100|99\\.9) µs +1\\.(100|099|101) +1\\.100 +(1\\.00|0\\.99)\\d .* inconclusive")
        .containsPattern("ML-DSA-65, sign .* 1\\.37\\d +1\\.100 +1\\.2[45]\\d .* slower");
    assertThat(compared.status()).isOne();
    assertThat(compared.err().lines().filter(line -> line.startsWith("failed:")))
        .singleElement()
        .asString()
        .contains("ML-DSA-65", "of which the machine's speed caused 1.100");
  }

  @Test
  void aCsvGivesEveryDigitThatItsFolderGives() {
    SimulatedMachine machine = new SimulatedMachine(new Random(1), 5, 0.02, 0.01);
    List<Path> runs =
        Stream.of("a", "b")
            .map(
                name ->
                    Rows.saved(
                        folder.resolve(name), machine.run(Rows.of("Ed25519"), 1e5, 0.7, 0.7)))
            .toList();

    List<String> figures =
        Stream.of("", "results.csv")
            .map(
                file ->
                    Invocation.of(
                        "compare",
                        runs.get(0).resolve(file),
                        runs.get(1).resolve(file),
                        "--format",
                        "csv"))
            .map(printed -> printed.out().lines().toList().get(1).replaceAll("/results.csv", ""))
            .toList();

    assertThat(figures.get(0))
        .matches(".*(,[\\d.]+){4},\\w+,.*(,[\\d.]+){2}")
        .isEqualTo(figures.get(1));
  }

  @ParameterizedTest
  @CsvSource({
    "1, '', Another CPU, the CPUs differ",
    "2, '', '', the reference work is of different versions",
    "1, Another JVM, '', the reference work ran on different JVMs"
  })
  void anotherReferenceIsNotUsed_andTheReasonIsGiven(
      int version, String jvm, String cpu, String reason) {
    ReferenceSummary.Source other =
        new ReferenceSummary.Source(
            version,
            jvm.isEmpty() ? Rows.SOURCE.jvm() : jvm,
            cpu.isEmpty() ? Rows.SOURCE.cpu() : cpu);

    Invocation compared =
        Invocation.of("compare", saved("before", Rows.SOURCE, 1, 1), saved("after", other, 1.1, 1));

    assertThat(compared.err()).contains("Not corrected for the machine's speed: " + reason);
    assertThat(compared.out()).contains("slower").doesNotContain("Machine", "machine");
  }

  @Test
  void theCorrectionCanBeTurnedOff() {
    List<Object> gate =
        List.of(
            "compare",
            saved("before", Rows.SOURCE, 1, 1),
            saved("after", Rows.SOURCE, 1.1, 1),
            "--fail-if-slower",
            "5%");

    Invocation off =
        Invocation.of(Stream.concat(gate.stream(), Stream.of("--no-reference")).toArray());

    assertThat(Invocation.of(gate.toArray()).status()).isZero();
    assertThat(off.status()).isOne();
    assertThat(off.err()).contains("the correction is turned off");
  }

  @Test
  void olderRunsKeepTheirVerdicts_underALineThatSuspectsTheMachine() {
    Path first = SameCodeRuns.FIRST;
    Path second = SameCodeRuns.SECOND;

    assertThat(Invocation.of("compare", first, second).out())
        .startsWith(
            "This is probably the machine, and not the code: both cases in second moved together")
        .containsAnyOf("slower", "faster");
    assertThat(
            Invocation.of("compare", first.resolve("results.csv"), second.resolve("results.csv"))
                .out())
        .startsWith("This is probably the machine")
        .containsPattern("1.555 +1.368 to 1.767 .* slower");
  }

  @ParameterizedTest
  @CsvSource({"1.0, 1.3", "0.8, 1.3", "6, 6", "1.01, 1.01"})
  void oneCaseThatMoved_orAShiftThatNoMachineExplains_getsNoSuchLine(double first, double second) {
    Path before =
        Rows.saved(
            folder.resolve("before"), Rows.of("Ed25519").near(1e5), Rows.of("ML-DSA-65").near(1e5));
    Path after =
        Rows.saved(
            folder.resolve("after"),
            Rows.of("Ed25519").near(first * 1e5),
            Rows.of("ML-DSA-65").near(second * 1e5));

    assertThat(Invocation.of("compare", before, after).out())
        .contains("Task")
        .doesNotContain("machine");
  }

  @Test
  void setsOfOneFamilyThatMovedTogetherGetNoSuchLine() {
    Path before =
        Rows.saved(
            folder.resolve("before"),
            Rows.of("ML-DSA-44").near(1e5),
            Rows.of("ML-DSA-65").near(2e5));
    Path after =
        Rows.saved(
            folder.resolve("after"),
            Rows.of("ML-DSA-44").near(1.2e5),
            Rows.of("ML-DSA-65").near(2.4e5));

    assertThat(Invocation.of("compare", before, after).out())
        .contains("Task")
        .doesNotContain("machine");
  }

  @Test
  void totalsChartsAndReportsGiveTheCorrectedRatio() throws IOException {
    Path before = saved("before", Rows.SOURCE, 1, 1);
    Path after = saved("after", Rows.SOURCE, 1.1, 1.25);

    assertThat(Invocation.of("show", before, after, "--totals").out())
        .containsPattern("ML-DSA-65 .* 1\\.2[45]\\d to before");
    for (String kind : List.of("time", "totals")) {
      Path chart = folder.resolve(kind + ".svg");
      Invocation.of("plot", before, after, "--chart", kind, "--out", chart);
      assertThat(Files.readString(chart))
          .contains("corrected 1.25", "speed alone changed the times");
    }
    Invocation.of("report", before, after, "--out", folder.resolve("report.md"));
    assertThat(Files.readString(folder.resolve("report.md")))
        .contains("speed alone changed the times", "after takes 1.25 times as long as before");
  }

  /** ML-DSA-44 is 8% faster than ML-DSA-65, but was measured when the machine was slow. */
  @Test
  void adviceRanksByTheCorrectedTime() {
    Path fast = signing("ML-DSA-65", 1, 1);
    Path slow = signing("ML-DSA-44", 1.1, 0.92);

    assertThat(Invocation.of("advise", fast, slow, "--network", "none").out())
        .containsPattern("ML-DSA-44 .* saves [\\d.]+ .s( of latency)? and")
        .contains("Corrected", "their times are corrected");
    assertThat(
            Invocation.of(
                    "advise",
                    fast.resolve("results.csv"),
                    slow.resolve("results.csv"),
                    "--network",
                    "none")
                .out())
        .containsPattern("ML-DSA-44 .*±.* saves [\\d.]+ .s( of latency)? and");
    assertThat(Invocation.of("advise", fast, slow, "--no-reference", "--network", "none").out())
        .containsPattern("ML-DSA-44 .* saves 1,529 B;")
        .containsIgnoringWhitespaces("the correction is turned off");
  }

  @Test
  void aRunSaysHowMuchTheMachineDrifted() {
    List<ForkResult> forks =
        new ArrayList<>(row("Ed25519", Rows.SOURCE, 1).near(1e5).forks().subList(0, 2));
    forks.addAll(row("Ed25519", Rows.SOURCE, 1.2).near(1.2e5).forks().subList(2, 5));

    assertThat(Invocation.of("show", Rows.saved(folder, Rows.of("Ed25519").forks(forks))).out())
        .contains("drifted by up to 20.0% between a case's rounds", "holds for its own run");
  }

  private Path signing(String algorithm, double machine, double work) {
    return Rows.saved(
        folder.resolve(algorithm),
        Stream.of("keygen", "sign", "verify")
            .map(
                operation ->
                    row(algorithm, Rows.SOURCE, machine)
                        .operation(operation)
                        .near(1e8 * machine * work))
            .toArray(Row[]::new));
  }

  /** Only ML-DSA does more work. */
  private Path saved(String name, ReferenceSummary.Source source, double machine, double work) {
    return Rows.saved(
        folder.resolve(name),
        row("Ed25519", source, machine).near(1e5 * machine),
        row("ML-DSA-65", source, machine).near(4e5 * machine * work));
  }

  private static Rows row(String algorithm, ReferenceSummary.Source source, double machine) {
    return Rows.of(algorithm)
        .reference(source, Math.round(20_000 * machine), Math.round(30_000 * machine));
  }
}

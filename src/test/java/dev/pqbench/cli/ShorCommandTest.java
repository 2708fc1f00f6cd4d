package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Invocation;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShorCommandTest {
  @TempDir Path folder;

  @Test
  void itFactors_drawsBothCharts_andCountsRsa() {
    Path outcomes = folder.resolve("outcomes.svg");
    Path growth = folder.resolve("growth.svg");
    Invocation run =
        Invocation.of("shor", "15,21", 45, "--seed", 1, "--outcomes", outcomes, "--growth", growth);

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out())
        .containsPattern("15 +3 × 5 .* 11 +6,297 +3,368 .* 32.0 KiB")
        .contains("3 × 7", "2^4103 bytes", "20 million noisy qubits")
        .containsPattern("45 +(5 × 9|3 × 15)")
        .containsPattern("RSA-2048 +This circuit, counted +4,099 +1.4 × 10.14")
        .containsPattern("RSA-3072 +Gidney and Ekerå, 2021 +9,287");
    assertThat(outcomes).content().contains("N = 21, base 19, order 6");
    assertThat(growth).content().contains("Time of an attempt");
  }

  @Test
  void aSeedRepeatsANumber_whateverIsFactoredBesideIt() {
    List<String> alone = attempts(21, "--seed", 5);

    assertThat(attempts(15, 21, "--seed", 5)).containsSequence(alone);
    assertThat(attempts(21, "--seed", 6)).isNotEqualTo(alone);
  }

  @Test
  void easyNumbersAreExplained() {
    assertThat(Invocation.of("shor", 2, 13, 14, 729).out())
        .contains("2 is prime", "13 is prime", "14 = 2 × 7", "729 = 3^6")
        .doesNotContain("Qubits");
    assertThat(Invocation.of("shor", 13, "--growth", folder.resolve("x.png")).err())
        .contains("nothing to draw");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1025 | 25 qubits, whose state would take 512 MiB",
        "340282366920938463463374607431768211455 | 2^263 bytes",
        "1,001 | without thousands separators",
        "1 | not a number to factor",
        "3.5 | not a number to factor"
      })
  void otherNumbersAreRefusedBeforeAnyIsFactored(String number, String message) {
    Invocation run = Invocation.of("shor", 15, number);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message).doesNotContain("Factoring");
  }

  /** Base, outcome and its probability. */
  private static List<String> attempts(Object... arguments) {
    return Invocation.of(
            Stream.concat(Stream.of("shor", "--format", "csv"), Stream.of(arguments)).toArray())
        .out()
        .lines()
        .skip(1)
        .map(line -> String.join(",", List.of(line.split(",", -1)).subList(3, 6)))
        .toList();
  }
}

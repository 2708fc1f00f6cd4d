package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Row;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForecastModelsTest {
  private static final String HYBRID = "hybrid:ML-KEM-768+AES-256-GCM";
  private static final String HANDSHAKE = "handshake:ML-KEM-768+ML-DSA-65+AES-256-GCM";

  private static Path twoLines;
  private static String neural;

  @TempDir Path folder;

  @BeforeAll
  static void train(@TempDir Path shared) throws IOException {
    twoLines = writeTwoLines(shared);
    neural = neuralForecast();
  }

  @Test
  void theNetworkLearns_isSeeded_andIsSaidToBeWorse() {
    assertThat(neural)
        .containsPattern("fast +hash +1 KiB +1[01].\\d µs")
        .containsPattern("slow +hash +1 KiB +4[0-2].\\d µs")
        .containsPattern(
            "Time: the network misses by .* and the line by 0.0% .* The network is worse.")
        .isEqualTo(neuralForecast());
    Invocation.of("plot", twoLines, "--chart", "loss", "--out", folder.resolve("loss.svg"));
    assertThat(folder.resolve("loss.svg")).content().contains("Held-out size", "Epoch");
  }

  /** Each is guessed to be the other, which is four times as slow or as fast. */
  @Test
  void anUnseenAlgorithmIsScoredWithoutItsRows() {
    assertThat(Invocation.of("forecast", twoLines).out())
        .containsPattern("fast +hash +300.0%")
        .containsPattern("slow +hash +75.0%");
    Matcher network = Pattern.compile("fast +hash +network +(\\d+)\\.\\d%").matcher(neural);
    assertThat(network.find()).isTrue();
    assertThat(Integer.parseInt(network.group(1))).isGreaterThan(50);
  }

  @Test
  void aWorkloadIsTheSumOfItsParts_andNeverOfItsOwnRow() {
    Path own =
        Rows.saved(
            folder.resolve("own"),
            Rows.of(HYBRID).operation("encrypt").payload(2000).means(50_000));
    Invocation run =
        Invocation.of(
            "forecast",
            parts(),
            own,
            "--workload",
            HYBRID + "," + HANDSHAKE,
            "--payload",
            "2KB",
            "--rate",
            1000);

    assertThat(run.out())
        .containsPattern(
            "encrypt +2 KB +45.0 µs +38.\\d to 51.\\d µs +0.0450 .* 50.0 µs +-10.0% +AES-256-GCM encrypt, 47%")
        .containsPattern("keygen-round-trip +2 KB +110 µs")
        .containsPattern(" client +146 µs")
        .containsPattern(" server +326 µs")
        .containsPattern(" handshake +471 µs");
    assertThat(run.err())
        .contains(
            "leave out SHA-256 hash, ML-KEM-768 decode-public",
            "pqbench run SHA-256 ML-KEM-768 --op hash,decode-public");
  }

  @Test
  void partsFromSlowAndFastMomentsAreBroughtToOneSpeed() {
    Path parts =
        Rows.saved(
            folder.resolve("parts"),
            Rows.of("ML-KEM-768").operation("encapsulate").reference(1000, 1000).means(20_000),
            Rows.of("AES-256-GCM")
                .operation("encrypt")
                .payload(64)
                .reference(2000, 2000)
                .means(40_000),
            Rows.of(HYBRID).operation("encrypt").payload(64).reference(3000, 3000).means(120_000));

    assertThat(
            Invocation.of(
                    "forecast", parts, "--workload", HYBRID, "--op", "encrypt", "--payload", 64)
                .out())
        .containsPattern("[+-]0.0% +\\S+ enc\\w+, 50%");
  }

  @Test
  void whatCannotBeSummedIsRefusedWithItsRemedy() {
    Path parts = parts();

    assertThat(
            Invocation.of(
                    "forecast", parts, "--workload", "hybrid:HQC-1+AES-256-GCM", "--op", "encrypt")
                .err())
        .contains(
            "No forecast on bc without HQC-1 encapsulate",
            "`pqbench run HQC-1 --op encapsulate --effort quick`");
    assertThat(Invocation.of("forecast", parts, "--workload", "tls:X25519+Ed25519").err())
        .contains("is not the sum of its parts");
    assertThat(Invocation.of("forecast", parts, "--workload", HYBRID, "--op", "sign").err())
        .contains("has the operations encrypt, decrypt");
    assertThat(Invocation.of("forecast", parts, "--workload", HYBRID).err())
        .contains("is extrapolated to 1 MiB");
  }

  private static String neuralForecast() {
    return Invocation.of("forecast", twoLines, "--model", "neural", "--payload", "1KiB").out();
  }

  private static Path writeTwoLines(Path folder) throws IOException {
    StringBuilder text = new StringBuilder("algorithm,operation,payload_bytes,mean_ns\n");
    for (long size : List.of(64, 256, 1024, 4096, 16_384)) {
      text.append(
          "fast,hash,%d,%d\nslow,hash,%1$d,%d\n".formatted(size, 200 + 10 * size, 800 + 40 * size));
    }
    return Files.writeString(folder.resolve("lines.csv"), text);
  }

  /** The cipher takes 1 µs and 10 ns a byte, and HKDF 4 µs. */
  private Path parts() {
    List<Row> rows = new ArrayList<>();
    Map.of("keygen", 10_000, "encapsulate", 20_000, "decapsulate", 30_000)
        .forEach((operation, ns) -> rows.add(Rows.of("ML-KEM-768").operation(operation).means(ns)));
    rows.add(Rows.of("ML-DSA-65").operation("sign").payload(1024).means(300_000));
    rows.add(Rows.of("ML-DSA-65").operation("verify").payload(1024).means(100_000));
    rows.add(Rows.of("hybrid:X25519+AES-128-CTR").operation("derive").means(4000));
    for (long size : List.of(64, 256, 1024, 4096)) {
      rows.add(Rows.of("AES-256-GCM").operation("encrypt").payload(size).means(1000 + 10.0 * size));
      rows.add(Rows.of("AES-256-GCM").operation("decrypt").payload(size).means(1000 + 10.0 * size));
    }
    return Rows.saved(folder.resolve("parts"), rows.toArray(Row[]::new));
  }
}

package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.SampleRun;
import dev.pqbench.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowCommandTest {
  @TempDir Path folder;

  private Path run(String name, Row... rows) {
    RunFiles.write(
        folder.resolve(name), rows.length == 0 ? SampleRun.create() : SampleRun.of(List.of(rows)));
    return folder.resolve(name);
  }

  private static Row row(String algorithm, Operation operation, @Nullable Long payload, double ns) {
    return SampleRun.row(
        algorithm, operation, payload, "average", ns == 0 ? Status.FAILED : Status.OK, "", ns);
  }

  @Test
  void csv_isTheRunsOwnFile() throws IOException {
    Path run = run("a");
    String saved = Files.readString(run.resolve("results.csv")).replace("\r", "");
    for (Path input : List.of(run, run.resolve("run.json"), run.resolve("results.csv"))) {
      assertThat(Invocation.of("show", input, "--format", "csv").out()).isEqualTo(saved);
    }
    assertThat(Invocation.of("show", run).err()).contains("only 5 of its 6 cases");
  }

  @Test
  void csvBesideItsRunJson_isReadAsItStands() throws IOException {
    Path csv = run("a").resolve("results.csv");
    Files.writeString(csv, Files.readString(csv).replace("Test CPU", "edited"));
    assertThat(Invocation.of("show", csv).out()).contains("Machine: edited.");
  }

  @Test
  void filesOfOneName_areToldApart() {
    Path first = run("a").resolve("results.csv");
    assertThat(Invocation.of("show", first, run("b").resolve("results.csv"), first).out())
        .containsPattern("a.results.csv  ")
        .containsPattern("b.results.csv  ")
        .contains("results.csv (2)");
  }

  @Test
  void filters_takeFamiliesAndRefuseTypingMistakes() {
    Path run = run("a");
    assertThat(
            Invocation.of(
                    "show",
                    run,
                    "--algorithm",
                    "kyber,aes",
                    "--op",
                    "KEYGEN,encrypt",
                    "--format",
                    "csv")
                .out()
                .lines())
        .map(line -> line.substring(0, line.indexOf(',')))
        .containsExactly("algorithm", "ML-KEM-768", "AES-256-GCM");
    Invocation mistyped = Invocation.of("show", run, "--op", "encrpt");
    assertThat(mistyped.status()).isEqualTo(2);
    assertThat(mistyped.err()).contains("Did you mean encrypt?");
    assertThat(Invocation.of("show", run, "--algorithm", "AES", "--op", "sign").err())
        .contains("no row matches all");
  }

  @Test
  void totals_sumEachJobAndPayload_andNeverPartOfOne() {
    Path run =
        run(
            "a",
            row("RSA-2048", Operation.KEYGEN, null, 1000),
            row("RSA-2048", Operation.ENCAPSULATE, null, 20),
            row("RSA-2048", Operation.DECAPSULATE, null, 300),
            row("RSA-2048", Operation.SIGN, 64L, 400),
            row("RSA-2048", Operation.SIGN, 128L, 500),
            row("RSA-2048", Operation.VERIFY, 64L, 7),
            row("RSA-2048", Operation.VERIFY, 128L, 0));
    assertThat(Invocation.of("show", run, "--totals", "--format", "csv").out().lines().skip(1))
        .map(line -> line.split(",", -1))
        .map(cells -> String.join(" ", cells[1], cells[2], cells[12], cells[14]))
        .containsExactly(
            "keygen+encapsulate+decapsulate  ok 1320",
            "keygen+sign+verify 64 ok 1407",
            "keygen+sign+verify 128 failed ");
  }

  @Test
  void totals_countKeyGenerationWhereOnlyTheOtherRowsHaveAParameter() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("t.csv"),
            "algorithm,operation,params,mean_ns\nX25519,keygen,,5\nX25519,encapsulate,keys=fresh,7\nEd25519,keygen,,3\n");
    assertThat(Invocation.of("show", file, "--totals").out())
        .containsPattern("keygen\\+encapsulate +fresh +12.0 ns")
        .containsPattern("Ed25519 +keygen +3.00 ns");
  }

  @Test
  void smokeFigures_areMarked() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("s.csv"), "algorithm,effort,forks,mean_ns\nX25519,smoke,1,5\n");
    assertThat(Invocation.of("show", file).out())
        .contains("not for quoting", "One fork gives no interval");
  }

  @Test
  void map_renamesRowsAndFillsSizes() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("k.csv"),
            "Benchmark,Score,Unit,Param: set,Param: size\norg.K.k768WrapKey,5,us/op,,\norg.S.run,6,us/op,ml_dsa_44,64\n");
    Path map =
        Files.writeString(
            folder.resolve("map.csv"),
            "Name;Algorithm;Operation;payload_bytes\nk768WrapKey;ML-KEM-768;wrap;\norg.S.run;{set};sign;{size}\n");
    assertThat(Invocation.of("show", file, "--map", map, "--format", "csv").out())
        .containsPattern("\nML-KEM-768,wrap,,1,average,,.*,1184,")
        .contains("\nML-DSA-44,sign,64,1,average,,");
  }

  @Test
  void map_keepsWhatARowSaysOfItsLibrary() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("k.csv"),
            "algorithm,operation,mean_ns,library_sha256,cpu_features\nMine,sign,5,abc123,avx2\n");
    Path map = Files.writeString(folder.resolve("map.csv"), "name,algorithm\nMine,ML-DSA-44\n");
    assertThat(Invocation.of("show", file, "--map", map, "--format", "csv").out())
        .containsPattern("\nML-DSA-44,sign,.*,abc123,avx2");
  }

  @Test
  void foreignJmhRows_takeTheCatalogsNameBesideAFileThatHasIt() {
    Path jmh = SharedData.file("jmh/mlkem-jdk25.csv");
    Invocation shown =
        Invocation.of(
            "show",
            jmh,
            SharedData.file("native/liboqs-speed_kem.txt"),
            "--algorithm",
            "ML-KEM-768",
            "--op",
            "encapsulate");
    assertThat(shown.out())
        .containsPattern("mlkem-jdk25.csv +ML-KEM-768 +encapsulate +26.2 µs")
        .contains("17.4 µs");
    assertThat(shown.err()).contains("rows of MlKemBenchmark go by");
  }

  @Test
  void missingFile_isBadUsage() {
    Invocation shown = Invocation.of("show", folder.resolve("none.csv"));
    assertThat(shown.status()).isEqualTo(2);
    assertThat(shown.err()).contains("none.csv: no such file");
  }
}

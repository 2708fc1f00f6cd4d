package dev.pqbench.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.ProviderArguments;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunFilesTest {
  @TempDir Path folder;

  @BeforeEach
  void save() {
    assertThat(RunFiles.holdsRun(folder)).isFalse();
    RunFiles.write(folder, SampleRun.create());
  }

  @Test
  void savedRun_comesBackEqual() {
    assertThat(RunFiles.holdsRun(folder)).isTrue();
    assertThat(RunFiles.read(folder)).isEqualTo(SampleRun.create());
    assertThat(folder.toFile().list()).containsOnly("run.json", "results.csv", "jmh.json");
  }

  @Test
  void homeFolder_isInNoFile() throws IOException {
    String home = System.getProperty("user.home");
    Rows.saved(
        folder,
        SampleRun.row(
            "X25519",
            Operation.KEYGEN,
            null,
            "average",
            Status.FAILED,
            "no " + home + "/a.jar",
            0));
    assertThat(folder.resolve("run.json"))
        .content()
        .contains("-Dlog=~/jdks/17")
        .doesNotContain(home + "/");
    assertThat(Files.readString(folder.resolve("results.csv"))).contains("no ~/a.jar");
    assertThat(HomeFolder.hide(home + "2/x in " + home + ".")).isEqualTo(home + "2/x in ~.");
  }

  @Test
  void homeFolder_comesBackInEveryPathOfThePlan() throws IOException {
    File file = folder.resolve("run.json").toFile();
    JsonNode json = Json.MAPPER.readTree(file);
    ObjectNode platforms = json.withObject("/info/plan/request/platforms");
    List.of("provider_jars", "jvms", "jvm_args").forEach(key -> platforms.putArray(key).add("~/a"));
    json.withObject("/info/plan/request/subjects").putArray("payload_files").add("~/a");
    json.withObject("/info/plan/cases/0").put("jvm", "~/a").put("payload_file", "~/a");
    Json.MAPPER.writeValue(file, json);

    Plan plan = RunFiles.read(folder).info().plan();
    String path = System.getProperty("user.home") + "/a";
    Request.Platforms read = plan.request().platforms();
    assertThat(
            List.of(
                ProviderArguments.of(read.providers()).jars(),
                read.jvms(),
                read.jvmArgs(),
                plan.request().subjects().payloadFiles()))
        .containsOnly(List.of(path));
    assertThat(plan.cases().get(0).jvm().home()).isEqualTo(path);
    assertThat(plan.cases().get(0).payloadFile()).isEqualTo(path);
  }

  @Test
  void csv_hasThePromisedColumns_andMarksUnfinishedRowsAsRough() throws IOException {
    List<String> lines = Files.readAllLines(folder.resolve("results.csv"));
    assertThat(lines).hasSize(7).last().asString().contains(",rough,more rounds are due,50000,");
    assertThat(lines.get(0))
        .isEqualTo(
            "algorithm,operation,payload_bytes,threads,mode,params,provider,provider_version,jvm,"
                + "machine,effort,forks,status,note,mean_ns,ci_low_ns,ci_high_ns,ci_level,ops_per_s,"
                + "median_ns,p99_ns,min_ns,max_ns,sd_ns,alloc_bytes_per_op,cpu_ns_per_op,"
                + "retained_bytes,peak_rss_bytes,nist_category,public_key_bytes,private_key_bytes,"
                + "output_bytes,secret_bytes,client_bytes,server_bytes,"
                + "turns,disturbed_turns,waiting_share,reference_version,reference_jvm,reference_cpu,"
                + "reference_wide_ns,reference_chain_ns,wide_weight,wide_weight_error,corrected_error,"
                + "machine_drift,jmh_benchmark,label,library_sha256,cpu_features,"
                + "planned_cases,collector,jvm_flags,binding_ns,counters,"
                + "gc_alloc_rate_mb_per_s,gc_alloc_bytes_per_op,gc_count,gc_time_ms");
    assertThat(lines.get(3)).contains(",ok,,12500000,12125000,12875000,0.95,80,");
    assertThat(lines.get(5)).contains(",failed,\"threw \"\"boom\"\"; twice\",,,,");
  }

  @Test
  void jmhJson_hasJmhsOwnError() throws IOException {
    JsonNode all = Json.MAPPER.readTree(folder.resolve("jmh.json").toFile());
    assertThat(all).hasSize(5);
    JsonNode aes = all.get(3);
    assertThat(aes.path("benchmark").asText())
        .isEqualTo("dev.pqbench.benchmarks.AesBenchmark.encrypt");
    assertThat(aes.at("/params/payload").asText()).isEqualTo("4096");
    // Four iterations at ±8.12125 ±1 from the mean; Student's t for 99.9% and 3 degrees is 12.924.
    double sd = Math.sqrt((8.12125 * 8.12125 + 1) * 4 / 3);
    assertThat(aes.at("/primaryMetric/scoreError").asDouble())
        .isCloseTo(12.924 * sd / 2, within(0.01));
  }

  @Test
  void runJson_overTheLimitForOtherFiles_stillOpens() throws IOException {
    byte[] spaces = " ".repeat(1_000_000).getBytes(StandardCharsets.US_ASCII);
    Path file = folder.resolve("run.json");
    byte[] json = Files.readAllBytes(file);
    try (OutputStream out = Files.newOutputStream(file)) {
      for (long written = 0; written <= RunFiles.MAX_BYTES; written += spaces.length) {
        out.write(spaces);
      }
      out.write(json);
    }

    assertThat(RunFiles.read(folder)).isEqualTo(SampleRun.create());
  }

  @Test
  void unknownField_isIgnored() throws IOException {
    edit("\"format\":1,", "\"format\":1,\"later\":{\"a\":[1]},");
    assertThat(RunFiles.read(folder)).isEqualTo(SampleRun.create());
  }

  @Test
  void newerFormat_isRefused() throws IOException {
    edit("\"format\":1,\"info\"", "\"format\":2,\"about\"");
    assertThatThrownBy(() -> RunFiles.read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("format version 2");
  }

  @Test
  void missingField_isNamed() throws IOException {
    edit("\"timing\"", "\"other\"");
    assertThatThrownBy(() -> RunFiles.read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("'timing' is missing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "\"rounds\":2 | \"rounds\":[] | damaged: 'info.plan.rounds' has a value of the wrong kind",
        "\"planned\":0 | \"planned\":99 | is damaged: it has a case that is not in its plan",
        "\"provider\":\"bc\",\"jvm\" | \"baseline\":6,\"provider\":\"bc\",\"jvm\" | is damaged: it has a case that is not in its plan",
        "\"suite\":\"catalog\" | \"suite\":\"other\" | the suite 'other', which this pqbench lacks"
      })
  void aWrongValue_isNamed(String from, String to, String cause) throws IOException {
    edit(from, to);

    assertThatThrownBy(() -> RunFiles.read(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void atomicFile_leavesAFolderInItsWayAlone() throws IOException {
    Path taken = Files.createDirectory(folder.resolve("chart.png"));
    assertThatThrownBy(() -> AtomicFile.write(taken, new byte[1]))
        .isInstanceOf(BadInputException.class);
    assertThat(taken).isDirectory();
  }

  @Test
  void show_printsReadableUnitsAndNotes() {
    Invocation shown = Invocation.of("show", folder);
    assertThat(shown.out())
        .containsPattern("ML-KEM-768 +keygen +average +61.2 µs +±3.0% +16,300")
        .contains(
            "95% CI", "[1] unsteady: still speeding up", "[2] failed: threw", "Provider: bc 1.87.");
  }

  private void edit(String from, String to) throws IOException {
    Path file = folder.resolve("run.json");
    assertThat(file).content().contains(from);
    Files.writeString(file, Files.readString(file).replace(from, to));
  }
}

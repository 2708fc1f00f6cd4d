package dev.pqbench.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.formats.Reading;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.UserJars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run folder has its plan's pairs, and its results.csv, which has no plan, has the same. */
class PlannedBaselinesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X25519 ML-KEM-768 ML-DSA-65 Ed25519",
        "ML-KEM-768 X25519 RSA-2048 --provider bc,jdk,accp",
        "ML-KEM-768 X25519 --provider bc,jdk --jvm /jdks/17 --jvm /jdks/25",
        "ML-KEM-768 X25519 --provider bc,bc@1.85.2,jdk --jvm /jdks/17 --jvm /jdks/25",
        "AES-256-GCM --payload 64,4096 --threads 1,2",
        "AES-256-GCM ChaCha20-Poly1305 SHA3-256 --payload 64,4096 --provider bc,jdk",
        "ML-DSA-65 --threads 1,2",
        "Classic-McEliece-348864 ML-KEM-768 --keys fresh",
        "hybrid:X25519+AES-256-GCM hybrid:X25519+ML-KEM-768+AES-256-GCM"
      })
  void theCatalogsPlanAndTheGuessAgree(String options) {
    assertAgree(Plans.of(options));
  }

  @Test
  void aJarsPlanAndTheGuessAgree() throws IOException, InterruptedException {
    Path jar = UserJars.write(folder.resolve("a.jar"), 1000);
    Path smaller = UserJars.without(folder.resolve("b.jar"), 1000, "Declared");

    assertAgree(Plans.of("--jmh '%s' Sized Declared Grouped --threads 1,2".formatted(jar)));
    assertAgree(Plans.of("--jmh 'a=%s' --jmh 'b=%s' Sized Declared".formatted(smaller, jar)));
  }

  @Test
  void oneJarIsComparedAlongItsNamedParameter_beforeItsMethods() throws Exception {
    Plan plan = Plans.of("--jmh '%s' Rivals --param size=1,2".formatted(UserJars.surroundings()));

    assertThat(plan.baselines())
        .hasSize(4)
        .allSatisfy(
            (index, baseline) ->
                assertThat(plan.cases().get(index).task())
                    .isEqualTo(plan.cases().get(baseline).task().replace("first", "second")));
    assertAgree(plan);
  }

  @Test
  void thePlanIsFollowed_whereTheGuessWouldDiffer() {
    Plan usual = Plans.of("X25519 ML-KEM-512 ML-KEM-768 HQC-1 --op encapsulate");
    Plan inTwos =
        new Plan(
            usual.request(),
            usual.cases(),
            new TreeMap<>(Map.of(0, 1, 3, 2)),
            usual.groups(),
            usual.rounds(),
            usual.adaptive(),
            usual.notes());

    assertThat(Comparer.compare(List.of(open(inTwos, index -> false)), CompareOptions.DEFAULT))
        .extracting(one -> one.label() + " / " + one.baselineLabel())
        .containsExactlyInAnyOrder("X25519 / ML-KEM-512", "HQC-1 / ML-KEM-768");
  }

  private void assertAgree(Plan plan) {
    ResultFile whole = open(plan, index -> false);
    assertThat(whole.baselines()).isNotEmpty().hasSameSizeAs(plan.baselines());
    assertSamePairs(whole, row -> true);
    assertSamePairs(whole, row -> !row.what().equals(whole.rows().get(0).what()));
    assertSamePairs(whole, row -> row.what().algorithm().equals(plan.cases().get(0).subject()));
    for (int failed = 0; failed < 3; failed++) {
      assertSamePairs(open(plan, Integer.valueOf(failed)::equals), row -> true);
    }
  }

  private void assertSamePairs(ResultFile run, Predicate<Row> kept) {
    ResultFile csv = Reading.file(folder.resolve("run/results.csv"));
    assertThat(csv.baselines()).isEmpty();
    for (CompareOptions options :
        List.of(CompareOptions.DEFAULT, CompareOptions.DEFAULT.against(Baseline.CLASSICAL))) {
      assertThat(pairs(run.keeping(kept), options)).isEqualTo(pairs(csv.keeping(kept), options));
    }
  }

  private ResultFile open(Plan plan, IntPredicate failed) {
    RunFiles.write(folder.resolve("run"), MadeUpRun.of(plan, failed));
    return Reading.file(folder.resolve("run"));
  }

  private static List<String> pairs(ResultFile file, CompareOptions options) {
    return Comparer.compare(List.of(file), options).stream()
        .map(one -> one.title() + " / " + one.baselineLabel())
        .toList();
  }
}

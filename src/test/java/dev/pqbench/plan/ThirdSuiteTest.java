package dev.pqbench.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.pqbench.app.Runs;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes {@link SpinSuite} through planning, real forks, storage, a resume and a comparison. */
class ThirdSuiteTest {
  @Test
  void itIsTimedSavedResumedAndCompared(@TempDir Path folder) {
    Request request =
        Request.of(new SpinSuite())
            .names(List.of("100", "201", "301"))
            .effort(Effort.SMOKE)
            .build();

    Runs.start(request, folder, folder).execute(event -> {});
    Invocation resumed = Invocation.of("run", "--resume", folder, "--forks", "2");

    assertThat(resumed.status()).as(resumed.err()).isZero();
    SavedRun run = RunFiles.read(folder);
    assertThat(run.info().plan().cases()).isEqualTo(Runs.plan(request).cases());
    assertThat(run.info().plan().groups()).containsExactly(new TurnGroup(0, List.of(0, 1, 2)));
    assertThat(run.rows())
        .hasSize(3)
        .allSatisfy(
            row -> {
              assertThat(row.forks()).hasSize(2);
              assertThat(row.sizes().outputBytes()).isEqualTo(1000);
              // Only its own benchmark allocates just this.
              assertThat(row.resources().allocBytesPerOp()).isBetween(1016.0, 1100.0);
            });
    assertThat(Comparer.compare(List.of(run.resultsIn(folder)), CompareOptions.DEFAULT))
        .extracting(one -> one.row().what().algorithm(), one -> one.baseline().what().algorithm())
        .containsExactly(tuple("301", "201"));
  }
}

package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A {@code run} command that was not refused, and what it saved. */
record CompletedRun(Invocation invocation, SavedRun saved) {
  static CompletedRun of(RoundRunner rounds, Path folder, String options, List<String> more) {
    List<Object> words = new ArrayList<>(List.of("run", "--out", folder, Plans.C1_ONLY));
    words.addAll(List.of(options.split(" ")));
    words.addAll(more);
    Invocation invocation = Invocation.with(rounds, words.toArray());
    assertThat(invocation.status()).as(invocation.err()).isLessThan(2);
    return new CompletedRun(invocation, RunFiles.read(folder));
  }

  static CompletedRun real(Path folder, String options, List<String> more) {
    return of(RoundRunner.FORKS, folder, options, more);
  }

  /** One that has to succeed. */
  static CompletedRun real(Path folder, String options) {
    return real(folder, options, List.of()).succeeded();
  }

  static CompletedRun simulated(Path folder, String options, List<String> more) {
    return of(SimulatedRounds.SOUND, folder, options, more);
  }

  /** One that has to succeed. */
  static CompletedRun simulated(Path folder, String options) {
    return simulated(folder, options, List.of()).succeeded();
  }

  CompletedRun succeeded() {
    assertThat(invocation.status()).as(invocation.err()).isZero();
    return this;
  }

  List<Row> rows() {
    return saved.rows();
  }

  Row row(int index) {
    return rows().get(index);
  }
}

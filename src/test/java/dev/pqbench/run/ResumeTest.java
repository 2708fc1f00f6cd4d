package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.app.PrintedWidths;
import dev.pqbench.engine.fork.ParentChannel;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Timing;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.host.Host;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import dev.pqbench.testing.SimulatedRounds;
import dev.pqbench.testing.UncheckedCatalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Forks with the same group and round took turns, whatever happened between stop and resume. */
class ResumeTest {
  /** Three payloads, in two groups that share the first as their baseline. */
  private static final Plan PLAN =
      Planner.plan(
          UncheckedCatalog.request("SHA-256 --provider jdk --payload 1,2,3 --forks 1"), 700 << 20);

  private static SavedRun afterFirstGroup;

  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  @BeforeAll
  static void runUntilTheFirstGroupHasFinished(@TempDir Path firstFolder) {
    assertThat(PLAN.groups()).map(TurnGroup::cases).containsExactly(List.of(0, 1), List.of(0, 2));

    PlanExecutor first =
        new PlanExecutor(Plans.unstarted(PLAN, Host.describe()), firstFolder, new PrintedWidths());
    Consumer<SavedRun> stop =
        state -> {
          afterFirstGroup = state;
          if (state.finishedCount() == 1) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> first.run("cpu", SimulatedRounds.SOUND, event -> {}, stop))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void whereNothingHasChanged_finishedRoundsAreKept() {
    SavedRun resumed = resume(afterFirstGroup);

    assertThat(resumed.rows()).hasSize(3);
    assertThat(firstGroupsForks(resumed)).isEqualTo(firstGroupsForks(afterFirstGroup));
    assertThat(warnings).isEmpty();
  }

  @Test
  void underAnotherJdk_theBaselinesGroupsAreMeasuredAgainWhole() throws IOException {
    RunFiles.write(folder, afterFirstGroup);
    Path file = folder.resolve("run.json");
    Files.writeString(file, Files.readString(file).replace(ParentChannel.jvmName(), "Other 21"));
    SavedRun before = RunFiles.read(folder);

    SavedRun resumed = resume(before);

    assertThat(resumed.rows()).map(row -> row.where().jvm()).containsOnly(ParentChannel.jvmName());
    assertThat(firstGroupsForks(resumed)).doesNotContainAnyElementsOf(firstGroupsForks(before));
    assertThat(warnings).singleElement().asString().contains("began on Other 21", "superseded-1");
    assertThat(RunFiles.read(folder.resolve("superseded-1"))).isEqualTo(before);
    assertThat(Invocation.of("show", folder.resolve("superseded-1")).err())
        .contains("only 1 of its 3 cases", "the run went on in the folder above it")
        .doesNotContain("--resume");
  }

  @Test
  void anotherBuildUnderTheSameNames_isNoticedToo() {
    List<SavedRun.Progress> cases =
        afterFirstGroup.cases().stream()
            .map(
                c -> new SavedRun.Progress(c.planned(), c.finished(), c.row(), "other", null, null))
            .toList();

    SavedRun resumed = resume(new SavedRun(afterFirstGroup.info(), cases));

    assertThat(firstGroupsForks(resumed))
        .doesNotContainAnyElementsOf(firstGroupsForks(afterFirstGroup));
    assertThat(warnings).singleElement().asString().contains("a provider's jar");
  }

  @Test
  void aForkThatIsKilledIsTriedAgain_andThenLeftToAResumeWithItsRounds() {
    AtomicInteger tries = new AtomicInteger();
    SimulatedRounds killing =
        SimulatedRounds.SOUND.failing(
            SimulatedRounds.forksOf("SHA-256").and(fork -> tries.incrementAndGet() > 1),
            ChildFailure.Kind.KILLED,
            "killed from outside");

    CompletedRun run =
        CompletedRun.of(
            killing, folder, "SHA-256 SHA-512 --provider jdk --payload 64 --forks 2", List.of());

    assertThat(run.invocation().status()).isOne();
    assertThat(tries).as("one of the first round, and three of the second").hasValue(4);
    assertThat(run.row(0).outcome().explanation().toString())
        .contains("killed from outside", "--resume");
    assertThat(run.row(0).timing()).isEqualTo(Timing.NONE);

    assertThat(SimulatedRounds.SOUND.invoke("run", "--resume", folder).status()).isZero();
    List<Row> rows = RunFiles.read(folder).rows();
    assertThat(rows.get(0).forks())
        .hasSize(2)
        .startsWith(run.saved().cases().get(0).retryFrom().get(0));
    // The other case has its first round still, and has taken turns in the second again.
    List<ForkResult> other = run.row(1).forks();
    assertThat(rows.get(1).forks()).hasSize(2).contains(other.get(0)).doesNotContain(other.get(1));
  }

  private SavedRun resume(SavedRun start) {
    List<SavedRun> states = new ArrayList<>();
    new PlanExecutor(start, folder, new PrintedWidths())
        .run(
            "cpu",
            SimulatedRounds.SOUND,
            event -> {
              if (event instanceof RunEvent.Warned warned && warned.message().contains(" run ")) {
                warnings.add(warned.message());
              }
            },
            states::add);
    return states.get(states.size() - 1);
  }

  private static List<ForkResult> firstGroupsForks(SavedRun run) {
    List<ForkResult> forks =
        run.cases().stream()
            .flatMap(progress -> progress.row().forks().stream())
            .filter(fork -> fork.group() == 0)
            .toList();
    assertThat(forks).hasSize(2);
    return forks;
  }
}

package dev.pqbench.run;

import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Preparation;
import dev.pqbench.plan.Prepared;
import dev.pqbench.results.Environment;
import dev.pqbench.run.host.Builds;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;

/**
 * Has the suite prepare cases, and takes what it finds into the run's state.
 *
 * @param progress hears how many cases are {@code done}
 */
record CheckPhase(
    RunState state,
    Builds builds,
    CaseJvms jvms,
    Path folder,
    Consumer<RunEvent> events,
    IntConsumer progress,
    AtomicInteger done)
    implements Preparation {
  void prepare(List<Integer> indices) {
    plan().request().suite().prepare(indices, this);
  }

  @Override
  public Plan plan() {
    return state.plan();
  }

  @Override
  public void log(String line) {
    events.accept(new RunEvent.Logged("checks", line));
  }

  @Override
  public void begin(int index) {
    events.accept(new RunEvent.Moved(index, RunEvent.Stage.CHECKING));
  }

  @Override
  public void checked(String subject, String jvm, List<Check> checks) {
    state.dropUnfinishedChecks(subject, jvm);
    state.addChecks(checks);
  }

  @Override
  public boolean wasTimed(int index) {
    return alike(index).anyMatch(CaseAccumulator::hasForks);
  }

  @Override
  public boolean passedBefore(int index, Prepared.Place place) {
    Case timed = plan().cases().get(index);
    Map<String, String> files = files(timed, place.version());
    Environment now = environment(timed, place, files);
    return alike(index).anyMatch(other -> other.hasRunIn(now, state.fingerprint(timed, files)));
  }

  private Stream<CaseAccumulator> alike(int index) {
    Case timed = plan().cases().get(index);
    return state.accumulators().stream()
        .filter(
            other ->
                other.timed().subject().equals(timed.subject())
                    && other.timed().build().equals(timed.build())
                    && other.timed().jvm().equals(timed.jvm()));
  }

  private Map<String, String> files(Case timed, String version) {
    return state.addProvider(timed.build(), version, () -> builds.hashes(timed));
  }

  private Environment environment(Case timed, Prepared.Place place, Map<String, String> files) {
    boolean isNative = place.cpuFeatures() != null && !files.isEmpty();
    return new Environment(
        timed.build(),
        place.version(),
        place.jvm(),
        state.machine(),
        isNative ? files.values().iterator().next() : null,
        isNative ? place.cpuFeatures() : null);
  }

  @Override
  public void report(int index, Prepared found) {
    CaseAccumulator accumulator = state.accumulator(index);
    Case timed = accumulator.timed();
    Map<String, String> files = files(timed, found.version());
    if (found.jvm() != null) {
      Prepared.Place place = new Prepared.Place(found.version(), found.cpuFeatures(), found.jvm());
      accumulator.setEnvironment(environment(timed, place, files), state.fingerprint(timed, files));
    }
    accumulator.prepared(found.readiness());
    events.accept(new RunEvent.Moved(index, RunEvent.Stage.WAITING));
    progress.accept(done.incrementAndGet());
  }
}

package dev.pqbench.run;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.common.Groups;
import dev.pqbench.engine.process.ChildFailure;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.results.Environment;
import dev.pqbench.results.RunInfo.Check;
import dev.pqbench.run.check.Artifacts;
import dev.pqbench.run.check.CheckReply;
import dev.pqbench.run.check.CheckRequest;
import dev.pqbench.run.check.Checker;
import dev.pqbench.run.check.CheckerPool;
import dev.pqbench.run.check.ProviderCheckResults;
import dev.pqbench.run.host.Builds;
import dev.pqbench.run.host.CaseJvms;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;

/**
 * Checks algorithms, and gives each case a dry run. Only a case that passes both is timed. Of a
 * user's JMH benchmark nothing is known that could be checked.
 */
record CheckPhase(
    Plan plan,
    RunState state,
    Builds builds,
    CaseJvms jvms,
    Path folder,
    Consumer<RunEvent> events) {

  /** Prepares the cases at these positions, reporting progress from 0 to 1. */
  void prepare(List<Integer> indices, DoubleConsumer progress) {
    indices.stream()
        .map(state::accumulator)
        .filter(one -> one.timed().jmh() != null)
        .forEach(this::prepareJmh);
    Map<List<String>, List<Integer>> bySubject =
        Groups.by(
            indices.stream().filter(index -> plan.cases().get(index).jmh() == null).toList(),
            index -> List.of(plan.cases().get(index).jvm(), plan.cases().get(index).algorithm()));
    AtomicInteger done = new AtomicInteger();
    List<CheckerPool.Task> tasks = new ArrayList<>();
    bySubject.forEach(
        (subject, cases) ->
            tasks.add(
                new CheckerPool.Task(
                    subject.get(0),
                    checker ->
                        prepare(
                            checker,
                            cases,
                            () ->
                                progress.accept(
                                    done.incrementAndGet() / (double) indices.size())))));
    CheckerPool.perform(jvms, tasks, line -> events.accept(new RunEvent.Logged("checks", line)));
  }

  /** Finds out where it will run. */
  private void prepareJmh(CaseAccumulator accumulator) {
    Case timed = accumulator.timed();
    Map<String, String> jars = state.addProvider(timed.provider(), "", () -> builds.hashes(timed));
    Optional<String> refusal = Objects.requireNonNull(timed.jmh()).refusal(timed.jvm());
    if (refusal.isPresent()) {
      accumulator.unsupported(refusal.get());
      return;
    }
    try {
      String jvm = jvms.launcher().hints(jvms.timing(timed)).jvm();
      accumulator.setEnvironment(
          new Environment(timed.provider(), "", jvm, state.machine()), state.fingerprint(jars));
    } catch (ChildFailure e) {
      accumulator.fail(e.getMessage(), e.mayBeExternal());
    }
  }

  /** The cases share an algorithm and a JVM. */
  private void prepare(Checker checker, List<Integer> indices, Runnable onCaseDone) {
    indices.forEach(index -> events.accept(new RunEvent.Moved(index, RunEvent.Stage.CHECKING)));
    Case first = plan.cases().get(indices.get(0));
    TimingPolicy policy = TimingPolicy.of(plan.request().protocol());
    Request.Platforms platforms = plan.request().platforms();
    UnaryOperator<String> samples =
        provider ->
            plan.request().artifacts()
                ? Artifacts.folder(
                    folder.resolve("artifacts"),
                    platforms,
                    first.algorithm(),
                    provider,
                    first.jvm())
                : "";
    ProviderCheckResults results =
        ProviderCheckResults.of(
            checker,
            first.algorithm(),
            Planner.providers(platforms),
            samples,
            policy.timeout(first));
    state.dropUnfinishedChecks(first.algorithm(), checker.jvmName());
    state.addChecks(results.checks());
    for (int index : indices) {
      CaseAccumulator accumulator = state.accumulator(index);
      Case timed = accumulator.timed();
      CheckReply.Done loaded = Objects.requireNonNull(results.loaded().get(timed.provider()));
      String version = loaded.providerVersion();
      Map<String, String> jars =
          state.addProvider(timed.provider(), version, () -> builds.hashes(timed));
      ProviderCheckResults.Fault fault = results.faults().get(timed.provider());
      if (fault == null || !fault.mayBeExternal()) {
        accumulator.setEnvironment(
            environment(timed, loaded, checker.jvmName(), jars), state.fingerprint(jars));
      }
      if (fault != null) {
        accumulator.fail(fault.reason(), fault.mayBeExternal());
      } else {
        dryRun(checker, accumulator, policy.timeout(timed));
      }
      events.accept(new RunEvent.Moved(index, RunEvent.Stage.WAITING));
      onCaseDone.run();
    }
  }

  private Environment environment(
      Case timed, CheckReply.Done loaded, String jvm, Map<String, String> hashes) {
    boolean isNative =
        timed.library().isNative() && !loaded.providerVersion().isEmpty() && !hashes.isEmpty();
    return new Environment(
        timed.provider(),
        loaded.providerVersion(),
        jvm,
        state.machine(),
        isNative ? hashes.values().iterator().next() : null,
        isNative ? loaded.cpuFeatures() : null);
  }

  private void dryRun(Checker checker, CaseAccumulator accumulator, Duration timeout) {
    Case timed = accumulator.timed();
    Checker.Answer answer =
        checker.ask(
            new CheckRequest.Prepare(
                timed.algorithm(),
                timed.provider(),
                timed.catalogOperation(),
                CaseForks.params(timed)),
            timeout);
    if (answer.checks().isEmpty()) {
      accumulator.prepared(answer.done());
      return;
    }
    Check problem = answer.checks().get(0);
    if (problem.result() == CheckStatus.UNSUPPORTED) {
      accumulator.unsupported(problem.detail());
    } else {
      state.addChecks(answer.checks());
      accumulator.fail(problem.detail(), answer.mayHaveFailedExternally());
    }
  }
}

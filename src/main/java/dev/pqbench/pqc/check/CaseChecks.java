package dev.pqbench.pqc.check;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.common.Groups;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseTraits;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.Preparation;
import dev.pqbench.plan.Prepared;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Sizes;
import dev.pqbench.plan.TimingPolicy;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.ProviderList;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Checks a run's algorithms, and gives each case a dry run. Only one that passes both is timed. */
public record CaseChecks(Preparation run) {
  /** Reports on the plan's cases at these positions. */
  public void perform(List<Integer> indices) {
    List<CheckerPool.Task> tasks =
        Groups.by(indices, index -> List.of(timed(index).jvm(), timed(index).subject()))
            .values()
            .stream()
            .map(
                alike ->
                    new CheckerPool.Task(
                        timed(alike.get(0)).jvm(), checker -> check(checker, alike)))
            .toList();
    CheckerPool.perform(run.jvms(), tasks, run::log);
  }

  /** The cases share an algorithm and a JVM. */
  private void check(Checker checker, List<Integer> indices) {
    indices.forEach(run::begin);
    Case first = timed(indices.get(0));
    Request request = run.plan().request();
    Path artifacts = run.folder().resolve("artifacts");
    UnaryOperator<String> samples =
        provider ->
            request.artifacts()
                ? Artifacts.folder(
                    artifacts, request.platforms(), first.subject(), provider, first.jvm())
                : "";
    ProviderCheckResults results =
        kept(checker, indices)
            .orElseGet(
                () ->
                    ProviderCheckResults.of(
                        checker,
                        first.subject(),
                        ProviderList.names(request.platforms().providers()),
                        samples,
                        timeout(first)));
    List<Check> checks = new ArrayList<>(results.checks());
    run.checked(first.subject(), checker.jvmName(), checks);
    for (int index : indices) {
      Case timed = timed(index);
      CheckReply.Done loaded = Objects.requireNonNull(results.loaded().get(timed.build()));

      Prepared.Failed fault = results.faults().get(timed.build());
      run.report(
          index,
          new Prepared(
              loaded.providerVersion(),
              cpuFeatures(timed, loaded),
              fault != null && fault.mayBeExternal() ? null : checker.jvmName(),
              fault != null ? fault : dryRun(checker, timed, checks)));
    }
  }

  /** Results with no new check, if all of these cases have passed theirs earlier in the run. */
  private Optional<ProviderCheckResults> kept(Checker checker, List<Integer> indices) {
    Map<String, CheckReply.Done> loaded = new HashMap<>();
    for (List<Integer> ofBuild : Groups.by(indices, index -> timed(index).build()).values()) {
      int index = ofBuild.get(0);
      Case timed = timed(index);
      if (!run.wasTimed(index)) {
        return Optional.empty();
      }
      Checker.Answer answer =
          checker.ask(new CheckRequest.Identify(timed.subject(), timed.build()), timeout(timed));
      CheckReply.Done done = answer.done();
      Prepared.Place place =
          new Prepared.Place(done.providerVersion(), cpuFeatures(timed, done), checker.jvmName());
      if (!answer.checks().isEmpty() || !run.passedBefore(index, place)) {
        return Optional.empty();
      }
      loaded.put(timed.build(), done);
    }
    run.log(
        "The checks of %s have passed with the same files and JVM, and are kept."
            .formatted(timed(indices.get(0)).subject()));
    return Optional.of(new ProviderCheckResults(List.of(), loaded, Map.of()));
  }

  private static @Nullable String cpuFeatures(Case timed, CheckReply.Done loaded) {
    return timed.traits().staysOnHeap() || loaded.providerVersion().isEmpty()
        ? null
        : loaded.cpuFeatures();
  }

  /** A failure joins the algorithm's checks. */
  private Prepared.Readiness dryRun(Checker checker, Case timed, List<Check> checks) {
    CaseTraits traits = timed.traits();
    Operation operation = Operation.find(timed.operation()).orElseThrow();
    Checker.Answer answer =
        checker.ask(
            new CheckRequest.Prepare(timed.subject(), timed.build(), operation, traits.params()),
            timeout(timed));
    if (answer.checks().isEmpty()) {
      return ready(traits, answer.done());
    }
    Check problem = answer.checks().get(0);
    if (problem.result() == CheckStatus.UNSUPPORTED) {
      return new Prepared.Unsupported(problem.detail(), List.of());
    }
    checks.addAll(answer.checks());
    run.checked(timed.subject(), checker.jvmName(), checks);
    return new Prepared.Failed(problem.detail(), answer.failure());
  }

  private static Prepared.Ready ready(CaseTraits traits, CheckReply.Done done) {
    Sizes sizes = traits.sizes();
    if (done.chainBytes() != null) {
      sizes = sizes.withOutput(done.chainBytes());
    }
    if (done.clientBytes() != null && done.serverBytes() != null) {
      sizes = sizes.withTraffic(done.clientBytes(), done.serverBytes());
    }
    Long retained = done.retainedBytes();
    boolean counted = retained != null && retained > 0 && traits.staysOnHeap();
    return new Prepared.Ready(sizes, counted ? retained : null, done.bindingNs());
  }

  private Duration timeout(Case timed) {
    return TimingPolicy.of(run.plan().request()).timeout(timed);
  }

  private Case timed(int index) {
    return run.plan().cases().get(index);
  }
}

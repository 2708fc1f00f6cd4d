package dev.pqbench.run;

import dev.pqbench.common.NextStep;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Prepared;
import dev.pqbench.plan.Sizes;
import dev.pqbench.plan.StorageBudget;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.ForkStatistics;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.results.store.ForkCompaction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known so far about one planned case, and the row that it makes. */
final class CaseAccumulator {

  private Plan plan;
  private final int index;
  private List<TurnGroup> groups;

  /** By group and round. */
  private final SortedMap<Long, ForkResult> forks = new TreeMap<>();

  private final ProfiledFigures profiled = new ProfiledFigures();

  /** What each of the forks has been shrunk to fit. */
  private long bytesPerFork = Long.MAX_VALUE;

  private Environment where;
  private @Nullable String fingerprint;
  private @Nullable Environment discardedFrom;
  private @Nullable Long retainedBytes;
  private @Nullable Double bindingNs;
  private @Nullable JvmSettings jvmSettings;

  /** Null until it has a fork, or has ended. */
  private @Nullable Row row;

  /** As in {@link SavedRun.Progress}. */
  private boolean finished;

  /** Whether it gets no more forks until it is tried again. */
  private boolean retry;

  private Sizes sizes;

  CaseAccumulator(Plan plan, int index, String machine) {
    this.plan = plan;
    this.index = index;
    this.groups = plan.groupsOf(index);
    this.where = new Environment(timed().build(), "", "", machine, null, null);
    this.sizes = timed().traits().sizes();
  }

  /**
   * Takes up where an earlier run left off. A case that may have failed from outside is open again.
   * Under a time limit it waits for {@link #tryAgain}, as it might use that time up.
   */
  void restore(SavedRun.Progress progress) {
    Row saved = progress.row();
    where = saved.where();
    fingerprint = progress.fingerprint();
    sizes = saved.sizes();
    retainedBytes = saved.resources().retainedBytes();
    bindingNs = saved.outcome().bindingNs();
    jvmSettings = saved.outcome().jvmSettings();
    Objects.requireNonNullElse(progress.retryFrom(), saved.forks()).forEach(this::put);
    if (progress.profiled() != null) {
      progress.profiled().forEach(one -> profiled.put(one.group(), one.round(), one.figures()));
    } else {
      // The first release kept only the means, so each fork counts with those.
      forks.values().forEach(fork -> profiled.put(groupOf(fork), fork.round(), saved.secondary()));
    }
    row = saved;
    finished = progress.finished();
    retry = progress.retryFrom() != null;
    if (plan.request().protocol().maxTime() == null) {
      tryAgain();
    }
  }

  boolean awaitsRetry() {
    return retry;
  }

  /** Opens it again, if it {@link #awaitsRetry}. */
  void tryAgain() {
    if (retry) {
      retry = false;
      reopen();
    }
  }

  Case timed() {
    return plan.cases().get(index);
  }

  Environment where() {
    return where;
  }

  List<TurnGroup> groups() {
    return groups;
  }

  /** Whether it has ended, or has a fork for each planned round of its groups. */
  boolean isComplete() {
    return hasEnded() || missingForks() == 0;
  }

  /** Whether it has failed, is unsupported or was set aside, and so gets no more forks. */
  boolean hasEnded() {
    return retry || (row != null && !row.outcome().status().hasFigures());
  }

  /** Says where it runs now. Forks from before a resume count only if that has not changed. */
  void setEnvironment(Environment now, String fingerprintNow) {
    boolean same = now.equals(where) && (fingerprint == null || fingerprint.equals(fingerprintNow));
    if (!same && !forks.isEmpty()) {
      discardedFrom = where;
      forks.clear();
      profiled.clear();
      reopen();
    }
    where = now;
    fingerprint = fingerprintNow;
  }

  /** Whether it has forks from just there, which it only gets once it has passed its checks. */
  boolean hasRunIn(Environment now, String fingerprintNow) {
    return hasForks() && now.equals(where) && fingerprintNow.equals(fingerprint);
  }

  /** Where the forks ran that {@link #setEnvironment} has discarded. */
  Optional<Environment> discardedFrom() {
    return Optional.ofNullable(discardedFrom);
  }

  /** Takes what its suite has found, which may end it. */
  void prepared(Prepared.Readiness found) {
    if (found instanceof Prepared.Ready ready) {
      sizes = ready.sizes();
      retainedBytes = ready.retainedBytes();
      bindingNs = ready.bindingNs();
    } else if (found instanceof Prepared.Unsupported unsupported) {
      end(Status.UNSUPPORTED, unsupported.reason(), unsupported.steps());
    } else if (found instanceof Prepared.Failed failed) {
      fail(
          failed.reason(),
          failed.mayBeExternal(),
          failed.cause() == null ? List.of() : failed.cause().steps());
    }
  }

  void setCollector(String collector) {
    jvmSettings = JvmSettings.of(collector, plan, timed());
  }

  boolean has(int group, int round) {
    return forks.containsKey(key(group, round));
  }

  /** How many rounds of this group it has reached. */
  int rounds(int group) {
    SortedMap<Long, ForkResult> own = forks.subMap(key(group, 0), key(group + 1, 0));
    return own.isEmpty() ? 0 : (int) (own.lastKey() - key(group, 0)) + 1;
  }

  /** Adds a fork, in place of any earlier one of its group and round. A row follows its forks. */
  void add(ForkResult fork, Map<String, SecondaryMetric> figures) {
    put(fork);
    profiled.put(groupOf(fork), fork.round(), figures);
    long share =
        StorageBudget.bytesPerFork(plan, (forks.size() + groups.size() - 1) / groups.size());
    if (share < bytesPerFork) {
      bytesPerFork = share;
      forks.replaceAll((key, one) -> ForkCompaction.fit(one, share));
    } else {
      put(ForkCompaction.fit(fork, bytesPerFork));
    }
    row = measured();
  }

  /** Takes out any fork of this group and round. */
  void remove(int group, int round) {
    profiled.put(group, round, Map.of());
    forks.remove(key(group, round));
  }

  /** Goes on in a plan where this group is split up, without the forks that it had in it. */
  void restart(TurnGroup group, Plan split) {
    plan = split;
    groups = split.groupsOf(index);
    if (group.cases().contains(index)) {
      IntStream.range(0, rounds(group.id())).forEach(round -> remove(group.id(), round));
      if (!hasEnded()) {
        reopen();
      }
    }
  }

  /**
   * Makes a row of the forks that it has its result. At a time limit, planned ones may be missing.
   */
  void finish() {
    if (!hasEnded() && hasForks() && (!finished || missingForks() > 0)) {
      finished = true;
      row = measured();
    }
  }

  boolean hasForks() {
    return !forks.isEmpty();
  }

  /** Leaves a case that has no fork to a resume. It has not failed. */
  void setAside() {
    retry = true;
  }

  /** Its row as it stood this many rounds ago in each of its groups; empty if it had no figure. */
  Optional<Row> rowBefore(int rounds) {
    List<ForkResult> earlier =
        forks.values().stream()
            .filter(fork -> fork.round() < rounds(groupOf(fork)) - rounds)
            .toList();
    if (hasEnded() || earlier.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(rounds == 0 && row != null ? row : measured(earlier));
  }

  /** Ends it without a figure. If the cause may lie outside it, a resume goes on from its forks. */
  void fail(String reason, boolean mayBeExternal, List<NextStep> steps) {
    retry = mayBeExternal;
    end(
        Status.FAILED,
        reason,
        retry ? Stream.concat(steps.stream(), Stream.of(NextStep.RESUME)).toList() : steps);
  }

  Optional<SavedRun.Progress> progress() {
    if (row == null && !retry) {
      return Optional.empty();
    }
    return Optional.of(
        new SavedRun.Progress(
            index,
            finished,
            row != null ? row : withoutFigures(Status.FAILED, "stopped at the time limit"),
            fingerprint,
            retry ? List.copyOf(forks.values()) : null,
            profiled.saved()));
  }

  private void reopen() {
    finished = false;
    row = hasForks() ? measured() : null;
  }

  private void end(Status status, String reason, List<NextStep> steps) {
    Row empty = withoutFigures(status, reason);
    row = empty.with(empty.outcome().with(status, reason, steps));
    finished = true;
  }

  private Row withoutFigures(Status status, String reason) {
    return row(outcome(null, status, reason), Timing.NONE, Resources.NONE, List.of(), Map.of());
  }

  private void put(ForkResult fork) {
    forks.put(key(groupOf(fork), fork.round()), fork);
  }

  private static int groupOf(ForkResult fork) {
    return Objects.requireNonNullElse(fork.group(), 0);
  }

  static long key(int group, int round) {
    return ((long) group << Integer.SIZE) + round;
  }

  private long missingForks() {
    return (long) groups.size() * plan.rounds()
        - forks.values().stream().filter(fork -> fork.round() < plan.rounds()).count();
  }

  private Row measured() {
    return measured(List.copyOf(forks.values()));
  }

  private Row measured(List<ForkResult> all) {
    long unsteady = all.stream().filter(fork -> !fork.steady()).count();
    Status status = 2 * unsteady >= all.size() ? Status.UNSTEADY : Status.OK;
    Resources used = ForkStatistics.resources(all);
    Timing timing = timing(all);
    Row made =
        row(
            outcome(all.size(), status, ""),
            timing,
            new Resources(
                used.allocBytesPerOp(),
                used.cpuNsPerOp(),
                used.retainedBytes() == null ? retainedBytes : used.retainedBytes(),
                used.peakRssBytes()),
            all,
            profiled.means(paces(all, timing)));
    String note = RowNotes.of(plan, index, made, finished && missingForks() > 0);
    return made.with(made.outcome().with(status, note, List.of()));
  }

  private Map<Long, Double> paces(List<ForkResult> all, Timing timing) {
    Map<Long, Double> paces = new HashMap<>();
    for (ForkResult fork : all) {
      double own =
          Objects.requireNonNullElse(fork.opsPerSecond(), timed().threads() * 1e9 / fork.meanNs());
      paces.put(
          key(groupOf(fork), fork.round()),
          Objects.requireNonNullElse(timing.opsPerSecond(), own) / own);
    }
    return paces;
  }

  /** One round gives no interval, even to a baseline that had a fork in several groups. */
  private Timing timing(List<ForkResult> measured) {
    Timing all = ForkStatistics.timing(measured, timed().threads());
    return measured.stream().anyMatch(fork -> fork.round() > 0) ? all : all.withoutInterval();
  }

  private Row row(
      Outcome outcome,
      Timing timing,
      Resources resources,
      List<ForkResult> evidence,
      Map<String, SecondaryMetric> secondary) {
    Case timed = timed();
    Long payload = timed.payloadBytes() == null ? null : Long.valueOf(timed.payloadBytes());
    return new Row(
        new CaseKey(
            timed.subject(),
            timed.operation(),
            payload,
            timed.threads(),
            timed.mode().id(),
            timed.params()),
        where,
        outcome,
        timing,
        resources,
        sizes,
        evidence,
        secondary);
  }

  private Outcome outcome(@Nullable Integer forkCount, Status status, String note) {
    return new Outcome(
        effort().id(),
        forkCount,
        status,
        note,
        List.of(),
        timed().benchmarkToState().map(JmhBenchmark::name).orElse(null),
        plan.request().label(),
        null,
        jvmSettings,
        bindingNs);
  }

  private Effort effort() {
    return plan.request().protocol().effort();
  }
}

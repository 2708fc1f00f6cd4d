package dev.pqbench.run;

import dev.pqbench.catalog.Catalog;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.Figures;
import dev.pqbench.results.Fork;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Sizes;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import dev.pqbench.results.What;
import dev.pqbench.results.Where;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What is known so far about one planned case, and the row that it makes. */
final class Tally {
  private static final double CROWDED = 0.8;

  private final Plan plan;
  private final int index;
  private final List<Fork> forks = new ArrayList<>();
  private final Map<String, Metric> metrics = new TreeMap<>();
  private Where where;
  private @Nullable Long retainedBytes;
  private @Nullable Row finished;
  private Sizes sizes;

  Tally(Plan plan, int index, String machine) {
    this.plan = plan;
    this.index = index;
    this.where = new Where(timed().provider(), "", "", machine);
    this.sizes =
        Sizes.of(Catalog.get(timed().algorithm()), timed().operation(), timed().payloadOrZero());
  }

  /** Takes up where an interrupted run left off. */
  void restore(SavedRun.Progress progress) {
    where = progress.row().where();
    sizes = progress.row().sizes();
    forks.addAll(progress.row().forks());
    metrics.putAll(progress.row().secondary());
    finished = progress.finished() ? progress.row() : null;
  }

  Case timed() {
    return plan.cases().get(index);
  }

  boolean isFinished() {
    return finished != null;
  }

  /** Forks from before a resume count only if nothing has changed under them. */
  void place(Where now) {
    if (!now.equals(where)) {
      forks.clear();
      metrics.clear();
    }
    where = now;
  }

  void retained(long bytes) {
    retainedBytes = bytes > 0 ? bytes : null;
  }

  void traffic(long client, long server) {
    sizes = sizes.withTraffic(client, server);
  }

  boolean has(int group, int round) {
    return forks.stream()
        .anyMatch(fork -> Objects.equals(fork.group(), group) && fork.round() == round);
  }

  void add(Fork fork, Map<String, Metric> profiled) {
    forks.removeIf(old -> Objects.equals(old.group(), fork.group()) && old.round() == fork.round());
    forks.add(fork);
    profiled.forEach(
        (name, metric) ->
            metrics.merge(
                name,
                metric,
                (mean, next) ->
                    new Metric(
                        mean.score() + (next.score() - mean.score()) / forks.size(), next.unit())));
    long groups = plan.groups().stream().filter(group -> group.cases().contains(index)).count();
    if (forks.size() == groups * plan.rounds()) {
      finished = measured();
    }
  }

  /** Ends the case without a figure, whatever earlier forks gave. */
  void end(Status status, String reason) {
    finished =
        row(
            new Outcome(effort().id(), null, status, reason),
            Timing.NONE,
            Resources.NONE,
            List.of(),
            Map.of());
  }

  Optional<SavedRun.Progress> progress() {
    if (finished != null) {
      return Optional.of(new SavedRun.Progress(index, true, finished));
    }
    return forks.isEmpty()
        ? Optional.empty()
        : Optional.of(new SavedRun.Progress(index, false, measured()));
  }

  private Row measured() {
    long unsteady = forks.stream().filter(fork -> !fork.steady()).count();
    List<String> notes = new ArrayList<>();
    if (effort() == Effort.SMOKE) {
      notes.add("smoke test: not for quoting");
    }
    if (unsteady > 0) {
      notes.add(
          forks.size() == 1
              ? "the time never settled"
              : "the time did not settle in %s of %s forks".formatted(unsteady, forks.size()));
    }
    Timing timing = timing();
    Status status = 2 * unsteady >= forks.size() ? Status.UNSTEADY : Status.OK;
    Resources used = Figures.resources(forks);
    crowding(used, timing).ifPresent(notes::add);
    return row(
        new Outcome(effort().id(), forks.size(), status, String.join("; ", notes)),
        timing,
        new Resources(
            used.allocBytesPerOp(), used.cpuNsPerOp(), retainedBytes, used.peakRssBytes()),
        List.copyOf(forks),
        new TreeMap<>(metrics));
  }

  /** One round gives no interval, even to a baseline that had a fork in several groups. */
  private Timing timing() {
    Timing all = Figures.timing(forks, timed().threads());
    return plan.rounds() > 1
        ? all
        : new Timing(all.meanNs(), null, null, null, all.opsPerSecond(), all.calls());
  }

  /** A thread that gets less than its core was kept waiting, and that wait is in its figure. */
  private Optional<String> crowding(Resources used, Timing timing) {
    if (used.cpuNsPerOp() == null || timing.meanNs() == null || timed().threads() > 1) {
      return Optional.empty();
    }
    double share = used.cpuNsPerOp() / timing.meanNs();
    return share >= CROWDED
        ? Optional.empty()
        : Optional.of("the machine was busy, so the time reads high");
  }

  private Row row(
      Outcome outcome,
      Timing timing,
      Resources resources,
      List<Fork> evidence,
      Map<String, Metric> secondary) {
    Case timed = timed();
    Long payload = timed.payloadBytes() == null ? null : Long.valueOf(timed.payloadBytes());
    return new Row(
        new What(
            timed.algorithm(),
            timed.operation().id(),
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

  private Effort effort() {
    return plan.request().protocol().effort();
  }
}

package dev.pqbench.studies.capacity;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.pqc.catalog.workloads.JwsAlgorithm;
import dev.pqbench.report.Words;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.Tone;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.Bandwidth;
import dev.pqbench.studies.advice.Candidate;
import dev.pqbench.studies.advice.ExclusionReason;
import dev.pqbench.studies.advice.Gain;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.Ranking;
import dev.pqbench.studies.advice.Step;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One job: today's algorithm against each candidate. */
final class JobTable {
  private record Line(Algorithm algorithm, @Nullable Load load, String verdict, Tone tone) {}

  private JobTable() {}

  static AdvicePart part(JobPlan plan, Service service) {
    Service.Job job = plan.job();
    Table table =
        new TableBuilder<>(plan.compared().stream().map(one -> line(one, plan)).toList())
            .text("Algorithm", line -> CapacityWords.name(line.algorithm(), plan))
            .about(Line::load, loads -> addFigures(loads, job))
            .text("Verdict", Line::verdict)
            .toned(Line::tone)
            .build(List.of());
    List<String> notes = new ArrayList<>(List.of(elsewhere(plan), extraRoundTrips(plan)));
    notes.addAll(outgrown(plan));
    Policy policy = service.policy();
    if (policy != null
        && job.candidates().stream()
            .anyMatch(one -> !ExclusionReason.allows(policy, one, job.kind()))) {
      notes.add(policy.allowed());
    }
    String note = Names.join(" ", notes.toArray(String[]::new));
    return new AdvicePart(
        AdvicePart.Topic.CAPACITY,
        title(job),
        List.of(),
        table,
        note.isEmpty() ? List.of() : List.of(note),
        null);
  }

  private static Line line(Algorithm algorithm, JobPlan plan) {
    Load load = plan.shown(algorithm);
    if (algorithm.equals(plan.job().today())) {
      return new Line(algorithm, load, load == null ? "today; no figure" : "today", Tone.MUTED);
    }
    Ranking ranking = plan.ranking();
    String figure =
        load != null
            ? ""
            : plan.hasFailed(algorithm)
                ? "failed"
                : plan.lacking().contains(algorithm)
                    ? "not measured"
                    : ExclusionReason.UNSUPPORTED.words();
    for (Step step : ranking.steps()) {
      if (step.target().equals(algorithm)) {
        return new Line(
            algorithm, load, Names.join("; ", "take " + step.when(), figure), Tone.GOOD);
      }
    }
    boolean option =
        ranking.steps().stream().anyMatch(step -> step.option().equals(Optional.of(algorithm)));
    String verdict =
        ExclusionReason.to(algorithm, plan.job().kind(), ranking.requirements())
            .map(ExclusionReason::words)
            .orElseGet(
                () ->
                    Names.join(
                        "; ", option ? "an option" : "", load == null ? figure : gain(load, plan)));
    return new Line(algorithm, load, verdict, Tone.PLAIN);
  }

  /** Against the step that it could stand in for, or else against today's algorithm. */
  private static String gain(Load load, JobPlan plan) {
    Candidate one = load.candidate();
    return plan.ranking()
        .rivalOf(one)
        .or(() -> Optional.ofNullable(plan.today()).map(Load::candidate))
        .map(rival -> Gain.over(rival, one, plan.ranking()))
        .orElse("");
  }

  private static TableBuilder<Load> addFigures(TableBuilder<Load> table, Service.Job job) {
    table
        .text("Provider", Load::provider)
        .number("CPU", load -> Units.time(load.cpuNs()))
        .number("Cores*", CapacityWords::cores);
    if (!job.kind().isSymmetric()) {
      table
          .number(
              job.kind() == UseCase.TLS || !job.deployment().certificateBytes().isEmpty()
                  ? "Bytes*"
                  : "Bytes",
              load -> String.format(Locale.ROOT, "%,d", load.candidate().bytes()))
          .number("Bandwidth*", load -> Bandwidth.text(load.bitsPerSecond()));
    }
    return job.network().isNone()
        ? table
        : table
            .number("Median*", load -> Units.time(load.candidate().medianLatencyNs()))
            .number("p99*", load -> Units.time(load.candidate().p99LatencyNs()));
  }

  private static String title(Service.Job job) {
    boolean bare = !job.kind().ranksWorkloads() && !job.kind().isSymmetric();
    String what =
        Names.join(
            ", ",
            job.operations().stream().map(Operation::id).collect(Collectors.joining(" + ")),
            job.claimBytes() == null
                ? ""
                : Units.payload(job.claimBytes())
                    + (job.kind() == UseCase.TOKENS ? " of claims" : ""),
            !bare
                ? ""
                : job.keys() == KeyLife.STATIC ? "static keys" : "the public key travels too",
            CapacityWords.options(job.today())
                .replaceFirst("^\\+", "")
                .replace("+", ", ")
                .replace("certs", " certificates"),
            job.deployment().certificateBytes().isEmpty() ? "" : "your chain",
            job.socketNs() == 0 ? "" : "plus " + Units.time(job.socketNs()) + " for the socket*");
    return "%s: %s (%s)".formatted(job.name(), CapacityWords.rate(job.perSecond()), what);
  }

  /** The loads that have no row. */
  private static String elsewhere(JobPlan plan) {
    StringJoiner text = new StringJoiner("; ", "Cores elsewhere: ", ".").setEmptyValue("");
    for (Algorithm algorithm : plan.compared()) {
      Load shown = plan.shown(algorithm);
      List<String> others =
          plan.loadsOf(algorithm)
              .filter(one -> !one.equals(shown))
              .map(one -> CapacityWords.cores(one.cores()) + " on " + one.provider())
              .toList();
      if (!others.isEmpty()) {
        text.add(CapacityWords.name(algorithm, plan) + " takes " + Words.list(others));
      }
    }
    return text.toString();
  }

  private static String extraRoundTrips(JobPlan plan) {
    List<String> names =
        plan.compared().stream()
            .flatMap(one -> Stream.ofNullable(plan.shown(one)))
            .filter(load -> load.candidate().network().extraRoundTrips() > 0)
            .map(load -> CapacityWords.name(load.algorithm(), plan))
            .toList();
    return names.isEmpty() || plan.job().network().isNone()
        ? ""
        : "With %s, a message outgrows TCP's first window, which costs an extra round trip or more."
            .formatted(Words.list(names));
  }

  private static List<String> outgrown(JobPlan plan) {
    Service.Job job = plan.job();
    if (job.kind() != UseCase.TOKENS || job.claimBytes() == null) {
      return List.of();
    }
    Map<String, List<String>> over = new LinkedHashMap<>();
    for (Algorithm one : plan.compared()) {
      JwsAlgorithm.outgrown(one.outputBytes(Operation.SIGN, job.claimBytes()))
          .ifPresent(
              limit ->
                  over.computeIfAbsent(limit, unused -> new ArrayList<>())
                      .add(CapacityWords.name(one, plan)));
    }
    return over.entrySet().stream()
        .map(one -> "With %s, %s.".formatted(Words.list(one.getValue()), one.getKey()))
        .toList();
  }
}

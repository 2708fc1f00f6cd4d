package dev.pqbench.studies.capacity;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.workloads.JwsAlgorithm;
import dev.pqbench.report.Words;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.Tone;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One job: today's algorithm against each candidate. */
final class JobTable {
  private record Line(
      Algorithm algorithm,
      @Nullable Load load,
      @Nullable Load staying,
      String verdict,
      Tone tone) {}

  private JobTable() {}

  static AdvicePart part(JobPlan plan, Service service) {
    Service.Job job = plan.job();
    List<Line> lines =
        new ArrayList<>(
            List.of(
                new Line(
                    job.today(),
                    plan.today(),
                    null,
                    plan.today() == null ? "today; no figure" : "today",
                    Tone.MUTED)));
    for (JobPlan.Option option : plan.options()) {
      boolean taken = option.best() != null && plan.steps().contains(option.best());
      lines.add(
          new Line(
              option.algorithm(),
              option.best(),
              Objects.equals(option.staying(), option.best()) ? null : option.staying(),
              verdict(option, plan),
              taken ? Tone.GOOD : Tone.PLAIN));
    }
    Table table =
        new TableBuilder<>(lines)
            .text("Algorithm", line -> CapacityWords.name(line.algorithm(), job))
            .about(Line::load, JobTable::addCores)
            .about(
                Line::staying,
                staying ->
                    staying.number(
                        "On " + service.providers().get(0) + "*",
                        load -> CapacityWords.cores(load.cores())))
            .about(Line::load, JobTable::addTraffic)
            .text("Verdict", Line::verdict)
            .toned(Line::tone)
            .build(List.of());
    return new AdvicePart(
        AdvicePart.Topic.CAPACITY, title(job), List.of(), table, outgrown(plan), null);
  }

  private static TableBuilder<Load> addCores(TableBuilder<Load> table) {
    return table
        .text("Provider", Load::provider)
        .number("CPU", load -> Units.time(load.cpuNs()))
        .number("Cores*", load -> CapacityWords.cores(load.cores()))
        .number("95% CI", CapacityWords::interval);
  }

  private static TableBuilder<Load> addTraffic(TableBuilder<Load> table) {
    return table
        .number("Bytes", load -> String.format(Locale.ROOT, "%,d", load.candidate().bytes()))
        .number("Bandwidth*", load -> CapacityWords.bandwidth(load.bitsPerSecond()));
  }

  private static String title(Service.Job job) {
    String what =
        Names.join(
            ", ",
            job.operations().stream().map(Operation::id).collect(Collectors.joining(" + ")),
            job.claimBytes() == null
                ? ""
                : Units.payload(job.claimBytes())
                    + (job.kind() == UseCase.TOKENS ? " of claims" : ""),
            CapacityWords.options(job.today()).replaceFirst("^\\+", "").replace("+", ", "),
            job.socketNs() == 0 ? "" : "plus " + Units.time(job.socketNs()) + " for the socket*");
    return "%s: %s a second (%s)".formatted(job.name(), CapacityWords.rate(job.perSecond()), what);
  }

  private static String verdict(JobPlan.Option option, JobPlan plan) {
    if (option.excluded() != null) {
      return option.excluded().words();
    }
    if (option.best() == null) {
      return "not measured";
    }
    int step = plan.steps().indexOf(option.best());
    String taken =
        step < 0 ? "" : plan.steps().size() == 1 ? "take" : step == 0 ? "take first" : "take later";
    return Names.join(", ", taken, option.tied() ? "a tie" : "");
  }

  private static List<String> outgrown(JobPlan plan) {
    Service.Job job = plan.job();
    if (job.kind() != UseCase.TOKENS || job.claimBytes() == null) {
      return List.of();
    }
    Map<String, List<String>> over = new LinkedHashMap<>();
    for (Algorithm one : job.algorithms()) {
      JwsAlgorithm.outgrown(one.outputBytes(Operation.SIGN, job.claimBytes()))
          .ifPresent(
              limit ->
                  over.computeIfAbsent(limit, unused -> new ArrayList<>())
                      .add(CapacityWords.name(one, job)));
    }
    return over.entrySet().stream()
        .map(one -> "With %s, %s.".formatted(Words.list(one.getValue()), one.getKey()))
        .toList();
  }
}

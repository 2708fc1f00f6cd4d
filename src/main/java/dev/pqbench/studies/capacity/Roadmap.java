package dev.pqbench.studies.capacity;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.report.Words;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.Bandwidth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The whole service today, and after the steps of each date. */
final class Roadmap {

  private Roadmap() {}

  /**
   * The service at one date.
   *
   * @param loads of each job, in the order of the plans; empty unless all have a figure
   */
  record Phase(String title, String changes, List<Load> loads) {
    @Nullable Double sum(ToDoubleFunction<Load> figure) {
      return loads.isEmpty() ? null : loads.stream().mapToDouble(figure).sum();
    }
  }

  /** All steps by their date, and within it key exchange first. */
  static List<JobPlan.Move> moves(List<JobPlan> plans) {
    return plans.stream()
        .flatMap(plan -> plan.moves().stream())
        .sorted(Comparator.comparingInt(move -> move.step().year()))
        .toList();
  }

  /** Empty where nothing has to change. */
  static Optional<AdvicePart> part(Capacity capacity) {
    List<JobPlan> plans = capacity.plans();
    List<JobPlan.Move> moves = moves(plans);
    if (moves.isEmpty()) {
      return Optional.empty();
    }
    Phase today = new Phase("As it is today", "", loads(capacity, moves, 0));
    List<Phase> phases = new ArrayList<>(List.of(today));
    Groups.by(moves, move -> move.step().year())
        .forEach(
            (year, due) ->
                phases.add(
                    new Phase(
                        Names.capital(due.get(0).step().when()),
                        changes(capacity, moves, due),
                        loads(capacity, moves, year))));
    List<Phase> lines = new ArrayList<>(phases);
    if (!moves.get(0).step().isDue()) {
      lines.add(1, new Phase("Now", "Prepare the peers", today.loads()));
    }
    if (today.loads().isEmpty()) {
      lines.remove(0);
    }
    Table table =
        new TableBuilder<>(lines)
            .text("When", Phase::title)
            .number("Cores*", phase -> phase.sum(Load::cores), CapacityWords::cores)
            .number("Bandwidth*", phase -> phase.sum(Load::bitsPerSecond), Bandwidth::text)
            .text("What changes", Phase::changes)
            .build(List.of());
    boolean whole = phases.stream().noneMatch(phase -> phase.loads().isEmpty());
    List<String> jobs = plans.stream().map(plan -> plan.job().name()).toList();
    return Optional.of(
        new AdvicePart(AdvicePart.Topic.CAPACITY, "Roadmap", List.of(), table, List.of(), null)
            .withChart(whole ? theme -> RoadmapChart.of(phases, jobs, theme) : null));
  }

  /** Each change with the jobs that make it, and the resumed jobs that become full ones. */
  private static String changes(Capacity capacity, List<JobPlan.Move> all, List<JobPlan.Move> due) {
    Map<String, List<String>> jobs = new LinkedHashMap<>();
    for (JobPlan.Move move : due) {
      Load after = move.after();
      String change =
          move.step().subject()
              + (after == null || move.step().leaves() == null ? "" : ", on " + after.provider());
      jobs.computeIfAbsent(change, unused -> new ArrayList<>()).add(move.plan().job().name());
    }
    for (JobPlan plan : capacity.plans()) {
      plan.followed(all, due.get(0).step().year())
          .filter(due::contains)
          .flatMap(move -> plan.unresumedAfter(move, capacity.service().headroom()))
          .ifPresent(
              full ->
                  jobs.computeIfAbsent("full handshakes", unused -> new ArrayList<>())
                      .add(plan.job().name()));
    }
    return jobs.entrySet().stream()
        .map(change -> Words.list(change.getValue()) + ": " + change.getKey())
        .collect(Collectors.joining("; "));
  }

  private static List<Load> loads(Capacity capacity, List<JobPlan.Move> moves, int year) {
    double headroom = capacity.service().headroom();
    List<Load> loads =
        capacity.plans().stream()
            .flatMap(plan -> load(plan, moves, year, headroom).stream())
            .toList();
    return loads.size() == capacity.plans().size() ? loads : List.of();
  }

  /** A resumed job costs what full handshakes do, once their provider resumes no session. */
  private static Optional<Load> load(
      JobPlan plan, List<JobPlan.Move> moves, int year, double headroom) {
    return plan.followed(moves, year)
        .flatMap(last -> plan.unresumedAfter(last, headroom))
        .or(() -> Optional.ofNullable(plan.in(year)));
  }
}

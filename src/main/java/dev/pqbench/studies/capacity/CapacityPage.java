package dev.pqbench.studies.capacity;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.report.RatioText;
import dev.pqbench.report.Words;
import dev.pqbench.report.document.HtmlReport;
import dev.pqbench.report.document.MarkdownReport;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.AdviceText;
import dev.pqbench.studies.advice.Policy;
import dev.pqbench.studies.advice.Ranking;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one page on a service: the recommendation, each job's costs, the model, and the roadmap. */
public final class CapacityPage {
  private final Capacity capacity;
  private final Service service;

  public CapacityPage(Capacity capacity) {
    this.capacity = capacity;
    this.service = capacity.service();
  }

  String title() {
    return "Post-quantum plan for " + service.name();
  }

  public List<AdvicePart> parts() {
    List<Ranking.Gap> gaps =
        capacity.missing().stream()
            .map(
                one ->
                    new Ranking.Gap(
                        "figures for " + one.job().name(), RepeatCommand.text(one.request())))
            .toList();
    List<AdvicePart> parts = new ArrayList<>();
    parts.add(
        new AdvicePart(
            AdvicePart.Topic.CAPACITY,
            "Recommendation",
            List.of(),
            null,
            recommendation(),
            null,
            gaps));
    capacity.plans().forEach(plan -> parts.add(JobTable.part(plan, service)));
    parts.add(new AdvicePart(AdvicePart.Topic.CAPACITY, "", model(), null, List.of(), null));
    parts.add(roadmap());
    return parts;
  }

  public String terminal() {
    return Escape.terminal(title()) + "\n\n" + AdviceText.terminal(parts());
  }

  public String markdown() {
    return MarkdownReport.page(title(), AdvicePart.blocks(parts()));
  }

  public String html() {
    return HtmlReport.page(title(), AdvicePart.blocks(parts()));
  }

  private List<String> recommendation() {
    List<String> sentences = new ArrayList<>();
    for (JobPlan plan : capacity.plans()) {
      sentences.add(plan.job().name() + ": " + advice(plan) + ".");
    }
    total().ifPresent(sentences::add);
    if (loads().anyMatch(load -> load.candidate().isSmoke())) {
      sentences.add(
          0, "These are smoke figures, which only prove that a case runs. Do not decide on them.");
    }
    return sentences;
  }

  private String advice(JobPlan plan) {
    if (plan.steps().isEmpty()) {
      long open =
          plan.options().stream()
              .filter(one -> one.excluded() == null && one.best() == null)
              .count();
      if (open == plan.options().size()) {
        return "nothing is measured yet";
      }
      return open > 0
          ? "no candidate qualifies so far, but not all are measured"
          : "no candidate qualifies; add one that is quantum-safe%s, and that a provider runs"
              .formatted(
                  service.policy() == null ? "" : " and allowed by " + service.policy().title());
    }
    List<String> steps = new ArrayList<>();
    for (Load step : plan.steps()) {
      String when =
          capacity.roadmap().stream()
              .filter(move -> move.job().equals(plan.job()) && step.equals(move.target()))
              .findFirst()
              .map(move -> " " + when(move))
              .orElse("");
      steps.add(CapacityWords.target(step, plan.job()) + when + change(plan, step));
    }
    return "take " + String.join("; then ", steps);
  }

  /** Where a step also changes the provider, it says what the algorithm alone would change. */
  private static String change(JobPlan plan, Load step) {
    Load today = plan.today();
    if (today == null) {
      return " (%s cores)".formatted(CapacityWords.cores(step.cores()));
    }
    String staying =
        plan.options().stream()
            .filter(one -> step.equals(one.best()))
            .map(JobPlan.Option::staying)
            .filter(one -> one != null && !one.equals(step))
            .findFirst()
            .map(
                one ->
                    ", or %s on %s"
                        .formatted(
                            Units.signed(one.cores() - today.cores(), CapacityWords::cores),
                            one.provider()))
            .orElse("");
    return " (%s cores%s; %s)"
        .formatted(
            Units.signed(step.cores() - today.cores(), CapacityWords::cores),
            staying,
            Units.signed(step.bitsPerSecond() - today.bitsPerSecond(), CapacityWords::bandwidth));
  }

  /** Empty unless every job has both ends. */
  private Optional<String> total() {
    List<Load> today =
        capacity.plans().stream().map(JobPlan::today).filter(Objects::nonNull).toList();
    List<Load> after =
        capacity.plans().stream().map(JobPlan::target).filter(Objects::nonNull).toList();
    if (today.size() < capacity.plans().size() || after.size() < today.size()) {
      return Optional.empty();
    }
    return Optional.of("In all: from %s today to %s at the end.".formatted(sum(today), sum(after)));
  }

  private static String sum(List<Load> loads) {
    return "%s cores and %s"
        .formatted(
            CapacityWords.cores(loads.stream().mapToDouble(Load::cores).sum()),
            CapacityWords.bandwidth(loads.stream().mapToDouble(Load::bitsPerSecond).sum()));
  }

  private List<String> model() {
    List<String> places =
        loads()
            .map(
                load ->
                    Names.join(
                        " with ",
                        load.candidate().where().machine(),
                        load.candidate().where().jvm()))
            .distinct()
            .toList();
    List<String> lines = new ArrayList<>();
    lines.add(
        "* A model: cores are the rate times the measured CPU time and any assumed for a socket, with %s of each core left idle. Bandwidth is the rate times the bytes, both ways and without TCP. Your application's own work comes on top."
                .formatted(RatioText.percent(service.headroom()))
            + (places.isEmpty()
                ? ""
                : " Measured on "
                    + Words.list(places)
                    + "; each candidate is on its best provider."));
    if (loads().anyMatch(load -> load.candidate().lacksCpuTime())) {
      lines.add("Where a row has no CPU time, its elapsed time stands in for it.");
    }
    capacity.plans().stream().flatMap(plan -> plan.notes().stream()).distinct().forEach(lines::add);
    return lines;
  }

  private Stream<Load> loads() {
    return capacity.plans().stream()
        .flatMap(
            plan ->
                Stream.concat(
                    Stream.ofNullable(plan.today()),
                    plan.options().stream().flatMap(one -> Stream.ofNullable(one.best()))));
  }

  private AdvicePart roadmap() {
    record Line(Roadmap.Phase phase, Roadmap.@Nullable Move move) {}
    List<Line> lines = new ArrayList<>();
    for (Roadmap.Phase phase : Roadmap.Phase.values()) {
      List<Line> own =
          capacity.roadmap().stream()
              .filter(move -> move.phase() == phase)
              .map(move -> new Line(phase, move))
              .toList();
      lines.addAll(own.isEmpty() ? List.of(new Line(phase, null)) : own);
    }
    Table table =
        new TableBuilder<>(lines)
            .text("Phase", line -> line.phase().title())
            .text("Years", line -> line.phase().years())
            .about(
                Line::move,
                moves ->
                    moves
                        .text("Your jobs", CapacityPage::what)
                        .text("When", CapacityPage::when)
                        .text("Why", this::why))
            .build(List.of());
    String assumed = "Assumed: a capable quantum computer in %s.".formatted(service.quantumYear());
    Policy policy = service.policy();
    return new AdvicePart(
        AdvicePart.Topic.CAPACITY,
        "Roadmap",
        List.of(),
        table,
        List.of(
            assumed
                + " "
                + (policy == null
                    ? "No policy was chosen; nist and cnsa2 add their deadlines."
                    : policy.deadlines())),
        null);
  }

  private static String what(Roadmap.Move move) {
    String part = move.job().kind() == UseCase.TLS ? ": certificates" : "";
    return move.job().name() + (move.keyExchange() ? ": key exchange" : part);
  }

  private static String when(Roadmap.Move move) {
    return move.isDue() ? "now" : "by " + move.year();
  }

  private String why(Roadmap.Move move) {
    if (move.byPolicy()) {
      return "the policy's deadline";
    }
    String years = Units.count(service.quantumYear() - move.year(), "year");
    return move.keyExchange() ? "secret for " + years : "keys trusted for " + years;
  }
}

package dev.pqbench.studies.capacity;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Guidance;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.Standing;
import dev.pqbench.studies.advice.AdviceNames;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.Step;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The head of the page: what is to do, each dated step in plain sentences, and the jobs that need
 * none.
 */
final class StepParts {
  private static final String TURN_ON_TICKETS =
      "Conscrypt resumes sessions, which Bouncy Castle does not, but only if you call Conscrypt.setUseSessionTickets for each connection.";

  private final Capacity capacity;
  private final List<JobPlan.Move> moves;
  private final Set<String> providersAdded;

  /** Jobs that make the same change share a section, as those of one listener do. */
  private record Change(
      int year, String action, @Nullable String leaves, @Nullable String provider, String why) {
    static Change of(JobPlan.Move move) {
      Step step = move.step();
      Load after = move.after();
      return new Change(
          step.year(),
          step.action(),
          step.leaves(),
          after == null ? null : after.provider(),
          Names.join(" ", step.why(), step.prerequisite()));
    }
  }

  private StepParts(Capacity capacity) {
    this.capacity = capacity;
    moves = Roadmap.moves(capacity.plans());
    providersAdded =
        moves.stream()
            .filter(move -> move.step().leaves() != null)
            .flatMap(move -> Stream.ofNullable(move.after()))
            .map(Load::provider)
            .collect(Collectors.toSet());
  }

  static List<AdvicePart> of(Capacity capacity) {
    return new StepParts(capacity).parts();
  }

  private List<AdvicePart> parts() {

    List<AdvicePart> parts = new ArrayList<>();
    List<String> toDo = capacity.service().toDo();
    if (!toDo.isEmpty()) {
      parts.add(part("To do, beside the measured jobs", toDo.toArray(String[]::new)));
    }
    if (!moves.isEmpty() && !moves.get(0).step().isDue()) {
      parts.add(
          part(
              "Now: prepare, and keep what you have",
              "No algorithm has to change yet. Find every peer that must support the steps below, and test them with it."));
    }
    Groups.by(moves, Change::of).values().forEach(alike -> parts.add(step(alike)));
    capacity.plans().stream()
        .filter(plan -> plan.ranking().steps().isEmpty())
        .forEach(plan -> parts.add(withoutStep(plan)));
    return parts;
  }

  /** A new provider is the harder part of a step, and so its headline. */
  private AdvicePart step(List<JobPlan.Move> alike) {
    JobPlan.Move move = alike.get(0);
    Step step = move.step();
    String leaves = step.leaves();
    String headline = step.action();
    String reason = "";
    if (leaves != null) {
      reason = lacks(move, leaves);
      Optional<String> shared = adoptedEarlier(move);
      if (shared.isPresent()) {
        headline += ", also on " + CapacityWords.provider(shared.get());
        reason += newerJdk(move, leaves).map(jdk -> " JDK " + jdk + " has it.").orElse("");
      } else {
        headline = "move to %s, for %s".formatted(destination(move, leaves), step.subject());
        reason +=
            " On the new provider, %s.".formatted(step.action())
                + newerJdk(move, leaves).map(" JDK %s was not measured."::formatted).orElse("");
      }
    }
    reason =
        Names.join(
            " ", reason, alike.stream().anyMatch(StepParts::needsTickets) ? TURN_ON_TICKETS : "");
    String resumption =
        alike.stream()
            .map(this::endsResumption)
            .reduce("", (one, other) -> Names.join(" ", one, other));
    List<String> paragraphs = new ArrayList<>();
    if (alike.size() == 1) {
      paragraphs.add(Names.join(" ", reason, StepCost.of(move, providersAdded), resumption));
    } else {
      paragraphs.add(reason);
      alike.forEach(
          one -> paragraphs.add(one.plan().job().name() + ": " + StepCost.of(one, providersAdded)));
      paragraphs.add(resumption);
    }
    paragraphs.add(Change.of(move).why());
    return part(
        Names.capital(step.when())
            + ": "
            + headline
            + (alike.size() == 1 ? whose(move.plan()) : " (" + alike.size() + " jobs)"),
        paragraphs.stream().filter(text -> !text.isEmpty()).toArray(String[]::new));
  }

  private static boolean needsTickets(JobPlan.Move move) {
    Load after = move.after();
    return move.plan().job().isResumed()
        && move.step().leaves() != null
        && after != null
        && ProviderName.Library.of(after.provider()) == ProviderName.Library.CONSCRYPT;
  }

  /** What a step costs the resumed jobs, where it leaves them on a provider that cannot resume. */
  private String endsResumption(JobPlan.Move move) {
    return capacity.plans().stream()
        .filter(plan -> plan.followed(moves, move.step().year()).equals(Optional.of(move)))
        .flatMap(
            plan ->
                plan.unresumedAfter(move, capacity.service().headroom()).stream()
                    .map(full -> StepCost.ofFullHandshakes(plan, full)))
        .collect(Collectors.joining(" "));
  }

  /** Its provider, if an earlier step has brought that into the service. */
  private Optional<String> adoptedEarlier(JobPlan.Move move) {
    return Optional.ofNullable(move.after())
        .map(Load::provider)
        .filter(
            provider ->
                moves.stream()
                    .takeWhile(other -> !other.equals(move))
                    .flatMap(other -> Stream.ofNullable(other.after()))
                    .anyMatch(load -> load.provider().equals(provider)));
  }

  private static Optional<Integer> newerJdk(JobPlan.Move move, String leaves) {
    return move.step().newerJdk().filter(row -> CapacityWords.isJdk(leaves)).map(Guidance::number);
  }

  private static String destination(JobPlan.Move move, String leaves) {
    Load after = move.after();
    return (after == null ? "another provider" : CapacityWords.provider(after.provider()))
        + newerJdk(move, leaves).map(jdk -> " or to JDK " + jdk).orElse("");
  }

  private static String lacks(JobPlan.Move move, String leaves) {
    JobPlan plan = move.plan();
    String name =
        plan.ranking().ruledOut().stream()
            .map(out -> out.candidate().where())
            .filter(where -> CapacityWords.isJdk(leaves) && where.provider().equals(leaves))
            .map(where -> "JDK " + AdviceNames.major(where.jvm()))
            .findFirst()
            .orElse(CapacityWords.provider(leaves));
    return "%s lacks %s%s."
        .formatted(
            name,
            (plan.job().kind() == UseCase.TLS ? "TLS with " : "") + move.step().subject(),
            leaves.equals(plan.provider()) ? "" : ", so this is a second move");
  }

  private AdvicePart withoutStep(JobPlan plan) {
    Algorithm today = plan.job().today();
    Policy policy = capacity.service().policy();
    String name = CapacityWords.name(today, plan);
    if (!plan.ranking().canStay()) {
      return part(
          name + ": replace it" + whose(plan),
          Names.join(
              " ",
              "The catalog has nothing for this job that qualifies.",
              policy == null ? "" : policy.allowed()));
    }
    return part(
        name + ": keep it" + whose(plan),
        Names.join(
            " ",
            plan.job().kind().isSymmetric()
                ? "A quantum computer weakens a symmetric scheme, but does not break it."
                : "It is quantum-safe already.",
            today.standing() == Standing.STANDARDISED
                ? ""
                : "It is no standard, so peers may not speak it.",
            policy == null ? "" : policy.title() + " allows it.",
            StepCost.ofStaying(plan, providersAdded)));
  }

  private String whose(JobPlan plan) {
    return capacity.plans().size() == 1 ? "" : " (" + plan.job().name() + ")";
  }

  private static AdvicePart part(String headline, String... paragraphs) {
    return new AdvicePart(
        AdvicePart.Topic.CAPACITY, headline, List.of(paragraphs), null, List.of(), null);
  }
}

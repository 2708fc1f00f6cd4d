package dev.pqbench.pqc.catalog.workloads;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.Selection;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the names of workloads, such as {@code hybrid:ML-KEM-768+AES-256-GCM}. */
public final class WorkloadParser {
  private static final int MAX_COMBINATIONS = 1000;
  private static final int MAX_NAME_LENGTH = 2000;

  /** SPHINCS+ has a plus sign of its own. */
  private static final Pattern BETWEEN_SLOTS = Pattern.compile("(?i)(?<!sphincs)\\+");

  /** Tables and charts look a row's workload up many times. */
  private static final Map<String, Optional<Algorithm>> FOUND = new ConcurrentHashMap<>();

  private WorkloadParser() {}

  /** The hybrid with only the classical one of two combined KEMs, or else with only the first. */
  public static Optional<Algorithm> singleKemBaseline(Algorithm workload) {
    if (!workload.is(Primitive.COMBINED)) {
      return Optional.empty();
    }
    List<Algorithm> kems = workload.keyExchange();
    Algorithm kept =
        kems.stream().filter(kem -> !kem.family().postQuantum()).findFirst().orElse(kems.get(0));
    return find(WorkloadKind.HYBRID.name(List.of(kept.name(), workload.lastPart().name())));
  }

  public static boolean looksLikeWorkload(String typed) {
    return typed.contains(":")
        || Arrays.stream(WorkloadKind.values()).anyMatch(kind -> Names.same(kind.prefix(), typed));
  }

  /** The workload of exactly this name: families and former names in it do not count. */
  public static Optional<Algorithm> find(String name) {
    if (name.contains("/")) {
      return Optional.empty();
    }
    return FOUND.computeIfAbsent(
        name,
        unused -> {
          try {
            return select(name).algorithms().stream()
                .filter(one -> Names.same(one.name(), name))
                .findFirst();
          } catch (BadInputException notOurs) {
            return Optional.empty();
          }
        });
  }

  /** Every combination of what the slots select; {@code A/B} in a slot means each of the two. */
  public static Selection select(String typed) {
    if (typed.length() > MAX_NAME_LENGTH) {
      throw new BadInputException(
          "a workload's name is over the limit of "
              + MAX_NAME_LENGTH
              + " characters: split it in two");
    }
    List<String> words = words(typed);
    List<String> slots = words.stream().filter(word -> !CertificateSetup.isOption(word)).toList();
    List<String> options = words.stream().filter(CertificateSetup::isOption).toList();
    WorkloadKind kind = kind(typed, typed.split(":", 2)[0], slots, options);
    Set<String> notes = new LinkedHashSet<>();
    List<List<String>> combinations = List.of(List.of());
    for (int at = 0; at < slots.size(); at++) {
      List<String> choices = choices(typed, kind.slot(at), slots.get(at), notes);
      if (combinations.size() * choices.size() > MAX_COMBINATIONS) {
        throw new BadInputException(
            "%s makes more than the limit of %s workloads: choose fewer", typed, MAX_COMBINATIONS);
      }
      combinations = extended(combinations, choices);
    }
    List<Algorithm> workloads =
        combinations.stream()
            .filter(names -> kind != WorkloadKind.COMBINED || !names.get(0).equals(names.get(1)))
            .map(names -> naming(typed, () -> kind.of(names, options)))
            .distinct()
            .toList();
    if (workloads.isEmpty()) {
      throw new BadInputException(typed + " has one KEM twice: combine two different ones");
    }
    return new Selection(workloads, List.copyOf(notes));
  }

  /** The workloads of a kind that have one choice in each slot, and no option. */
  public static Stream<Algorithm> every(WorkloadKind kind) {
    List<List<String>> combinations = List.of(List.of());
    for (WorkloadSlot slot : kind.slots()) {
      combinations = extended(combinations, slot.choices());
    }
    return combinations.stream().map(kind::name).flatMap(name -> find(name).stream());
  }

  private static List<List<String>> extended(List<List<String>> starts, List<String> choices) {
    return starts.stream()
        .flatMap(
            start ->
                choices.stream()
                    .map(next -> Stream.concat(start.stream(), Stream.of(next)).toList()))
        .toList();
  }

  private static List<String> choices(
      String workload, WorkloadSlot slot, String typed, Set<String> notes) {
    return naming(
        workload,
        () ->
            Arrays.stream(typed.split("/", -1))
                .flatMap(name -> slot.select(name.strip(), notes).stream())
                .distinct()
                .toList());
  }

  /** Puts the workload's name in front of any mistake that a step finds. */
  private static <T> T naming(String workload, Supplier<T> step) {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw e.in(workload);
    }
  }

  /** What stands between the plus signs of a name. */
  static List<String> words(String name) {
    String[] halves = name.split(":", 2);
    return halves.length < 2 ? List.of() : List.of(BETWEEN_SLOTS.split(halves[1], -1));
  }

  private static WorkloadKind kind(
      String typed, String prefix, List<String> slots, List<String> options) {
    List<WorkloadKind> kinds =
        Arrays.stream(WorkloadKind.values())
            .filter(kind -> Names.same(kind.prefix(), prefix))
            .toList();
    if (kinds.isEmpty()) {
      List<String> prefixes =
          Arrays.stream(WorkloadKind.values()).map(WorkloadKind::prefix).distinct().toList();
      throw new BadInputException(
          "unknown workload '%s'.%s Choose from %s.",
          prefix, Names.suggestion(prefix, prefixes), String.join(", ", prefixes));
    }
    return kinds.stream()
        .filter(
            kind ->
                (kind.hasCertificates()
                        ? kind.slots().size() <= slots.size()
                        : kind.slots().size() == slots.size() && options.isEmpty())
                    && slots.stream().noneMatch(String::isBlank))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "'%s' is not of the form %s. One is %s.",
                    typed,
                    kinds.stream().map(WorkloadKind::form).collect(Collectors.joining(" or ")),
                    kinds.get(0).name(kinds.get(0).example())));
  }
}

package dev.pqbench.studies.forecast;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Metric;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The cost of workloads as the sum of their measured parts.
 *
 * @param warnings sentences on what is missing, with the command that measures it
 */
public record WorkloadForecast(List<Line> lines, List<Message> warnings) {
  /** How far calls in a row may be from the same calls each in its own loop, at 95%. */
  static final double JOINING_ERROR = 0.15;

  private static final List<Metric> METRICS =
      List.of(Metric.MEAN, Metric.ALLOCATION, Metric.CPU_TIME);
  private static final int MOST_LINES = 10_000;
  private static final int MOST_NAMED = 6;

  /**
   * One operation of a workload.
   *
   * @param costs always has the time
   * @param measuredNs its own time where the files have that, at the same speed of the machine
   * @param largest the part that takes the most time, and its share
   */
  record Line(
      String workload,
      Operation operation,
      @Nullable Long payload,
      Environment where,
      Map<Metric, PredictionInterval> costs,
      @Nullable PredictionInterval cores,
      @Nullable Double measuredNs,
      String largest) {
    /** The forecast less the measurement, as a share of that. */
    @Nullable Double error() {
      return measuredNs == null
          ? null
          : Objects.requireNonNull(costs.get(Metric.MEAN)).value() / measuredNs - 1;
    }
  }

  /**
   * Sums each workload on each provider, JVM and machine that has its parts.
   *
   * @param names of workloads, as {@code run} takes them
   * @param operations to forecast; none for all that a workload has
   * @throws BadInputException if none can be forecast, with the command that measures the parts
   */
  public static WorkloadForecast of(
      List<ResultFile> files,
      List<String> names,
      List<String> operations,
      ForecastRequest request) {
    List<Algorithm> workloads = Catalog.select(names, false).algorithms();
    List<PartCosts> platforms = PartCosts.in(files);
    long most = (long) workloads.size() * platforms.size() * request.payloads().size();
    if (most > MOST_LINES) {
      throw Forecaster.tooMany("workloads at their sizes", MOST_LINES, most);
    }
    Sums sums = new Sums(request);
    for (Algorithm workload : workloads) {
      for (Operation operation : totals(workload, operations)) {
        for (int size : operation.takesPayload() ? request.payloads() : List.of(0)) {
          platforms.forEach(platform -> sums.add(platform, workload, operation, size));
        }
      }
    }
    List<Message> warnings = sums.warnings();
    if (sums.lines.isEmpty()) {
      throw new BadInputException(
          warnings.isEmpty()
              ? Message.text(
                  "These results have no warm call on one thread, so they hold no part of a workload.")
              : Message.join(warnings));
    }
    return new WorkloadForecast(sums.lines, warnings);
  }

  private static List<Operation> totals(Algorithm workload, List<String> wanted) {
    List<Operation> all = WorkloadPart.totals(workload);
    if (all.isEmpty()) {
      throw new BadInputException(
          workload.name()
              + " is not the sum of its parts. Name a hybrid: or handshake: workload, such as hybrid:ML-KEM-768+AES-256-GCM.");
    }
    List<Operation> kept =
        all.stream()
            .filter(
                op ->
                    wanted.isEmpty() || wanted.stream().anyMatch(name -> Names.same(name, op.id())))
            .toList();
    if (kept.isEmpty()) {
      throw new BadInputException(
          "the forecast of %s has the operations %s.",
          workload.name(), all.stream().map(Operation::id).collect(Collectors.joining(", ")));
    }
    return kept;
  }

  /** Collects the lines, and the parts that each provider lacks. */
  private static final class Sums {
    private final ForecastRequest request;
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, Set<WorkloadPart>> missing = new LinkedHashMap<>();
    private final Set<String> cautions = new LinkedHashSet<>();

    Sums(ForecastRequest request) {
      this.request = request;
    }

    void add(PartCosts platform, Algorithm workload, Operation operation, long size) {
      List<WorkloadPart> parts = new ArrayList<>();
      Map<String, Double> times = new LinkedHashMap<>();
      boolean possible = true;
      for (WorkloadPart part : WorkloadPart.of(workload, operation, size)) {
        Optional<PredictionInterval> time = platform.of(part, workload, Metric.MEAN);
        if (time.isPresent()) {
          parts.add(part);
          if (platform.rowsOf(part, workload).stream()
              .allMatch(
                  row ->
                      Objects.requireNonNullElse(row.what().payloadBytes(), 0L) < part.bytes())) {
            cautions.add(
                "%s is extrapolated to %s, above its measured sizes."
                    .formatted(part.name(), Units.payload(part.bytes())));
          }
          times.merge(part.name(), time.get().value(), Double::sum);
        } else {
          missing
              .computeIfAbsent(platform.where().provider(), unused -> new LinkedHashSet<>())
              .add(part);
          possible &= !part.essential();
        }
      }
      if (!possible) {
        return;
      }
      Map<Metric, PredictionInterval> costs = new EnumMap<>(Metric.class);
      for (Metric metric : METRICS) {
        List<PredictionInterval> each =
            parts.stream().flatMap(part -> platform.of(part, workload, metric).stream()).toList();
        if (each.size() == parts.size()) {
          costs.put(metric, widened(each.stream().reduce(PredictionInterval::plus).orElseThrow()));
        }
      }
      noteCautions(
          platform,
          parts.stream().flatMap(part -> platform.rowsOf(part, workload).stream()).toList());
      Long payload = operation.takesPayload() ? size : null;
      var largest = Collections.max(times.entrySet(), Map.Entry.comparingByValue());
      long percent =
          Math.round(
              100 * largest.getValue() / times.values().stream().mapToDouble(ns -> ns).sum());
      lines.add(
          new Line(
              workload.name(),
              operation,
              payload,
              platform.where(),
              costs,
              request.cores(costs),
              platform.measured(workload, operation, payload).orElse(null),
              largest.getKey() + ", " + percent + "%"));
    }

    private void noteCautions(PartCosts platform, List<Row> used) {
      if (used.stream().anyMatch(Row::fromSmokeRun)) {
        cautions.add("Smoke figures are not for quoting, and nor is a forecast from them.");
      }
      if (used.stream().anyMatch(row -> row.outcome().status() == Status.UNSTEADY)) {
        cautions.add("Rows that were measured with a warning are included.");
      }
      if (!platform.isCorrected()) {
        cautions.add(
            "The parts are not corrected for the machine's speed, so its drift is in no interval.");
      }
    }

    List<Message> warnings() {
      List<Message> all = new ArrayList<>(Message.texts(List.copyOf(cautions)));
      missing.forEach(
          (provider, parts) -> {
            String on = provider.isEmpty() ? "" : " on " + provider;
            List<String> needed = names(parts, true);
            List<String> small = names(parts, false);
            all.add(
                Message.of(
                    "%s%s%s",
                    (needed.isEmpty()
                        ? ""
                        : "No forecast%s without %s. "
                            .formatted(on, Names.some(needed, MOST_NAMED))),
                    (small.isEmpty()
                        ? ""
                        : "The sums%s leave out %s. ".formatted(on, Names.some(small, MOST_NAMED))),
                    MissingSizes.remedy(commands(provider, parts))));
          });
      return all;
    }

    private static List<String> names(Set<WorkloadPart> parts, boolean essential) {
      return parts.stream()
          .filter(part -> part.essential() == essential)
          .map(WorkloadPart::name)
          .distinct()
          .toList();
    }

    /** HKDF is only ever timed as a stage, so it needs a run of its own. */
    private static List<Command> commands(String provider, Set<WorkloadPart> parts) {

      List<WorkloadPart> plain = parts.stream().filter(part -> part.algorithm() != null).toList();
      List<Command> commands = new ArrayList<>();
      if (!plain.isEmpty()) {
        commands.add(
            quickRun(
                plain.stream()
                    .map(part -> Objects.requireNonNull(part.algorithm()).name())
                    .distinct()
                    .collect(Collectors.joining(" ")),
                plain.stream()
                    .map(WorkloadPart::operation)
                    .distinct()
                    .sorted()
                    .map(Operation::id)
                    .collect(Collectors.joining(",")),
                provider));
      }
      if (plain.size() < parts.size()) {
        commands.add(quickRun("hybrid:X25519+AES-128-CTR", "derive", provider));
      }
      return commands;
    }

    private static Command quickRun(String names, String operations, String provider) {
      return Set.of("", "bc").contains(provider)
          ? Command.of("run", names, Option.OP, operations, Option.EFFORT, "quick")
          : Command.of(
              "run",
              names,
              Option.OP,
              operations,
              Option.PROVIDER,
              provider,
              Option.EFFORT,
              "quick");
    }

    /**
     * The parts' own errors are taken to go together, and that of joining them to be independent.
     */
    private static PredictionInterval widened(PredictionInterval sum) {
      double joining = JOINING_ERROR * sum.value();
      return new PredictionInterval(
          sum.value(),
          Math.max(0, sum.value() - Math.hypot(sum.value() - sum.low(), joining)),
          sum.value() + Math.hypot(sum.high() - sum.value(), joining));
    }
  }
}

package dev.pqbench.report.plan;

import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.NextStep;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.jars.JmhSelection;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Preset;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Plans and presets as tables. */
public final class PlanTables {
  /** The title of the column with a benchmark's full name. */
  public static final String BENCHMARK = "benchmark";

  private PlanTables() {}

  /** A plan's cases, a row each. */
  public static Table cases(Plan plan) {
    return new TableBuilder<>(plan.cases())
        .text("algorithm", Case::subject)
        .text("operation", Case::operation)
        .exact("payload_bytes", Case::payloadBytes)
        .exact("threads", Case::threads)
        .text("mode", timed -> timed.mode().id())
        .text(
            "params",
            timed ->
                timed.params().entrySet().stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(";")))
        .text("provider", Case::build)
        .text("jvm", one -> Names.join(" ", one.jvm().home(), one.jvm().variant()))
        .buildWithAllColumns();
  }

  /** A user's benchmarks, a row each, with what their annotations declare. */
  public static Table benchmarks(JmhSelection selection, Function<Message, String> words) {
    List<Map.Entry<String, JmhBenchmark>> all = new ArrayList<>();
    selection.byJar().forEach((jar, own) -> own.forEach(one -> all.add(Map.entry(jar, one))));
    return new TableBuilder<>(all)
        .text("jar", one -> selection.byJar().size() > 1 ? one.getKey() : "")
        .text(BENCHMARK, one -> one.getValue().name())
        .text("mode", one -> one.getValue().mode().id())
        .exact("threads", one -> Math.max(one.getValue().threads(), one.getValue().groupThreads()))
        .text(
            "params",
            one ->
                selection.values(one.getValue()).entrySet().stream()
                    .map(param -> param.getKey() + "=" + String.join(",", param.getValue()))
                    .collect(Collectors.joining(" ")))
        .text(
            "note",
            one ->
                one.getValue()
                    .refusal("")
                    .map(reason -> NextStep.after(reason, List.of(NextStep.NAME_JDK)))
                    .map(words)
                    .orElse(""))
        .build(List.of());
  }

  public static Table presets(Function<Preset, Plan> planOf, Function<Plan, Duration> estimate) {
    return new TableBuilder<>(
            Arrays.stream(Preset.values()).map(one -> Map.entry(one, planOf.apply(one))).toList())
        .text("preset", one -> one.getKey().id())
        .exact("cases", one -> one.getValue().cases().size())
        .number("estimate", one -> Units.duration(estimate.apply(one.getValue())))
        .text("study", one -> one.getKey().description())
        .buildWithAllColumns()
        .withNotes(
            List.of(
                Message.of(
                    "%s runs one, and %s prints its plan file.",
                    Command.of("run", Option.PRESET, "NAME"), Command.of("presets", "NAME"))));
  }
}

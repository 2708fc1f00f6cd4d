package dev.pqbench.report.document;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.AdaptiveRounds;
import dev.pqbench.plan.Request;
import dev.pqbench.report.Words;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.RunInfo;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The sections of a report that say where and how its figures were measured. */
final class RunSections {
  private RunSections() {}

  static Section environment(List<ResultFile> files) {
    return Section.perFile("Environment", files, RunSections::environment);
  }

  static Section method(List<ResultFile> files) {
    return Section.perFile("Method", files, RunSections::method);
  }

  static Section repeat(List<ResultFile> files) {
    return Section.perFile(
        "Repeat this run",
        files,
        file -> file.run() == null ? List.of() : List.of(new Block.Shell(file.run().command())));
  }

  private static List<Block> environment(ResultFile file) {
    Facts facts = new Facts();
    RunInfo run = file.run();
    if (run == null) {
      facts.add("Machine", distinct(file, Environment::machine));
      facts.add("JVM", distinct(file, Environment::jvm));
      facts.add("Provider", distinct(file, Environment::providerAndVersion));
      return facts.isEmpty()
          ? List.of(new Block.Paragraph("The file does not say where it was measured."))
          : List.of(facts.block());
    }
    RunInfo.Machine machine = run.machine();
    facts.add("Started", run.started());
    facts.add("Machine", Objects.requireNonNullElse(run.plan().request().machine(), ""));
    facts.add("Processor", machine.cpu() + ", " + Units.count(machine.cores(), "core"));
    facts.add("Frequency governor", machine.governor());
    facts.add("Memory", Units.bytes((double) machine.memoryBytes()));
    facts.add("System", machine.os());
    // Forks of one JVM differ in their heap, which follows the payload.
    Map<String, Set<String>> flags = new LinkedHashMap<>();
    run.jvms()
        .forEach(
            jvm ->
                flags
                    .computeIfAbsent(jvm.name() + ", " + jvm.vm(), name -> new LinkedHashSet<>())
                    .addAll(jvm.flags()));
    flags.forEach(
        (jvm, all) -> {
          facts.add("JVM", jvm);
          facts.add(
              run.jvms().size() > flags.size() ? "JVM flags, over all forks" : "JVM flags",
              String.join(" ", all));
        });
    for (RunInfo.ProviderBuild build : run.providers()) {
      facts.add("Provider", build.provider() + " " + build.version());
      new TreeMap<>(build.jars()).forEach((jar, hash) -> facts.add(jar, "SHA-256 " + hash));
    }
    facts.add("Measured by", "pqbench " + run.pqbench());
    return List.of(facts.block());
  }

  private static List<Block> method(ResultFile file) {
    RunInfo run = file.run();
    List<ForkResult> forks = file.rows().stream().flatMap(row -> row.forks().stream()).toList();
    if (run == null) {
      return List.of(
          new Block.Paragraph(
              "The file does not record its protocol. Times and their intervals are as it states"
                  + " them, converted to common units. "
                  + (forks.isEmpty()
                      ? file.rows().stream().anyMatch(row -> row.timing().reference() != null)
                          ? "Intervals of ratios come from its columns on the reference work."
                          : "It has no values of single forks, so intervals of ratios come from those that it states."
                      : "Intervals of ratios use one value for each of its forks.")));
    }
    Request request = run.plan().request();
    Request.Protocol protocol = request.protocol();
    Facts facts = new Facts();
    facts.add("Effort", protocol.effort().id());
    facts.add("Mode", protocol.mode().id() + ". " + protocol.mode().description());
    facts.add(
        "Keys", request.platforms().jmhJars().isEmpty() ? request.subjects().keys().id() : "");
    boolean fixedRounds =
        protocol.precision() == null && protocol.maxTime() == null && !protocol.stopsOnGates();
    AdaptiveRounds adaptive = run.plan().adaptive();
    facts.add(
        fixedRounds ? "Rounds" : "Planned rounds",
        adaptive == null
            ? String.valueOf(run.plan().rounds())
            : "%s; up to %s for an interval wider than ± %s, and up to %s for a verdict that was close or open"
                .formatted(
                    run.plan().rounds(),
                    adaptive.toNarrow(),
                    Units.percent(AdaptiveRounds.GOOD_ENOUGH),
                    adaptive.toDecide()));
    facts.add("Precision asked for", Objects.toString(protocol.precision(), ""));
    facts.add(
        "Gate",
        protocol.stopsOnGates()
            ? "Rounds were added until it was decided, and the intervals of ratios allow for that."
            : "");
    facts.add("Time limit", Objects.toString(protocol.maxTime(), ""));
    facts.add("Fixed warm-up", Objects.toString(protocol.warmup(), ""));
    facts.add("Fixed measurement", Objects.toString(protocol.measure(), ""));
    facts.add("Fixed calls a fork", Objects.toString(protocol.calls(), ""));
    facts.add(
        "Warm-up iterations a fork", MethodsParagraph.range(forks, fork -> fork.warmup().size()));
    facts.add(
        "Measured iterations a fork",
        MethodsParagraph.range(forks, fork -> fork.measured().size()));
    facts.add(
        "Timed calls a fork",
        MethodsParagraph.range(
            forks, fork -> fork.measured().stream().mapToLong(Iteration::calls).sum()));
    facts.add("Profilers", Words.list(request.profilers().stream().map(Names::id).toList()));
    facts.add("Seed", String.valueOf(request.seed()));
    List<Block> blocks = new ArrayList<>();
    blocks.add(new Block.Paragraph(MethodsParagraph.of(file)));
    blocks.add(facts.block());
    run.plan().notes().forEach(note -> blocks.add(new Block.Paragraph(note)));
    return blocks;
  }

  private static String distinct(ResultFile file, Function<Environment, String> part) {
    return file.rows().stream()
        .map(row -> part.apply(row.where()))
        .filter(value -> !value.isEmpty())
        .distinct()
        .collect(Collectors.joining("; "));
  }

  /** Named facts; those that are not known are left out. */
  private static final class Facts {
    private final List<List<String>> rows = new ArrayList<>();

    void add(String name, String value) {
      if (!value.isEmpty()) {
        rows.add(List.of(name, value));
      }
    }

    boolean isEmpty() {
      return rows.isEmpty();
    }

    Block block() {
      return new Block.Grid(
          new TableBuilder<>(rows)
              .text("Item", row -> row.get(0))
              .text("Value", row -> row.get(1))
              .build(List.of()));
    }
  }
}

package dev.pqbench.studies.forecast;

import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Metric;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** Says which cases have too few sizes, and how to measure more. */
final class MissingSizes {
  private static final List<Integer> SIZES = List.of(64, 1 << 10, 16 << 10, 256 << 10);
  private static final int MOST_COMMANDS = 5;
  private static final Command EXAMPLE = Command.of("run", "AES-256-GCM", "SHA-256");

  /** Sweeps with the same settings can be measured by one command. */
  private record Setting(Request.Platforms platforms, TimingMode mode, int threads, KeyUse keys) {}

  private MissingSizes() {}

  static Message refusal(List<Sweep> lacking, ForecastRequest request) {
    String need =
        "A forecast needs a case that was measured at %s payload sizes or more"
            .formatted(CostCurve.LEAST_SIZES);
    if (lacking.isEmpty()) {
      return Message.of("%s, and these results have none whose cost depends on a payload.", need)
          .then("Measure some, such as %s.", EXAMPLE)
          .then(
              "For another tool's file, %s can name the parameter that holds the size.",
              Option.MAP);
    }
    int most = lacking.stream().mapToInt(sweep -> sweep.bySize(Metric.MEAN).size()).max().orElse(0);
    List<Command> commands = commands(lacking, request);
    return Message.of(
        "%s, and the most here is %s. %s",
        need,
        most,
        commands.isEmpty()
            ? Message.of(
                "Measure more sizes with the tool that made the file, or as %s does.", EXAMPLE)
            : remedy(commands));
  }

  static String warning(List<Sweep> lacking) {
    return "No forecast from fewer than %s measured sizes: %s."
        .formatted(CostCurve.LEAST_SIZES, ForecastWarnings.names(lacking));
  }

  static Message remedy(List<Command> commands) {
    return Message.of(
        "Measure more with %s" + " and %s".repeat(commands.size() - 1) + ".", commands.toArray());
  }

  /** The first few commands that measure them; none for another tool's rows. */
  static List<Command> commands(List<Sweep> lacking, ForecastRequest request) {
    List<Sweep> ours = lacking.stream().filter(MissingSizes::isOurs).toList();
    return Groups.by(ours, MissingSizes::setting).entrySet().stream()
        .limit(MOST_COMMANDS)
        .map(group -> command(group.getKey(), group.getValue(), request))
        .toList();
  }

  /** Only pqbench's own rows have an effort. */
  private static boolean isOurs(Sweep sweep) {
    return !sweep.rows().get(0).outcome().effort().isEmpty()
        && Operation.find(sweep.what().operation()).isPresent();
  }

  private static Setting setting(Sweep sweep) {
    CaseKey what = sweep.what();
    return new Setting(
        Sweeps.platforms(sweep.files().get(0)),
        Arrays.stream(TimingMode.values())
            .filter(mode -> mode.id().equals(what.mode()))
            .findFirst()
            .orElse(TimingMode.AVERAGE),
        what.threads(),
        what.keyUse());
  }

  /** The command measures enough sizes for a model, over a range that includes those requested. */
  private static Command command(Setting setting, List<Sweep> sweeps, ForecastRequest request) {
    TreeSet<Integer> sizes = new TreeSet<>(SIZES);
    for (int asked :
        List.of(Collections.min(request.payloads()), Collections.max(request.payloads()))) {
      if (asked < sizes.first() || asked > sizes.last()) {
        sizes.add(asked);
      }
    }
    List<String> providers = sweeps.stream().map(sweep -> sweep.where().provider()).toList();
    Request.Platforms earlier = setting.platforms();
    return RepeatCommand.suggestion(
        CatalogSuite.request()
            .names(sweeps.stream().map(sweep -> sweep.what().algorithm()).distinct().toList())
            .operations(sweeps.stream().map(sweep -> sweep.what().operation()).distinct().toList())
            .payloads(List.copyOf(sizes))
            .keys(setting.keys())
            .platforms(earlier.withProviders(ProviderList.narrowed(earlier.providers(), providers)))
            .effort(Effort.QUICK)
            .mode(setting.mode())
            .threads(setting.threads() == 1 ? List.of() : List.of(setting.threads()))
            .build());
  }
}

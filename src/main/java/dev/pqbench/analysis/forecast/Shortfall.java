package dev.pqbench.analysis.forecast;

import dev.pqbench.catalog.Operation;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Mode;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.plan.Request;
import dev.pqbench.results.What;
import dev.pqbench.stats.CostCurve;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Says which cases have too few sizes, and how to measure more. */
final class Shortfall {
  private static final List<Integer> SIZES = List.of(64, 1 << 10, 16 << 10, 256 << 10);
  private static final int MOST_COMMANDS = 3;
  private static final String EXAMPLE = "`pqbench run AES-256-GCM SHA-256`";

  /** Sweeps that agree in this can be measured by one command. */
  private record Setting(Request.Platforms platforms, Mode mode, int threads, KeyUse keys) {}

  private Shortfall() {}

  static String refusal(List<Sweep> lacking, Question question) {
    String need =
        "A forecast needs a case that was measured at %s payload sizes or more"
            .formatted(CostCurve.LEAST_SIZES);
    if (lacking.isEmpty()) {
      return need
          + ", and these results have none whose cost depends on a payload. Measure some, such as "
          + EXAMPLE
          + ". For another tool's file, --map can name the parameter that holds the size.";
    }
    int most =
        lacking.stream().mapToInt(sweep -> sweep.bySize(Expense.TIME).size()).max().orElse(0);
    return need + ", and the most here is " + most + ". " + remedy(lacking, question);
  }

  static String warning(List<Sweep> lacking, Question question) {
    return "No forecast from fewer than %s measured sizes: %s. %s"
        .formatted(CostCurve.LEAST_SIZES, Cautions.names(lacking), remedy(lacking, question));
  }

  private static String remedy(List<Sweep> lacking, Question question) {
    Map<Setting, List<Sweep>> alike =
        lacking.stream()
            .filter(Shortfall::isOurs)
            .collect(
                Collectors.groupingBy(Shortfall::setting, LinkedHashMap::new, Collectors.toList()));
    if (alike.isEmpty()) {
      return "Measure more sizes with the tool that made the file, or as " + EXAMPLE + " does.";
    }
    List<String> commands =
        alike.entrySet().stream()
            .map(group -> "`" + command(group.getKey(), group.getValue(), question) + "`")
            .distinct()
            .toList();
    return "Measure more with "
        + commands.stream().limit(MOST_COMMANDS).collect(Collectors.joining(" and "))
        + (commands.size() > MOST_COMMANDS ? ", and likewise for the others." : ".");
  }

  /** Only pqbench's own rows have an effort. */
  private static boolean isOurs(Sweep sweep) {
    return !sweep.rows().get(0).outcome().effort().isEmpty()
        && Operation.find(sweep.what().operation()).isPresent();
  }

  private static Setting setting(Sweep sweep) {
    Request.Platforms before = Sweeps.platforms(sweep.sets().get(0));
    String provider = sweep.where().provider();
    boolean own = provider.equals(before.providerClass());
    Request.Platforms platforms =
        new Request.Platforms(
            own || provider.isEmpty() || provider.equals("bc") ? List.of() : List.of(provider),
            own ? before.providerJars() : List.of(),
            own ? provider : null,
            before.jvms(),
            before.jvmArgs());
    What what = sweep.what();
    return new Setting(
        platforms,
        Arrays.stream(Mode.values())
            .filter(mode -> mode.id().equals(what.mode()))
            .findFirst()
            .orElse(Mode.AVERAGE),
        what.threads(),
        KeyUse.FRESH.id().equals(what.params().get("keys")) ? KeyUse.FRESH : KeyUse.REUSED);
  }

  /** Its sizes are enough by themselves, and reach those that were asked for. */
  private static String command(Setting setting, List<Sweep> sweeps, Question question) {
    TreeSet<Integer> sizes = new TreeSet<>(SIZES);
    for (int asked :
        List.of(Collections.min(question.payloads()), Collections.max(question.payloads()))) {
      if (asked < sizes.first() || asked > sizes.last()) {
        sizes.add(asked);
      }
    }
    Request.Subjects subjects =
        new Request.Subjects(
            sweeps.stream().map(sweep -> sweep.what().algorithm()).distinct().toList(),
            false,
            false,
            sweeps.stream()
                .flatMap(sweep -> Operation.find(sweep.what().operation()).stream())
                .distinct()
                .toList(),
            List.copyOf(sizes),
            setting.keys());
    List<Integer> threads = setting.threads() == 1 ? List.of() : List.of(setting.threads());
    Request.Protocol protocol =
        new Request.Protocol(
            Effort.QUICK, setting.mode(), threads, null, null, null, null, true, null);
    String command =
        RepeatCommand.text(
            new Request(subjects, setting.platforms(), protocol, List.of(), false, null, 0));
    // A new run needs no particular order of turns.
    return command.replaceFirst(" --seed 0$", "");
  }
}

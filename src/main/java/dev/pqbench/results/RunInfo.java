package dev.pqbench.results;

import dev.pqbench.plan.Check;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.RepeatCommand;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a run except its results.
 *
 * @param pqbench the version that made it
 * @param started UTC, in ISO 8601
 * @param command the command that repeats it
 * @param shards what each machine recorded, in a run that was merged; otherwise null
 */
public record RunInfo(
    String pqbench,
    String started,
    String command,
    Plan plan,
    Machine machine,
    List<Jvm> jvms,
    List<ProviderBuild> providers,
    List<Check> checks,
    @Nullable List<Part> shards) {

  /** The same run with another plan, and the command that repeats that. */
  public RunInfo with(Plan other) {
    String repeat = RepeatCommand.text(other.request());
    return new RunInfo(pqbench, started, repeat, other, machine, jvms, providers, checks, shards);
  }

  /** The same run with what has been found out about it since. */
  public RunInfo with(List<Jvm> ranIn, List<ProviderBuild> loaded, List<Check> made) {
    return new RunInfo(pqbench, started, command, plan, machine, ranIn, loaded, made, shards);
  }

  /**
   * One shard of a merged run.
   *
   * @param cases the positions in the plan of those that it measured
   */
  public record Part(
      int shard,
      List<Integer> cases,
      String started,
      String command,
      Machine machine,
      List<Jvm> jvms,
      List<ProviderBuild> providers,
      List<Check> checks) {}

  /**
   * The computer.
   *
   * @param governor the CPU frequency governor, or empty where the system shows none
   */
  public record Machine(String cpu, int cores, long memoryBytes, String os, String governor) {}

  /** A JVM as seen inside a timed fork; {@code name} is the {@code jvm} of its rows. */
  public record Jvm(String name, String vm, List<String> flags) {}

  /** A provider as loaded, with the SHA-256 of each of its jars by file name. */
  public record ProviderBuild(String provider, String version, Map<String, String> jars) {}
}

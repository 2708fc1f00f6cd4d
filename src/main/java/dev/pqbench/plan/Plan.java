package dev.pqbench.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * A request, expanded into cases and groups.
 *
 * @param cases in the order of the result rows, which is the order in which the user named things
 * @param rounds how many fresh forks each case gets in each of its groups
 * @param notes what the user should know about how the request was read
 */
public record Plan(
    Request request, List<Case> cases, List<TurnGroup> groups, int rounds, List<String> notes) {
  public List<Case> casesAt(List<Integer> positions) {
    return positions.stream().map(cases::get).toList();
  }

  /** The user's JVM flags, and those that their benchmarks declare. */
  public List<String> allJvmArgs() {
    Set<String> flags = new LinkedHashSet<>(request.platforms().jvmArgs());
    for (Case one : cases) {
      if (one.jmh() != null) {
        flags.addAll(one.jmh().jvmArgs());
      }
    }
    return List.copyOf(flags);
  }

  /** The same plan with the user's JVM flags changed, and those that each benchmark declares. */
  public Plan withJvmArgs(
      UnaryOperator<List<String>> given, BiFunction<Case, List<String>, List<String>> declared) {
    return new Plan(
        request.withJvmArgs(given.apply(request.platforms().jvmArgs())),
        cases.stream()
            .map(
                one ->
                    one.jmh() == null
                        ? one
                        : one.with(one.jmh().withJvmArgs(declared.apply(one, one.jmh().jvmArgs()))))
            .toList(),
        groups,
        rounds,
        notes);
  }
}

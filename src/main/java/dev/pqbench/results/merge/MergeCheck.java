package dev.pqbench.results.merge;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Shard;
import dev.pqbench.plan.Suite;
import dev.pqbench.results.RunInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds out whether some shards make up exactly one plan. */
final class MergeCheck {
  private static final int MOST_NAMED = 20;

  private MergeCheck() {}

  /** Reports every problem at once, because each may cost the user another job. */
  static void requireWhole(List<ShardRun> shards) {
    List<String> problems = fromOtherPlans(shards);
    if (problems.isEmpty()) {
      problems.addAll(missing(shards));
      problems.addAll(duplicated(shards));
      problems.addAll(unfinished(shards));
      problems.addAll(otherBuilds(shards));
    }
    if (problems.isEmpty() && !positions(shards).equals(wholePlan(shards))) {
      problems.add(
          "The shards' cases overlap or leave gaps, so different builds of pqbench split the plan. Run all shards with one.");
    }
    if (!problems.isEmpty()) {
      String more =
          problems.size() > MOST_NAMED
              ? "\n  and " + (problems.size() - MOST_NAMED) + " more."
              : "";
      throw new BadInputException(
          problems.stream()
              .limit(MOST_NAMED)
              .collect(Collectors.joining("\n  ", "nothing was merged.\n  ", more)));
    }
  }

  /** Folders that do not belong with most of the others. */
  private static List<String> fromOtherPlans(List<ShardRun> shards) {
    Collection<List<ShardRun>> plans = Groups.by(shards, MergeCheck::plan).values();
    ShardRun majority = Collections.max(plans, Comparator.comparingInt(List::size)).get(0);
    List<String> problems = new ArrayList<>();
    for (ShardRun one : shards) {
      if (!one.info().pqbench().equals(majority.info().pqbench())) {
        problems.add(
            "%s was measured by pqbench %s, and %s by %s. Run all shards with one version."
                .formatted(
                    one.folder(),
                    one.info().pqbench(),
                    majority.folder(),
                    majority.info().pqbench()));
      } else if (!plan(one).equals(plan(majority))) {
        problems.add(
            "%s is of a different plan than %s:\n    %s\n    %s"
                .formatted(
                    one.folder(),
                    majority.folder(),
                    one.info().command(),
                    majority.info().command()));
      }
    }
    return problems;
  }

  /**
   * All that shards of one plan share. Seeds, labels, time limits and the paths of JDKs and jars
   * may differ.
   */
  private static List<Object> plan(ShardRun one) {
    Request request = one.plan().request();

    return List.of(
        one.info().pqbench(),
        one.shard().count(),
        one.share().plan(),
        request.toBuilder().maxTime(null).build().protocol(),
        request.platforms().jvmArgs(),
        request.platforms().variants(),
        Set.copyOf(request.profilers()),
        request.artifacts());
  }

  /** A shard that has no cases may be absent. */
  private static List<String> missing(List<ShardRun> shards) {
    if (new HashSet<>(positions(shards)).containsAll(wholePlan(shards))) {
      return List.of();
    }
    int count = shards.get(0).shard().count();
    return IntStream.rangeClosed(1, count)
        .filter(index -> shards.stream().noneMatch(one -> one.shard().index() == index))
        .mapToObj(
            index ->
                "Shard %s is missing. Name its folder, or run it with %s %1$s."
                    .formatted(new Shard(index, count, null), Option.SHARD))
        .toList();
  }

  private static List<String> duplicated(List<ShardRun> shards) {
    Map<Integer, List<ShardRun>> byIndex =
        shards.stream()
            .collect(
                Collectors.groupingBy(
                    one -> one.shard().index(), TreeMap::new, Collectors.toList()));
    return byIndex.values().stream()
        .filter(same -> same.size() > 1)
        .map(
            same ->
                "Shard %s is there %s times: %s. Name one of them."
                    .formatted(
                        same.get(0).shard(),
                        same.size(),
                        same.stream()
                            .map(one -> one.folder().toString())
                            .collect(Collectors.joining(", "))))
        .toList();
  }

  private static List<String> unfinished(List<ShardRun> shards) {
    return shards.stream()
        .filter(one -> one.run().finishedCount() < one.plan().cases().size())
        .map(
            one ->
                "Shard %s has finished only %s of its %s cases. On its machine: %s \"%s\""
                    .formatted(
                        one.shard(),
                        one.run().finishedCount(),
                        one.plan().cases().size(),
                        Command.RESUME.line(),
                        one.folder()))
        .toList();
  }

  /** Names that stand for different files on different shards, or even on one. */
  private static List<String> otherBuilds(List<ShardRun> shards) {
    Map<String, Map<Set<String>, Set<String>>> folders = new TreeMap<>();
    for (ShardRun one : shards) {
      for (RunInfo.ProviderBuild build : one.info().providers()) {
        hashesByName(one.plan().request().suite(), build)
            .forEach(
                (name, hashes) ->
                    folders
                        .computeIfAbsent(name, unused -> new LinkedHashMap<>())
                        .computeIfAbsent(hashes, unused -> new TreeSet<>())
                        .add(one.folder().toString()));
      }
    }
    return folders.entrySet().stream()
        .filter(name -> name.getValue().size() > 1)
        .map(
            name ->
                "The shards timed different builds of %s: one in %s. Put the same build on each machine, and give the shards that had another to %s."
                    .formatted(
                        name.getKey(),
                        name.getValue().values().stream()
                            .map(alike -> String.join(" and ", alike))
                            .collect(Collectors.joining(", another in ")),
                        Command.RESUME))
        .toList();
  }

  /**
   * The files of a user's build or a native library may have any names. A released library's jars
   * count one by one, as the algorithms and the platform decide which of them a shard uses.
   */
  private static Map<String, Set<String>> hashesByName(Suite suite, RunInfo.ProviderBuild build) {
    if (!suite.isRelease(build.provider())) {
      return Map.of(build.provider(), Set.copyOf(build.jars().values()));
    }
    return build.jars().entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, jar -> Set.of(jar.getValue())));
  }

  private static List<Integer> positions(List<ShardRun> shards) {
    return shards.stream().flatMap(one -> one.share().positions().stream()).sorted().toList();
  }

  private static List<Integer> wholePlan(List<ShardRun> shards) {
    return IntStream.range(0, shards.get(0).share().planCases()).boxed().toList();
  }
}

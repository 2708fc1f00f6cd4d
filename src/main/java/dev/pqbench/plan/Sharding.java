package dev.pqbench.plan;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * Splits a plan over machines. Each machine works the split out for itself, so it must depend on
 * nothing that they may differ in: not memory, cores, paths or the seed.
 */
public final class Sharding {
  private static final int MODEL_CORES = 2;

  /**
   * Groups that share a baseline. They stay on one machine: otherwise the baseline would have two
   * rows, or one row with forks from both.
   *
   * @param cases positions in the whole plan
   */
  private record Bundle(NavigableSet<Integer> cases, long millis) {}

  private Sharding() {}

  /** The part of a plan that its request's shard measures, grouped for this much memory. */
  static Plan part(Plan whole, long memoryBytes) {
    Shard asked = Objects.requireNonNull(whole.request().shard());
    List<Integer> positions = assign(bundles(whole), asked);
    Shard shard =
        new Shard(
            asked.index(),
            asked.count(),
            new Shard.Share(fingerprint(whole), whole.cases().size(), positions));
    List<String> notes = new ArrayList<>(whole.notes());
    notes.add(note(shard));
    return part(
        whole, whole.request().toBuilder().shard(shard).build(), positions, memoryBytes, notes);
  }

  /** The sentence that a shard adds to its plan's notes. */
  public static String note(Shard shard) {
    Shard.Share share = Objects.requireNonNull(shard.share());
    return share.positions().isEmpty()
        ? "Shard %s has no cases: cases that are compared stay together, and the plan has fewer such sets than shards."
            .formatted(shard)
        : "Shard %s holds %s of the plan's %s cases."
            .formatted(shard, share.positions().size(), share.planCases());
  }

  private static List<Bundle> bundles(Plan whole) {
    List<NavigableSet<Integer>> joined = new ArrayList<>();
    for (TurnGroup group : whole.groups()) {
      NavigableSet<Integer> members = new TreeSet<>(group.cases());
      List<NavigableSet<Integer>> touched =
          joined.stream().filter(other -> !Collections.disjoint(other, group.cases())).toList();
      touched.forEach(members::addAll);
      joined.removeAll(touched);
      joined.add(members);
    }
    return joined.stream()
        .map(
            members -> {
              Plan alone =
                  part(whole, whole.request(), List.copyOf(members), Long.MAX_VALUE, List.of());
              return new Bundle(
                  members,
                  new DurationModel(alone, MODEL_CORES, Long.MAX_VALUE).total().toMillis());
            })
        .toList();
  }

  /** The longest bundle first, each to the shard that has least so far. */
  private static List<Integer> assign(List<Bundle> bundles, Shard shard) {
    Comparator<Bundle> longestFirst =
        Comparator.comparingLong(Bundle::millis)
            .reversed()
            .thenComparing(one -> one.cases().first());
    long[] load = new long[shard.count()];
    NavigableSet<Integer> own = new TreeSet<>();
    for (Bundle bundle : bundles.stream().sorted(longestFirst).toList()) {
      int least = 0;
      for (int other = 1; other < load.length; other++) {
        least = load[other] < load[least] ? other : least;
      }
      load[least] += bundle.millis();
      if (least + 1 == shard.index()) {
        own.addAll(bundle.cases());
      }
    }
    return List.copyOf(own);
  }

  /** The cases at these ascending positions. */
  private static Plan part(
      Plan whole, Request request, List<Integer> positions, long memoryBytes, List<String> notes) {
    Set<List<Integer>> local = new LinkedHashSet<>();
    for (TurnGroup group : whole.groups()) {
      if (Collections.binarySearch(positions, group.cases().get(0)) >= 0) {
        List<Integer> members =
            group.cases().stream()
                .map(index -> Collections.binarySearch(positions, index))
                .toList();

        for (List<Integer> piece : pieces(whole, group, memoryBytes)) {
          local.add(piece.stream().map(members::get).toList());
        }
      }
    }
    List<TurnGroup> numbered = new ArrayList<>();
    local.forEach(members -> numbered.add(new TurnGroup(numbered.size(), members)));
    return new Plan(
        request,
        whole.casesAt(positions),
        Baselines.among(whole.baselines(), positions),
        List.copyOf(numbered),
        whole.rounds(),
        whole.adaptive(),
        List.copyOf(notes));
  }

  /** A group stays as it is, unless turns are off or this machine's memory cannot hold it. */
  private static List<List<Integer>> pieces(Plan whole, TurnGroup group, long memoryBytes) {
    boolean interleave = whole.request().protocol().interleave();
    List<Case> cases = whole.casesAt(group.cases());
    Map<Integer, Integer> baselines = Baselines.among(whole.baselines(), group.cases());
    List<TurnGroup> here = Grouping.of(cases, baselines, interleave, memoryBytes);
    return interleave && here.equals(Grouping.of(cases, baselines, true, Long.MAX_VALUE))
        ? List.of(IntStream.range(0, cases.size()).boxed().toList())
        : here.stream().map(TurnGroup::cases).toList();
  }

  /** A JVM counts by its place among those named, since its path is the machine's own. */
  private static String fingerprint(Plan whole) {
    List<JvmChoice> jvms = whole.request().platforms().jvmChoices();
    StringBuilder text = new StringBuilder();
    for (Case one : whole.cases()) {
      text.append(
          Arrays.asList(
              one.subject(),
              one.operation(),
              one.payloadBytes(),
              one.threads(),
              one.mode().id(),
              one.params(),
              one.build(),
              jvms.indexOf(one.jvm())));
    }
    return UUID.nameUUIDFromBytes(text.toString().getBytes(StandardCharsets.UTF_8)).toString();
  }
}

package dev.pqbench.charts;

import dev.pqbench.analysis.OperationTotals;
import dev.pqbench.catalog.Algorithm;
import dev.pqbench.catalog.Catalog;
import dev.pqbench.catalog.Operation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The operations that one algorithm needs for one purpose, at one payload size. RSA has two jobs,
 * since a sum of its encapsulation and its signing compares with nothing.
 *
 * @param steps in the order of their operations
 */
record Job(List<Item> steps) {
  static final List<String> KEM = List.of(Operation.ENCAPSULATE.id(), Operation.DECAPSULATE.id());
  static final List<String> SIGNATURE = List.of(Operation.SIGN.id(), Operation.VERIFY.id());

  private static final Set<Facet> WHO = Facet.allBut(Facet.OPERATION, Facet.PAYLOAD);

  /** Key generation counts in each of its algorithm's jobs; a workload's measured total in none. */
  static List<Job> of(List<Item> items) {
    List<Job> jobs = new ArrayList<>();
    for (ChartData.Group algorithm : ChartData.groups(items, WHO)) {
      List<Item> shared = new ArrayList<>();
      Map<String, List<Item>> purposes = new LinkedHashMap<>();
      for (Item item : algorithm.items()) {
        if (OperationTotals.isTotal(item.row())) {
          jobs.add(new Job(List.of(item)));
        } else if (isShared(item)) {
          shared.add(item);
        } else {
          purposes.computeIfAbsent(purpose(item), purpose -> new ArrayList<>()).add(item);
        }
      }
      for (List<Item> steps : purposes.isEmpty() ? List.of(List.<Item>of()) : purposes.values()) {
        jobs.addAll(repeats(Stream.concat(shared.stream(), steps.stream()).toList()));
      }
    }
    return jobs;
  }

  /** A case that a file lists twice starts a job of its own, and is not added to itself. */
  private static List<Job> repeats(List<Item> steps) {
    Map<String, Integer> seen = new HashMap<>();
    Map<Integer, List<Item>> byRepeat = new TreeMap<>();
    steps.stream()
        .sorted(Comparator.comparing(Item::operation, ChartData.OPERATIONS))
        .forEach(
            step ->
                byRepeat
                    .computeIfAbsent(
                        seen.merge(step.operation(), 1, Integer::sum), n -> new ArrayList<>())
                    .add(step));
    return byRepeat.values().stream().map(Job::new).toList();
  }

  /** In a workload, every stage that has no payload belongs to the job at each payload. */
  private static boolean isShared(Item item) {
    return item.operation().equals(Operation.KEYGEN.id())
        || (item.row().what().payloadBytes() == null
            && Catalog.find(item.algorithm()).filter(Algorithm::isWorkload).isPresent());
  }

  private static String purpose(Item item) {
    String operation = item.operation();
    String kind = KEM.contains(operation) ? "kem" : SIGNATURE.contains(operation) ? "sign" : "";
    return kind + " " + item.row().what().payloadBytes();
  }

  /** The step that stands for the job: the last, which is never key generation if it can help. */
  Item lead() {
    return steps.get(steps.size() - 1);
  }

  String name() {
    return name(true);
  }

  String name(boolean withSource) {
    Set<Facet> facets =
        withSource ? WHO : Facet.allBut(Facet.OPERATION, Facet.PAYLOAD, Facet.SOURCE);
    return lead().name(facets) + (steps.stream().anyMatch(Item::warned) ? Item.WARNED : "");
  }

  /** What is summed; jobs compare only if they agree in it. */
  String sum() {
    String payload = lead().name(Set.of(Facet.PAYLOAD));
    return steps.stream().map(Item::operation).collect(Collectors.joining(" + "))
        + (payload.isEmpty() ? "" : " · " + payload);
  }

  double totalNs() {
    return steps.stream().mapToDouble(Item::meanNs).sum();
  }

  List<String> tip() {
    List<String> lines = new ArrayList<>(List.of(name()));
    steps.forEach(step -> lines.add(step.operation() + ": " + Quantity.TIME.exact(step.meanNs())));
    lines.add("Total: " + Quantity.TIME.exact(totalNs()));
    return lines;
  }

  static Map<String, List<Job>> bySum(List<Job> jobs) {
    return jobs.stream()
        .collect(Collectors.groupingBy(Job::sum, LinkedHashMap::new, Collectors.toList()));
  }
}

package dev.pqbench.results.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Sampled stacks, merged from their outermost call on. It is not changed once it has been read. */
public final class CallTree {
  private final StackFrame frame;
  private final Map<StackFrame, CallTree> children = new HashMap<>();
  private long total;
  private long self;
  private long samples;

  CallTree(StackFrame frame) {
    this.frame = frame;
  }

  void add(List<StackFrame> stack, long weight) {
    samples++;
    CallTree node = this;
    node.total += weight;
    for (StackFrame next : stack) {
      node = node.children.computeIfAbsent(next, CallTree::new);
      node.total += weight;
    }
    node.self += weight;
  }

  public StackFrame frame() {
    return frame;
  }

  /** The weight of the samples in this call and in all that it calls. */
  public long total() {
    return total;
  }

  /** How many stacks were added to this tree, whatever their weight. */
  public long samples() {
    return samples;
  }

  /** The heaviest first. */
  public List<CallTree> children() {
    return children.values().stream()
        .sorted(
            Comparator.comparingLong((CallTree child) -> -child.total)
                .thenComparing(child -> child.frame.fullName()))
        .toList();
  }

  /** This call, and then its descendants with these frames, as far as it has them. */
  public List<CallTree> along(List<StackFrame> frames) {
    List<CallTree> path = new ArrayList<>(List.of(this));
    for (StackFrame next : frames) {
      CallTree child = path.get(path.size() - 1).children.get(next);
      if (child == null) {
        break;
      }
      path.add(child);
    }
    return path;
  }

  /** From this call to the heaviest call of a method; empty if there is none. */
  public List<CallTree> heaviestPathTo(StackFrame method) {
    return callsOf(method).stream()
        .max(Comparator.comparingLong(path -> path.get(path.size() - 1).total))
        .orElse(List.of());
  }

  /** The share of all samples that are in a method or below it, by the method that called it. */
  public Map<StackFrame, Double> callers(StackFrame method) {
    Map<StackFrame, Double> shares = new HashMap<>();
    for (List<CallTree> path : callsOf(method)) {
      shares.merge(
          path.get(path.size() - 2).frame,
          (double) path.get(path.size() - 1).total / total,
          Double::sum);
    }
    return shares;
  }

  /** Of a method's samples, the share that was taken while another was calling it. */
  double shareBelow(StackFrame caller, StackFrame method) {
    double all = 0;
    double below = 0;
    for (List<CallTree> path : callsOf(method)) {
      long weight = path.get(path.size() - 1).total;
      all += weight;
      below += path.stream().anyMatch(call -> call.frame.equals(caller)) ? weight : 0;
    }
    return all == 0 ? 0 : below / all;
  }

  /** Each method's share of the samples, with all that it calls. A recursion counts once. */
  public Map<StackFrame, Double> inclusiveShares() {
    Map<StackFrame, Double> shares = new HashMap<>();
    children.values().forEach(child -> child.include(new HashSet<>(), (double) total, shares));
    return shares;
  }

  private void include(Set<StackFrame> above, double all, Map<StackFrame, Double> shares) {
    boolean outermost = above.add(frame);
    if (outermost) {
      shares.merge(frame, total / all, Double::sum);
    }
    children.values().forEach(child -> child.include(above, all, shares));
    if (outermost) {
      above.remove(frame);
    }
  }

  /** The paths from this call to the outermost calls of a method below it. */
  private List<List<CallTree>> callsOf(StackFrame method) {
    List<List<CallTree>> paths = new ArrayList<>();
    for (CallTree child : children()) {
      for (List<CallTree> below :
          child.frame.equals(method) ? List.of(List.of(child)) : child.callsOf(method)) {
        paths.add(Stream.concat(Stream.of(this), below.stream()).toList());
      }
    }
    return paths;
  }

  /**
   * The share of the samples that end in each sequence of frames, the largest first: hot methods
   * for a length of 1.
   */
  Map<List<StackFrame>, Double> endings(int length) {
    Map<List<StackFrame>, Double> shares = new HashMap<>();
    collect(new ArrayList<>(), length, (double) total, shares);
    Map<List<StackFrame>, Double> sorted = new LinkedHashMap<>();
    shares.entrySet().stream()
        .sorted(
            Map.Entry.<List<StackFrame>, Double>comparingByValue()
                .reversed()
                .thenComparing(entry -> entry.getKey().toString()))
        .forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return sorted;
  }

  private void collect(
      List<StackFrame> stack, int length, double all, Map<List<StackFrame>, Double> shares) {
    stack.add(frame);
    if (self > 0 && stack.size() >= length) {
      shares.merge(
          List.copyOf(stack.subList(stack.size() - length, stack.size())), self / all, Double::sum);
    }
    children.values().forEach(child -> child.collect(stack, length, all, shares));
    stack.remove(stack.size() - 1);
  }
}

package dev.pqbench.results.profile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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

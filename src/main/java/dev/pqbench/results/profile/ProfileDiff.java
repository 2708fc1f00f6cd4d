package dev.pqbench.results.profile;

import dev.pqbench.results.Metric;
import dev.pqbench.results.profile.MethodChange.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the methods that account for the difference between two cases. */
public final class ProfileDiff {
  /**
   * A change counts from this many standard errors of the sampling, and this share of the whole.
   */
  private static final double LEAST_ERRORS = 3;

  private static final double LEAST_SHARE = 0.1;

  /** A method accounts for the whole change if its own is within this factor of that. */
  private static final double FIT = 1.5;

  /** Failing that, the user's method is still the cause if it has this share. */
  private static final double OWN_SHARE = 1.0 / 3;

  /** A method lies below another if this share of its samples does. */
  private static final double MOSTLY = 0.9;

  private static final int MOST = 6;

  /** A profile, and the figure for one call that it shares out. */
  public record Side(CallTree samples, double perCall) {
    private double variance(double amount) {
      double share = Math.min(1, amount / perCall);
      return perCall
          * perCall
          * (share * (1 - share) + 1.0 / samples.samples())
          / samples.samples();
    }
  }

  private final Side before;
  private final Side after;
  private final OwnCode own;
  private final boolean ofTime;

  /** For each method that could be named, the fewest calls that lead to it. */
  private final Map<StackFrame, Integer> depths = new HashMap<>();

  private ProfileDiff(Side before, Side after, boolean ofTime) {
    this.ofTime = ofTime;
    this.before = before;
    this.after = after;
    own = new OwnCode(List.of(before.samples, after.samples));
    Stream.of(before, after).forEach(side -> collect(side.samples, 0));
  }

  /**
   * The likeliest cause, and then the other large changes with the user's methods first. It is
   * empty where no method's change in the direction of the whole stands out from chance.
   */
  public static List<MethodChange> between(Side before, Side after, Metric shared) {
    return before.samples.total() == 0 && after.samples.total() == 0
        ? List.of()
        : new ProfileDiff(before, after, shared != Metric.ALLOCATION).changes();
  }

  private List<MethodChange> changes() {
    Map<StackFrame, Double> then = before.samples.inclusiveShares();
    Map<StackFrame, Double> now = after.samples.inclusiveShares();
    List<MethodChange> clear =
        depths.keySet().stream()
            .map(
                method ->
                    own.isBenchmark(method)
                        ? change(
                            method,
                            Kind.ITSELF,
                            shareItself(before, method),
                            shareItself(after, method))
                        : change(
                            method,
                            own.has(method) ? Kind.OWN : Kind.LIBRARY,
                            then.getOrDefault(method, 0.0),
                            now.getOrDefault(method, 0.0)))
            .filter(this::standsOut)
            .sorted(
                Comparator.comparing(MethodChange::kind)
                    .thenComparingDouble(one -> -Math.abs(one.change()))
                    .thenComparing(one -> depths.get(one.method()))
                    .thenComparing(one -> one.method().fullName()))
            .toList();
    return cause(clear).map(cause -> listing(cause, clear)).orElse(List.of());
  }

  /** The cause and the others, without its callers, which would only repeat its figure. */
  private List<MethodChange> listing(MethodChange cause, List<MethodChange> clear) {
    CallTree heavier = (cause.change() > 0 ? after : before).samples;
    List<MethodChange> listed = new ArrayList<>(List.of(cause));
    for (MethodChange one : clear) {
      boolean related =
          cause.kind() != Kind.ITSELF
              && one.kind() != Kind.ITSELF
              && one.change() * cause.change() > 0;
      if (!one.equals(cause)
          && !(related && heavier.shareBelow(one.method(), cause.method()) >= MOSTLY)) {
        boolean isPart = related && heavier.shareBelow(cause.method(), one.method()) >= MOSTLY;
        listed.add(
            isPart
                ? new MethodChange(one.method(), Kind.PART_OF_CAUSE, one.before(), one.after())
                : one);
      }
    }
    // Its parts follow it directly.
    listed
        .subList(1, listed.size())
        .sort(Comparator.comparing(one -> one.kind() != Kind.PART_OF_CAUSE));
    return listed.stream().limit(MOST).toList();
  }

  /**
   * All callers of the cause change by as much as it does. So of the user's methods that account
   * for the whole, it is the outermost that one side lacks, or else the innermost. A method without
   * allocation may well be there, so that always goes to the innermost.
   */
  private Optional<MethodChange> cause(List<MethodChange> clear) {
    Comparator<MethodChange> byShare = Comparator.comparingDouble(this::shareOfWhole);
    List<MethodChange> usersOwn = clear.stream().filter(one -> one.kind() == Kind.OWN).toList();
    List<MethodChange> fitting =
        usersOwn.stream()
            .filter(one -> shareOfWhole(one) >= 1 / FIT && shareOfWhole(one) <= FIT)
            .toList();
    Comparator<MethodChange> byDepth = Comparator.comparing(one -> depths.get(one.method()));
    return fitting.stream()
        .filter(one -> ofTime && Math.min(one.before(), one.after()) == 0)
        .min(byDepth)
        .or(() -> fitting.stream().max(byDepth))
        .or(() -> usersOwn.stream().filter(one -> shareOfWhole(one) >= OWN_SHARE).max(byShare))
        .or(() -> clear.stream().filter(one -> shareOfWhole(one) > 0).max(byShare));
  }

  private double shareOfWhole(MethodChange one) {
    return one.change() / (after.perCall - before.perCall);
  }

  /** A side without samples has none of any method, as when it allocates nothing. */
  private boolean standsOut(MethodChange one) {
    double variance =
        (before.samples.total() == 0
                ? before.perCall * before.perCall
                : before.variance(one.before()))
            + (after.samples.total() == 0
                ? after.perCall * after.perCall
                : after.variance(one.after()));
    return Math.abs(one.change()) > LEAST_ERRORS * Math.sqrt(variance)
        && Math.abs(shareOfWhole(one)) >= LEAST_SHARE;
  }

  private MethodChange change(StackFrame method, Kind kind, double then, double now) {
    return new MethodChange(method, kind, then * before.perCall, now * after.perCall);
  }

  private static double shareItself(Side side, StackFrame benchmark) {
    List<CallTree> path = side.samples.along(List.of(benchmark));
    if (path.size() < 2) {
      return 0;
    }
    long called =
        path.get(1).children().stream()
            .filter(call -> call.frame().isJava())
            .mapToLong(CallTree::total)
            .sum();
    return (double) (path.get(1).total() - called) / side.samples.total();
  }

  private void collect(CallTree caller, int depth) {
    boolean callerIsOwn = own.has(caller.frame()) || own.isBenchmark(caller.frame());
    for (CallTree call : caller.children()) {
      StackFrame method = call.frame();
      // A lambda's class has a made-up name, and only passes the call on.
      boolean named = method.isJava() && !method.name().contains("$$Lambda");
      if (method.equals(StackFrame.OTHER_THREADS)
          || (named && (callerIsOwn || own.has(method) || own.isBenchmark(method)))) {
        depths.merge(method, depth, Math::min);
      }
      collect(call, depth + 1);
    }
  }
}

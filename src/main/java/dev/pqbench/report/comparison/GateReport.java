package dev.pqbench.report.comparison;

import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.MissingCase;
import dev.pqbench.plan.Gate;
import dev.pqbench.plan.Gate.Decision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * What some gates decided, with a sentence for each case that stands in their way.
 *
 * @param notRuledOut the cases that passed although their interval reaches over the limit
 */
public record GateReport(
    Decision decision, List<String> failed, List<String> undecided, List<String> notRuledOut) {
  public static GateReport of(List<Gate> gates, ComparisonResults results) {
    Decision decision = results.decision(gates);
    List<String> failed = new ArrayList<>();
    List<String> undecided = new ArrayList<>(Message.printed(results.shortfalls()));
    List<String> notRuledOut = new ArrayList<>();
    for (MissingCase one : results.missing()) {
      (one.cause().decision() == Decision.FAILED ? failed : undecided)
          .add(one.sentence().toString());
    }
    for (Comparison one : results.comparisons()) {
      // A case that failed is among the missing ones. One that a failed gate cut short is not in
      // its way.
      if (one.hasFailedSide()
          || (one.watched() && one.low() == null && decision == Decision.FAILED)) {
        continue;
      }
      Gate worst =
          Collections.max(gates, Comparator.comparing(gate -> one.decision(List.of(gate))));
      Decision own = one.decision(gates);
      Supplier<String> ratio = () -> RatioWords.exact(one, results.options().metric());
      if (own != Decision.PASSED) {
        (own == Decision.FAILED ? failed : undecided).add(ratio.get() + why(worst, one));
      } else if (Objects.requireNonNull(one.high()) > worst.limit()) {
        notRuledOut.add(ratio.get());
      }
    }
    return new GateReport(decision, failed, undecided, notRuledOut);
  }

  /** The last line. */
  public String conclusion() {
    return switch (decision) {
      case FAILED -> "The gate failed.";
      case UNDECIDED -> "The gate is undecided: these results can neither pass nor fail it.";
      case PASSED ->
          notRuledOut.isEmpty()
              ? "The gate passed."
              : "The gate passed. For %s, a slowdown over the limit was not shown, and not ruled out. %s asks for that evidence."
                  .formatted(Units.count(notRuledOut.size(), "case"), Option.FAIL_UNLESS_WITHIN);
    };
  }

  static String why(Gate gate, Comparison one) {
    if (one.low() == null) {
      return one.ratio() == null ? "" : " A gate needs an interval.";
    }
    String limit =
        Units.exactPercent(gate.share())
            + (gate.demand() == Gate.Demand.SHOWN_FASTER ? " less" : " more");
    if (one.decision(List.of(gate)) == Decision.FAILED) {
      return " The limit is " + limit + ".";
    }
    return gate.demand() == Gate.Demand.NOT_SLOWER
        ? " That is over the limit of " + limit + ", but may be noise."
        : " Its interval lies on both sides of the limit of " + limit + ".";
  }
}

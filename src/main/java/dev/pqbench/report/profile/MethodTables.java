package dev.pqbench.report.profile;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.profile.CallTree;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.StackFrame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Tables for looking into one or two profiles: the methods that match a search, and a method's
 * callers.
 */
public final class MethodTables {
  private MethodTables() {}

  /**
   * The methods whose full names contain what was typed, even those with no samples of their own.
   */
  public static ProfileTables.Listing matching(List<Profile> profiles, String typed, int most) {
    List<Map<StackFrame, Double>> inclusive =
        profiles.stream().map(one -> one.time().inclusiveShares()).toList();
    List<StackFrame> methods =
        ranked(inclusive).filter(method -> method.matches(typed)).limit(most).toList();
    TableBuilder<StackFrame> table = new TableBuilder<>(methods).text("Method", StackFrame::name);
    for (int side = 0; side < profiles.size(); side++) {
      Map<List<StackFrame>, Double> own = profiles.get(side).hotMethods();
      table
          .number(
              heading(profiles, side, "with its calls"), inclusive.get(side)::get, Units::percent)
          .number(
              heading(profiles, side, "itself"),
              method -> own.get(List.of(method)),
              Units::percent);
    }
    return new ProfileTables.Listing(
        table
            .text("Package", StackFrame::place)
            .build(
                List.of(
                    "The share of the samples in each method: with all that it calls, and in itself."))
            .titled("Methods that match " + typed.strip()),
        methods);
  }

  /**
   * Who calls a method, with the share of all samples, or of all allocated bytes, that goes that
   * way.
   */
  public static ProfileTables.Listing callers(
      List<Profile> profiles, boolean ofAllocation, StackFrame method) {
    List<CallTree> trees =
        profiles.stream().map(ofAllocation ? Profile::allocation : Profile::time).toList();
    List<Map<StackFrame, Double>> shares =
        trees.stream().map(tree -> tree.callers(method)).toList();
    // The root of a tree stands for the harness, and is no method.
    List<StackFrame> callers =
        ranked(shares).filter(caller -> !caller.equals(trees.get(0).frame())).toList();
    TableBuilder<StackFrame> table = new TableBuilder<>(callers).text("Caller", StackFrame::name);
    for (int side = 0; side < trees.size(); side++) {
      table.number(
          heading(trees, side, "share of all samples"), shares.get(side)::get, Units::percent);
    }
    return new ProfileTables.Listing(
        table.text("Package", StackFrame::place).build(List.of()), callers);
  }

  public static boolean hasSamples(Profile profile, boolean ofAllocation) {
    return (ofAllocation ? profile.allocation() : profile.time()).total() > 0;
  }

  private static Stream<StackFrame> ranked(List<Map<StackFrame, Double>> shares) {
    Map<StackFrame, Double> largest = new HashMap<>();
    shares.forEach(
        side -> side.forEach((method, share) -> largest.merge(method, share, Math::max)));
    return largest.entrySet().stream()
        .sorted(
            Map.Entry.<StackFrame, Double>comparingByValue()
                .reversed()
                .thenComparing(one -> one.getKey().fullName()))
        .map(Map.Entry::getKey);
  }

  private static String heading(List<?> sides, int side, String what) {
    return sides.size() > 1 ? ProfileTables.LETTERS.get(side) + ", " + what : Names.capital(what);
  }
}

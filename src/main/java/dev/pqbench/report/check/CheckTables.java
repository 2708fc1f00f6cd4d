package dev.pqbench.report.check;

import dev.pqbench.common.CheckNames;
import dev.pqbench.common.CheckStatus;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Check;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.TableFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Correctness checks and test vectors as tables. */
public final class CheckTables {
  private static final int FAILURES_SHOWN = 5;

  private CheckTables() {}

  /** For programs a row for each check; for people one for each algorithm, provider and JVM. */
  public static Table of(List<Check> checks, TableFormat format) {
    if (format.forPrograms()) {
      return new TableBuilder<>(checks)
          .text("algorithm", Check::algorithm)
          .text("provider", Check::provider)
          .text("jvm", Check::jvm)
          .text("check", Check::name)
          .text("result", check -> Names.id(check.result()))
          .text("detail", Check::detail)
          .buildWithAllColumns();
    }
    List<Message> notes = new ArrayList<>();
    checks.stream()
        .filter(check -> check.name().contains(CheckNames.CARRIES_OVER))
        .forEach(
            check ->
                notes.add(
                    Message.text(check.algorithm() + ": " + check.name() + "? " + check.detail())));
    notes.add(
        Message.of(
                "%s checks passed, %s failed, %s could not run.",
                count(checks, CheckStatus.PASSED),
                count(checks, CheckStatus.FAILED),
                count(checks, CheckStatus.UNSUPPORTED))
            .then("`%s csv` lists each.", Option.FORMAT));
    return grouped(checks, "Algorithm", "Provider", "JVM")
        .text("Result", CheckTables::verdict)
        .exact("Passed", own -> count(own, CheckStatus.PASSED))
        .text("Remarks", CheckTables::remarks)
        .buildWithAllColumns()
        .withNotes(notes);
  }

  /** The counts for each file, provider and JVM, with the reason for each skip and failure. */
  public static Table ofVectors(List<Check> checks) {
    return grouped(checks, "vectors", "provider", "jvm")
        .exact("passed", own -> count(own, CheckStatus.PASSED))
        .exact("failed", own -> count(own, CheckStatus.FAILED))
        .exact("skipped", own -> count(own, CheckStatus.UNSUPPORTED))
        .text("reasons", CheckTables::reasons)
        .buildWithAllColumns();
  }

  private static String reasons(List<Check> checks) {
    Stream<String> failures =
        having(checks, CheckStatus.FAILED).stream()
            .limit(FAILURES_SHOWN)
            .map(check -> check.name() + ": " + check.detail());
    Map<String, List<Check>> skips =
        Groups.by(having(checks, CheckStatus.UNSUPPORTED), Check::detail);
    Stream<String> skipped =
        skips.entrySet().stream()
            .map(skip -> skip.getValue().size() + " skipped: " + skip.getKey());
    return Stream.concat(failures, skipped).collect(Collectors.joining("; "));
  }

  /**
   * A row for each algorithm, provider and JVM, with those three columns under the given titles.
   */
  private static TableBuilder<List<Check>> grouped(
      List<Check> checks, String algorithm, String provider, String jvm) {
    Map<List<String>, List<Check>> groups =
        Groups.by(checks, c -> List.of(c.algorithm(), c.provider(), c.jvm()));
    return new TableBuilder<>(List.copyOf(groups.values()))
        .text(algorithm, own -> own.get(0).algorithm())
        .text(provider, own -> own.get(0).provider())
        .text(jvm, own -> own.get(0).jvm());
  }

  private static String verdict(List<Check> checks) {
    if (count(checks, CheckStatus.FAILED) > 0) {
      return "FAILED";
    }
    if (count(checks, CheckStatus.UNSUPPORTED) == 0) {
      return "passed";
    }
    return count(checks, CheckStatus.PASSED) == 0 ? "unsupported" : "passed in part";
  }

  private static String remarks(List<Check> checks) {
    return checks.stream()
        .filter(
            check ->
                check.result() != CheckStatus.PASSED
                    && !check.name().contains(CheckNames.CARRIES_OVER))
        .map(
            check ->
                check.result() == CheckStatus.UNSUPPORTED
                    ? check.detail()
                    : check.name() + ": " + check.detail())
        .distinct()
        .collect(Collectors.joining("; "));
  }

  static int count(List<Check> checks, CheckStatus result) {
    return having(checks, result).size();
  }

  private static List<Check> having(List<Check> checks, CheckStatus result) {
    return checks.stream().filter(check -> check.result() == result).toList();
  }
}

package dev.pqbench.report.document;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.Check;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A report's section on correctness: the checks, the success rate, and cases without a result. */
final class CheckSection {
  private CheckSection() {}

  static Section of(List<ResultFile> files) {
    return Section.perFile("Checks", files, CheckSection::blocks);
  }

  private static List<Block> blocks(ResultFile file) {
    List<Block> blocks = new ArrayList<>();
    List<Check> checks = checks(file);
    blocks.add(new Block.Paragraph(checkRate(checks) + " " + caseRate(file.rows())));
    List<Check> failed = checks.stream().filter(one -> one.result() == CheckStatus.FAILED).toList();
    if (!failed.isEmpty()) {
      blocks.add(new Block.Grid(table(failed)));
    }
    List<Row> without =
        file.rows().stream().filter(row -> !row.outcome().status().hasFigures()).toList();
    if (!without.isEmpty()) {
      blocks.add(
          new Block.Grid(
              new TableBuilder<>(without)
                  .text("Algorithm", row -> row.what().algorithm())
                  .text("Operation", row -> row.what().operation())
                  .number("Payload", row -> row.what().payloadInWords())
                  .text("Provider", row -> row.where().provider())
                  .text("JVM", row -> row.where().jvm())
                  .text("Status", row -> row.outcome().status().id())
                  .text("Reason", row -> row.outcome().explanation().toString())
                  .build(List.of())));
    }
    if (!checks.isEmpty()) {
      blocks.add(new Block.Grid(table(checks), "Every check"));
    }
    return blocks;
  }

  /** The checks of the rows that are reported; a filter may have taken others away. */
  private static List<Check> checks(ResultFile file) {
    RunInfo run = file.run();
    Set<List<String>> shown =
        file.rows().stream()
            .map(row -> List.of(row.what().algorithm(), row.where().provider()))
            .collect(Collectors.toSet());
    return run == null
        ? List.of()
        : run.checks().stream()
            .filter(check -> shown.contains(List.of(check.algorithm(), check.provider())))
            .toList();
  }

  private static String checkRate(List<Check> checks) {
    long passed = checks.stream().filter(one -> one.result() == CheckStatus.PASSED).count();
    long failed = checks.stream().filter(one -> one.result() == CheckStatus.FAILED).count();
    return passed + failed == 0
        ? "These results record no correctness checks."
        : rate(passed, passed + failed, "correctness check", "passed") + ".";
  }

  private static String caseRate(List<Row> rows) {
    long measured = rows.stream().filter(row -> row.outcome().status().hasFigures()).count();
    long tried = rows.stream().filter(row -> row.outcome().status() != Status.UNSUPPORTED).count();
    long unsteady = rows.stream().filter(row -> row.outcome().status() == Status.UNSTEADY).count();
    StringJoiner text = new StringJoiner("; ", "", ".");
    text.add(tried == 0 ? "No case ran" : rate(measured, tried, "case", "gave a figure"));
    if (unsteady > 0) {
      text.add("unsteady: " + unsteady);
    }
    if (tried < rows.size()) {
      text.add("unsupported, and not counted: " + (rows.size() - tried));
    }
    return text.toString();
  }

  /** Rounds down, so that 100% means that nothing failed. */
  private static String rate(long good, long all, String noun, String verb) {
    return String.format(
        Locale.ROOT, "%,d of %s %s (%d%%)", good, Units.count(all, noun), verb, 100 * good / all);
  }

  private static Table table(List<Check> checks) {
    return new TableBuilder<>(checks)
        .text("Algorithm", Check::algorithm)
        .text("Provider", Check::provider)
        .text("JVM", Check::jvm)
        .text("Check", Check::name)
        .text("Result", check -> Names.id(check.result()))
        .text("Detail", Check::detail)
        .build(List.of());
  }
}

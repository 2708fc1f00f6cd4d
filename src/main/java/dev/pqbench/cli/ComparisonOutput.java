package dev.pqbench.cli;

import dev.pqbench.common.Message;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.MissingCase;
import dev.pqbench.report.comparison.ChangeSummary;
import dev.pqbench.report.comparison.ComparisonTables;
import dev.pqbench.report.comparison.Findings;
import dev.pqbench.report.comparison.GateReport;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.run.RunEvent;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;

/** Prints comparisons for {@code compare}, and for a {@code run} that has a gate or explains. */
record ComparisonOutput(Subcommand command, FormatOption output, LayoutOptions layout) {
  private static final int MOST_LINES_OF_A_KIND = 20;

  /** {@code asked} says that there is a gate, or that explanations were asked for. */
  void print(ChangeSummary summary, boolean asked) {
    ComparisonResults compared = summary.compared();
    TableFormat format = output.format();
    tell("warning: ", compared.warnings());
    if (format == TableFormat.MD && (asked || (summary.isOfChange() && !layout.choosesColumns()))) {
      command
          .out()
          .write(summary.markdown(layout.apply(ComparisonTables.readable(compared), format)));
      command.out().flush();
      return;
    }
    printProse(summary, asked);
    if (layout.keepsExact(format)) {
      Table exact = ComparisonTables.exact(compared);
      output.print(layout.apply(asked ? summary.withOutcome(exact) : exact, format), command.out());
    } else if (!compared.comparisons().isEmpty()) {
      output.print(layout.apply(readable(compared, format), format), command.out());
    }
    if (format.forPrograms()) {
      Message.printed(ComparisonTables.summaries(compared)).forEach(command::say);
    }
  }

  /** Prints how the explaining gets on. */
  void tell(RunEvent event) {
    if (event instanceof RunEvent.Warned warned) {
      command.say("warning: " + warned.message());
    } else if (event instanceof RunEvent.Advanced now) {
      command.say(now.step());
    }
  }

  /** Prints what stands in the way of the gates, and returns the exit status. */
  int conclude(ChangeSummary summary) {
    if (summary.gates().isEmpty()) {
      tell(
          "warning: ",
          summary.compared().missing().stream()
              .filter(one -> one.cause() == MissingCase.Cause.FAILED)
              .map(one -> one.sentence().toString())
              .toList());
      return Cli.DONE;
    }
    GateReport report = GateReport.of(summary.gates(), summary.compared());
    tell("not ruled out: ", report.notRuledOut());
    tell("undecided: ", report.undecided());
    tell("failed: ", report.failed());
    command.say(report.conclusion());
    return switch (report.decision()) {
      case PASSED -> Cli.DONE;
      case UNDECIDED -> Cli.UNDECIDED;
      case FAILED -> Cli.FAILED;
    };
  }

  /** Markdown with chosen columns is a table for a paper, and gets no sentences. */
  private void printProse(ChangeSummary summary, boolean asked) {
    ComparisonResults compared = summary.compared();
    TableFormat format = output.format();
    if (format == TableFormat.MD && !layout.choosesColumns()) {
      Stream.concat(compared.leadingNotes().stream(), Findings.verdicts(compared).stream())
          .forEach(sentence -> command.out().write(Escape.markdown(sentence) + "\n\n"));
      return;
    }
    List<String> verdicts = format == TableFormat.TABLE ? Findings.verdicts(compared) : List.of();
    PrintWriter prose = command.prose(format);
    (asked
            ? summary.lines().stream()
            : Stream.concat(compared.leadingNotes().stream(), verdicts.stream()))
        .map(Escape::terminal)
        .forEach(prose::println);
    if (format == TableFormat.TABLE && (asked || !verdicts.isEmpty())) {
      prose.println();
    }
    prose.flush();
  }

  /** A table for a document travels alone, so it carries the warnings. */
  private static Table readable(ComparisonResults compared, TableFormat format) {
    Table table = ComparisonTables.readable(compared);
    return format == TableFormat.LATEX
        ? table.withNotes(
            Stream.of(
                    compared.shortfalls(),
                    Message.texts(compared.leadingNotes()),
                    Message.texts(compared.warnings()),
                    table.notes())
                .flatMap(List::stream)
                .toList())
        : table;
  }

  private void tell(String prefix, List<String> lines) {
    lines.stream().limit(MOST_LINES_OF_A_KIND).forEach(line -> command.say(prefix + line));
    if (lines.size() > MOST_LINES_OF_A_KIND) {
      command.say(prefix + "and " + (lines.size() - MOST_LINES_OF_A_KIND) + " more.");
    }
    command.err().flush();
  }
}

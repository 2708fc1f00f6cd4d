package dev.pqbench.studies.advice;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Guidance;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.report.Words;
import dev.pqbench.report.document.MarkdownReport;
import dev.pqbench.report.table.Escape;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TableWriter;
import dev.pqbench.stats.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The advice as people read it: on a terminal, in Markdown or in LaTeX. */
public final class AdviceText {
  private static final int WIDTH = 110;

  private AdviceText() {}

  /** The parts, for a medium that shows the timeline as a chart or not at all. */
  public static List<AdvicePart> parts(Advice advice) {
    return parts(advice, false);
  }

  public static String markdown(Advice advice) {
    return MarkdownReport.fragment(AdvicePart.blocks(parts(advice)));
  }

  public static String latex(Advice advice) {
    StringJoiner text = new StringJoiner("\n\n", "", "\n");
    for (AdvicePart part : parts(advice)) {
      if (!part.title().isEmpty()) {
        text.add("\\noindent\\textbf{" + Escape.latex(part.title()) + "}");
      }
      Message.printed(part.lead()).forEach(sentence -> text.add(Escape.latex(sentence)));
      if (part.table() != null) {
        text.add(printed(part.table().titled(part.title()), TableFormat.LATEX));
      }
      part.notes().forEach(note -> text.add(Escape.latex(note)));
      for (Ranking.Gap gap : part.gaps()) {
        text.add(Escape.latex(AdvicePart.introduction(gap)));
        text.add("\\texttt{" + Escape.latex(gap.command()) + "}");
      }
    }
    return text.toString();
  }

  public static String terminal(Advice advice) {
    return terminal(parts(advice, true));
  }

  public static String terminal(List<AdvicePart> parts) {
    StringJoiner text = new StringJoiner("\n\n", "", "\n");
    for (AdvicePart part : parts) {
      StringJoiner lines = new StringJoiner("\n");
      if (!part.title().isEmpty()) {
        lines.add(wrapped(part.title()));
      }
      Message.printed(part.lead()).forEach(paragraph -> lines.add(wrapped(paragraph)));
      if (part.table() != null) {
        lines.add(printed(part.table(), TableFormat.TABLE));
      }
      part.notes().forEach(note -> lines.add(wrapped(note)));
      part.gaps().forEach(gap -> lines.add(terminal(gap)));
      text.add(lines.toString());
    }
    return text.toString();
  }

  /** What a table for programs cannot hold: the assumptions, the warnings and the commands. */
  public static List<String> remarks(Advice advice) {
    List<String> lines = new ArrayList<>();
    Message.printed(assumptions(advice)).forEach(sentence -> lines.add(wrapped(sentence)));
    for (Ranking ranking : advice.rankings()) {
      RankingPart.steps(ranking)
          .forEach(step -> lines.add(wrapped(ranking.job().title() + ": " + step)));
      ranking.remarks().forEach(note -> lines.add(wrapped(ranking.job().title() + ": " + note)));
      ranking.gaps().forEach(gap -> lines.add(terminal(gap)));
    }
    return lines;
  }

  private static List<AdvicePart> parts(Advice advice, boolean fixedWidth) {
    AdviceNames names = new AdviceNames(advice);
    List<AdvicePart> parts = new ArrayList<>();
    for (Ranking ranking : advice.rankings()) {
      parts.add(new RankingPart(ranking, names).part());
    }
    IndexParts indices = new IndexParts(advice, names);
    indices.index().ifPresent(parts::add);
    indices.sensitivity().ifPresent(parts::add);
    MigrationTimeline timeline = advice.requirements().timeline();
    if (timeline != null) {
      parts.add(ExposurePart.of(advice.exposures(), timeline, fixedWidth));
    }
    parts.add(AdvicePart.basis(assumptions(advice)));
    return List.copyOf(parts);
  }

  private static List<Message> assumptions(Advice advice) {
    NetworkModel network = advice.requirements().network();
    List<String> lines =
        new ArrayList<>(List.of(requirements(advice.requirements()), source(advice)));
    if (!network.isNone()) {
      lines.add(
          "Network (* marks a model): %s. A long transfer on it gets at most %s."
              .formatted(network.words(), Bandwidth.text(network.throughputBitsPerSecond())));
    }
    lines.add(
        "The recommendation is a standard that peers can speak, if one meets the needs. The others follow by "
            + (network.isNone()
                ? "their measured time."
                : "latency: the measured time plus the network's mean.")
            + " ± is a 95% interval; = marks a tie.");
    lines.add(standing(advice.requirements().demands().policy()));
    return Stream.concat(Message.texts(lines).stream(), advice.notes().stream()).toList();
  }

  /** What follows a figure that has an interval, such as " ±3%". */
  public static String margin(double estimate, @Nullable Interval interval) {
    return interval == null
        ? ""
        : String.format(Locale.ROOT, " ±%.0f%%", Math.ceil(100 * (interval.high() / estimate - 1)));
  }

  /** The date of the facts that a page rests on, and the rules of its policy. */
  public static String standing(@Nullable Policy policy) {
    return Guidance.asOf()
        + " "
        + (policy == null
            ? "No policy was chosen, so the dates are NIST's. " + Guidance.NIST_DATES.fact()
            : policy.rules());
  }

  private static String requirements(Requirements requirements) {
    Requirements.Demands demands = requirements.demands();
    Integer bytes = requirements.limits().bytes();
    Double latency = requirements.limits().latencyNs();
    return "Needs: "
        + Names.join(
            ", ",
            "quantum-safe",
            demands.category() == null ? "" : "NIST category " + demands.category() + " or above",
            demands.policy() == null ? "" : "allowed by " + demands.policy().title(),
            demands.standardised() ? "standardised only" : "",
            demands.pureJava() ? "pure Java only" : "",
            demands.stateful() ? "stateful signatures allowed" : "",
            demands.candidates() ? "NIST's candidates allowed" : "",
            bytes == null ? "" : "at most " + Units.count(bytes, "byte"),
            latency == null ? "" : "at most " + Units.time(latency),
            requirements.keys() == null ? "" : Names.id(requirements.keys()) + " keys")
        + ".";
  }

  private static String source(Advice advice) {
    List<String> machines =
        advice.rankings().stream()
            .flatMap(AdviceNames::shown)
            .map(one -> one.where().machine())
            .filter(machine -> !machine.isEmpty())
            .distinct()
            .toList();
    return "Figures: "
        + Words.list(advice.sources())
        + (machines.isEmpty() ? "." : ", measured on " + Words.list(machines) + ".");
  }

  /** A command is never wrapped, so that it can be copied. */
  private static String terminal(Ranking.Gap gap) {
    return wrapped(AdvicePart.introduction(gap)) + "\n  " + Escape.terminal(gap.command());
  }

  private static String printed(Table table, TableFormat format) {
    return TableWriter.printed(table, format).stripTrailing();
  }

  private static String wrapped(String sentences) {
    return Escape.terminal(sentences)
        .replaceAll("\\G(?=.{" + (WIDTH + 1) + "})(.{1," + WIDTH + "}|\\S+) ", "$1\n");
  }
}

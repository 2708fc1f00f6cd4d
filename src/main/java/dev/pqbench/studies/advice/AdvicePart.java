package dev.pqbench.studies.advice;

import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.report.document.Block;
import dev.pqbench.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A part of the advice in plain text, which the terminal, the report and the window each lay out.
 *
 * @param title empty for a part that needs none
 * @param lead paragraphs above the table
 * @param notes sentences below it
 * @param ranking the one that it presents, whose places are the table's first rows
 * @param chart stands above the table, in a medium that has pictures
 */
public record AdvicePart(
    Topic topic,
    String title,
    List<Message> lead,
    @Nullable Table table,
    List<String> notes,
    @Nullable Ranking ranking,
    List<Ranking.Gap> gaps,
    @Nullable Function<Theme, Chart> chart) {

  /** With a lead of plain text, and the gaps of its ranking, if it has one. */
  public AdvicePart(
      Topic topic,
      String title,
      List<String> lead,
      @Nullable Table table,
      List<String> notes,
      @Nullable Ranking ranking) {
    this(
        topic,
        title,
        Message.texts(lead),
        table,
        notes,
        ranking,
        ranking == null ? List.of() : ranking.gaps(),
        null);
  }

  /** The small print: what the other parts rest on. */
  public static AdvicePart basis(List<Message> sentences) {
    return new AdvicePart(
        Topic.REQUIREMENTS, "", sentences, null, List.of(), null, List.of(), null);
  }

  /** What a part is about. */
  public enum Topic {
    REQUIREMENTS,
    RANKING,
    COST_INDEX,
    SENSITIVITY,
    EXPOSURE,
    CAPACITY
  }

  public AdvicePart withGaps(List<Ranking.Gap> others) {
    return new AdvicePart(topic, title, lead, table, notes, ranking, others, chart);
  }

  public AdvicePart withChart(@Nullable Function<Theme, Chart> other) {
    return new AdvicePart(topic, title, lead, table, notes, ranking, gaps, other);
  }

  /** The sentence that stands above a gap's command. */
  public static String introduction(Ranking.Gap gap) {
    return "Missing: " + gap.what() + ". Measure on the same machine, and add that run:";
  }

  /** The parts as a document's blocks, without their charts. */
  public static List<Block> blocks(List<AdvicePart> parts) {
    return illustrated(parts.stream().map(part -> part.withChart(null)).toList());
  }

  public static List<Block> illustrated(List<AdvicePart> parts) {
    return parts.stream().flatMap(part -> part.blocks().stream()).toList();
  }

  private static Block picture(Chart drawn) {
    Chart bare = drawn.withoutCaption().withoutMargin();
    try {
      byte[] svg = bare.encode(ImageFormat.SVG, null);
      return new Block.Picture(
          "chart",
          drawn.title(),
          drawn.preferredWidth(),
          () -> bare.encode(ImageFormat.PNG, null),
          () -> svg);
    } catch (BadInputException noFont) {
      return new Block.Paragraph("The chart is left out: " + noFont.getMessage());
    }
  }

  private List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    if (!title.isEmpty()) {
      blocks.add(new Block.Heading(title));
    }
    if (title.isEmpty() && !lead.isEmpty()) {
      blocks.add(new Block.Bullets(Message.printed(lead)));
    } else {
      Message.printed(lead).forEach(paragraph -> blocks.add(new Block.Paragraph(paragraph)));
    }
    if (chart != null) {
      blocks.add(picture(chart.apply(Theme.LIGHT)));
    }
    if (table != null) {
      blocks.add(new Block.Grid(table));
    }
    notes.forEach(note -> blocks.add(new Block.Paragraph(note)));
    for (Ranking.Gap gap : gaps()) {
      blocks.add(new Block.Paragraph(introduction(gap)));
      blocks.add(new Block.Shell(gap.command()));
    }
    return blocks;
  }
}

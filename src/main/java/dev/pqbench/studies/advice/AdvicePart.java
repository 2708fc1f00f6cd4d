package dev.pqbench.studies.advice;

import dev.pqbench.common.Message;
import dev.pqbench.report.document.Block;
import dev.pqbench.report.table.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of the advice in plain text, which the terminal, the report and the window each lay out.
 *
 * @param title empty for a part that needs none
 * @param lead sentences above the table
 * @param notes sentences below it
 * @param ranking the one that it presents, whose places are the table's first rows
 */
public record AdvicePart(
    Topic topic,
    String title,
    List<Message> lead,
    @Nullable Table table,
    List<String> notes,
    @Nullable Ranking ranking,
    List<Ranking.Gap> gaps) {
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
        ranking == null ? List.of() : ranking.gaps());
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

  public AdvicePart withoutGaps() {
    return new AdvicePart(topic, title, lead, table, notes, ranking, List.of());
  }

  /** The sentence that stands above a gap's command. */
  public static String introduction(Ranking.Gap gap) {
    return "Missing: " + gap.what() + ". Measure on the same machine, and add that run:";
  }

  /** The parts as a document's blocks. */
  public static List<Block> blocks(List<AdvicePart> parts) {
    return parts.stream().flatMap(part -> part.blocks().stream()).toList();
  }

  private List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    if (!title.isEmpty()) {
      blocks.add(new Block.Heading(title));
    }
    if (!lead.isEmpty()) {
      blocks.add(
          title.isEmpty()
              ? new Block.Bullets(Message.printed(lead))
              : new Block.Paragraph(Message.join(lead).toString()));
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

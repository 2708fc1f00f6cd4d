package dev.pqbench.report.document;

import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Message;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Table;
import java.util.List;

/**
 * Hides the home folder. Reports are shared, and the path of a JDK or a jar can give away a user's
 * name.
 */
final class PathRedactor {
  private PathRedactor() {}

  /** The section with the home folder written as {@code ~}. */
  static Section of(Section section) {
    return new Section(
        section.title(), section.blocks().stream().map(PathRedactor::block).toList());
  }

  private static Block block(Block block) {
    if (block instanceof Block.Paragraph paragraph) {
      return new Block.Paragraph(HomeFolder.hide(paragraph.text()));
    }
    if (block instanceof Block.Bullets bullets) {
      return new Block.Bullets(texts(bullets.items()));
    }
    if (block instanceof Block.Shell shell) {
      return new Block.Shell(HomeFolder.hide(shell.command()));
    }
    if (block instanceof Block.Grid grid) {
      Table table = grid.table();
      List<Column<Integer>> columns =
          table.columns().stream()
              .map(one -> one.reading(one.text().andThen(HomeFolder::hide)))
              .toList();
      return new Block.Grid(
          table
              .withColumns(columns)
              .withNotes(Message.texts(texts(Message.printed(table.notes())))),
          grid.fold());
    }
    return block;
  }

  private static List<String> texts(List<String> texts) {
    return texts.stream().map(HomeFolder::hide).toList();
  }
}

package dev.pqbench.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.util.Arrays;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;

/** Lets the text in a small table's cells wrap, and makes each row as high as that needs. */
final class WrappedRows {
  private final JTable table;
  private final JTextArea cell = new JTextArea();

  WrappedRows(JTable table) {
    this.table = table;
    cell.setLineWrap(true);
    cell.setWrapStyleWord(true);
  }

  /** A pane as high as all rows, in a page that scrolls. */
  JScrollPane pane() {
    JScrollPane pane =
        new JScrollPane(
            table,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_AS_NEEDED) {
          @Override
          public Dimension getPreferredSize() {
            int bar = getHorizontalScrollBar().getPreferredSize().height;
            return new Dimension(
                100,
                table.getTableHeader().getPreferredSize().height
                    + table.getPreferredSize().height
                    + bar);
          }
        };
    pane.setBorder(BorderFactory.createEmptyBorder());
    // The wheel then reaches the page around it.
    Arrays.stream(pane.getMouseWheelListeners()).forEach(pane::removeMouseWheelListener);
    return pane;
  }

  /** Whether a text needs more than one line in its column. */
  boolean wraps(String text, int column) {
    return text.contains(" ")
        && table.getFontMetrics(table.getFont()).stringWidth(text) + UIScale.scale(17)
            > table.getCellRect(0, column, false).width;
  }

  /** In place of a label, and in its colours. */
  Component render(JLabel label) {
    cell.setForeground(label.getForeground());
    cell.setBackground(new Color(label.getBackground().getRGB()));
    return holding(label.getText());
  }

  /** Call it when the columns have their widths. */
  void fitHeights() {
    boolean changed = false;
    for (int row = 0; row < table.getRowCount(); row++) {
      int height = table.getRowHeight();
      for (int column = 0; column < table.getColumnCount(); column++) {
        String text = String.valueOf(table.getValueAt(row, column));
        int width = table.getCellRect(0, column, false).width;
        if (width > 0 && wraps(text, column)) {
          holding(text).setSize(width, Short.MAX_VALUE);
          height = Math.max(height, cell.getPreferredSize().height);
        }
      }
      if (height != table.getRowHeight(row)) {
        table.setRowHeight(row, height);
        changed = true;
      }
    }
    if (changed
        && SwingUtilities.getAncestorOfClass(ScrollingPanel.class, table)
            instanceof JComponent page) {
      EventQueue.invokeLater(page::revalidate);
    }
  }

  private JTextArea holding(String text) {
    cell.setFont(table.getFont());
    cell.setBorder(
        BorderFactory.createEmptyBorder(
            UIScale.scale(4), UIScale.scale(8), UIScale.scale(4), UIScale.scale(8)));
    cell.setText(text);
    return cell;
  }
}

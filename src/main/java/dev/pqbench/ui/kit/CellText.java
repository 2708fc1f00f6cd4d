package dev.pqbench.ui.kit;

import dev.pqbench.common.TimedName;
import java.awt.FontMetrics;
import java.awt.Insets;
import java.awt.Rectangle;
import java.text.BreakIterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JTable;

/**
 * Keeps a cell's text inside the part of the cell that is in view. A number is shown whole or not
 * at all: cut by its column or by the edge of the pane, 768 would read as 76.
 */
final class CellText {
  private static final String ELLIPSIS = "…";
  private static final Pattern INSIDE_A_NUMBER =
      Pattern.compile("(?<=\\d)[.,]?\\d|(?<=\\d[.,])\\d");

  /** The end of a name such as Classic-McEliece-348864f, which tells it from its neighbours. */
  private static final Pattern NUMBERED_NAME = Pattern.compile("\\s*(?:[^\\s-]++-)++(\\d\\w*)");

  private CellText() {}

  /** Fits a label whose text and border have just been set. A figure also keeps its unit. */
  static JLabel fit(JLabel label, JTable table, int column, boolean figure) {
    Rectangle cell = table.getCellRect(0, column, false);
    Rectangle view = table.getVisibleRect();
    int left = Math.max(0, view.x - cell.x);
    int right = Math.max(0, cell.x + cell.width - view.x - view.width);
    label.setBorder(
        BorderFactory.createCompoundBorder(
            BorderFactory.createEmptyBorder(0, left, 0, right), label.getBorder()));
    Insets margin = label.getInsets();
    int icon =
        label.getIcon() == null ? 0 : label.getIcon().getIconWidth() + label.getIconTextGap();
    int room = cell.width - margin.left - margin.right - icon;
    String text = label.getText();
    FontMetrics font = table.getFontMetrics(label.getFont());
    if (font.stringWidth(text) > room) {
      label.setText(shortened(figure ? "" : text, font, room));
    }
    label.getAccessibleContext().setAccessibleName(text);
    return label;
  }

  private static String shortened(String text, FontMetrics font, int room) {
    Matcher name = NUMBERED_NAME.matcher(text);
    // The time tells a run from its neighbours.
    String time = TimedName.parse(text).map(TimedName::suffix).orElse("");
    String end = ELLIPSIS + (name.matches() ? name.group(1) : time);
    if (font.stringWidth(end) > (time.isEmpty() ? room / 2 : room * 3 / 4)) {
      end = ELLIPSIS;
    }
    int rest = room - font.stringWidth(end);
    return rest < 0 ? "" : start(text, font, rest) + end;
  }

  /** The longest start of a text that fits, and does not end inside a number. */
  private static String start(String text, FontMetrics font, int room) {
    BreakIterator characters = BreakIterator.getCharacterInstance();
    characters.setText(text);
    Matcher number = INSIDE_A_NUMBER.matcher(text).useTransparentBounds(true);
    int longest = 0;
    for (int end = characters.next();
        end != BreakIterator.DONE && font.stringWidth(text.substring(0, end)) <= room;
        end = characters.next()) {
      if (!number.region(end, text.length()).lookingAt()) {
        longest = end;
      }
    }
    return text.substring(0, longest);
  }
}

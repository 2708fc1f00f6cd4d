package dev.pqbench.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatSearchIcon;
import java.awt.Component;
import java.awt.Container;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** A field that narrows a table. Down leads from it into that table, and Escape clears it. */
public final class SearchField extends JTextField {
  public SearchField(String name, String placeholder, JTable table, Runnable changed) {
    Widgets.named(this, name);
    putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
    putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, new FlatSearchIcon());
    putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
    Widgets.onEdit(this, changed);
    Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("ESCAPE"), () -> setText(""));
    Widgets.onKey(
        this,
        WHEN_FOCUSED,
        KeyStroke.getKeyStroke("DOWN"),
        () -> {
          if (table.getRowCount() > 0 && table.requestFocusInWindow()) {
            table.changeSelection(Math.max(0, table.getSelectedRow()), 0, false, false);
          }
        });
  }

  /**
   * Gives the focus to a screen's first search field, or to the one after that which has it. That
   * of the tab in front comes first.
   */
  public static boolean focusNextIn(Component screen) {
    List<SearchField> all =
        in(screen).sorted(Comparator.comparing(field -> !isInATab(field, screen))).toList();
    if (all.isEmpty()) {
      return false;
    }
    int focused =
        all.stream().filter(Component::isFocusOwner).findFirst().map(all::indexOf).orElse(-1);
    SearchField next = all.get((focused + 1) % all.size());
    next.requestFocusInWindow();
    next.selectAll();
    return true;
  }

  private static boolean isInATab(SearchField field, Component screen) {
    Container tabs = SwingUtilities.getAncestorOfClass(JTabbedPane.class, field);
    return tabs != null && SwingUtilities.isDescendingFrom(tabs, screen);
  }

  private static Stream<SearchField> in(Component part) {
    if (part instanceof SearchField field && field.isShowing()) {
      return Stream.of(field);
    }
    return part instanceof Container parent
        ? Stream.of(parent.getComponents()).flatMap(SearchField::in)
        : Stream.empty();
  }
}

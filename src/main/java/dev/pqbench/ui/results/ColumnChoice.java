package dev.pqbench.ui.results;

import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.WideTable;
import dev.pqbench.ui.kit.Widgets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JPopupMenu;

/**
 * Which columns of a wide table are shown: those that fit, until the user ticks or unticks some.
 */
final class ColumnChoice extends JButton {
  private final Map<String, Boolean> ticks = new HashMap<>();
  private final Runnable changed;
  private List<String> titles = List.of();
  private Set<String> shown = Set.of();

  ColumnChoice(Runnable changed) {
    super("Columns  ▾");
    this.changed = changed;
    Widgets.styled(Widgets.named(this, "Columns"), "small");
    addActionListener(event -> menu().show(this, 0, getHeight()));
  }

  /** The columns to show in this many pixels. Those that are needed or ticked stay at any width. */
  List<Column<Integer>> fit(WideTable wide, ToIntFunction<Column<Integer>> width, int room) {
    titles = wide.table().titles();
    Map<String, Column<Integer>> columns = new HashMap<>();
    wide.table().columns().forEach(column -> columns.put(column.title(), column));
    shown =
        titles.stream()
            .filter(title -> ticks.getOrDefault(title, wide.needed().contains(title)))
            .collect(Collectors.toCollection(HashSet::new));
    int left = room - shown.stream().map(columns::get).mapToInt(width).sum();
    for (String title : wide.usual()) {
      Column<Integer> column = columns.get(title);
      if (column != null && !shown.contains(title) && !ticks.containsKey(title)) {
        left -= width.applyAsInt(column);
        if (left >= 0) {
          shown.add(title);
        }
      }
    }
    return wide.table().columns().stream()
        .filter(column -> shown.contains(column.title()))
        .toList();
  }

  /** For an export of a table that is not on the screen: as {@link #fit} with any room. */
  BiPredicate<WideTable, String> unlimited() {
    Map<String, Boolean> now = Map.copyOf(ticks);
    return (wide, title) ->
        now.getOrDefault(title, wide.needed().contains(title) || wide.usual().contains(title));
  }

  /** For an export: the columns on the screen, and these too unless the user has unticked them. */
  BiPredicate<WideTable, String> visibleAnd(List<String> kept) {
    Set<String> now = new HashSet<>(shown);
    kept.stream().filter(title -> ticks.getOrDefault(title, true)).forEach(now::add);
    return (wide, title) -> now.contains(title);
  }

  private JPopupMenu menu() {
    JPopupMenu menu = new JPopupMenu();
    for (String title : titles) {
      JCheckBoxMenuItem item = Widgets.named(Widgets.literal(new JCheckBoxMenuItem()), title);
      item.setText(title);
      item.setSelected(shown.contains(title));
      item.putClientProperty("CheckBoxMenuItem.doNotCloseOnMouseClick", true);
      item.addActionListener(event -> tick(title, item.isSelected()));
      menu.add(item);
    }
    menu.addSeparator();
    menu.add(
        Widgets.item(
            "Every column",
            null,
            () -> {
              titles.forEach(title -> ticks.put(title, true));
              changed.run();
            }));
    menu.add(
        Widgets.item(
            "The usual ones",
            null,
            () -> {
              ticks.clear();
              changed.run();
            }));
    return menu;
  }

  /** The others stay as they are, or one would move into the room that the user has just made. */
  private void tick(String title, boolean wanted) {
    titles.forEach(other -> ticks.putIfAbsent(other, shown.contains(other)));
    ticks.put(title, wanted);
    changed.run();
  }
}

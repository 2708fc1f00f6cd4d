package dev.pqbench.ui.results;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.common.Message;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/**
 * A button for the kind of chart. Its menu has them by topic, and disables those that cannot be
 * drawn.
 */
final class KindMenu extends JButton {
  private final JPopupMenu menu = new JPopupMenu();
  private final Map<ChartKind, JMenuItem> items = new EnumMap<>(ChartKind.class);

  KindMenu(Consumer<ChartKind> chosen) {
    Widgets.named(this, "Kind of chart");
    setHorizontalAlignment(LEFT);
    ButtonGroup group = new ButtonGroup();
    for (ChartKind.Topic topic : ChartKind.Topic.values()) {
      JLabel heading = Widgets.label(Widgets.title(topic), "strong");
      heading.setBorder(BorderFactory.createEmptyBorder(6, 8, 2, 8));
      menu.add(heading);
      for (ChartKind kind : topic.kinds()) {
        JMenuItem item = Widgets.named(new JRadioButtonMenuItem(kind.title()), kind.title());
        item.addActionListener(event -> chosen.accept(kind));
        group.add(item);
        items.put(kind, menu.add(item));
      }
    }
    addActionListener(event -> open());
    Widgets.onKey(this, WHEN_FOCUSED, KeyStroke.getKeyStroke("DOWN"), this::open);
    offer(Map.of());
    select(ChartKind.TIME);
  }

  void select(ChartKind kind) {
    setText(kind.title() + "  ▾");
    setToolTipText(kind.description());
    Objects.requireNonNull(items.get(kind)).setSelected(true);
  }

  /** Disables the kinds that have an obstacle, which their tooltips then give. */
  void offer(Map<ChartKind, Message> obstacles) {
    items.forEach(
        (kind, item) -> {
          Message obstacle = obstacles.get(kind);
          item.setEnabled(obstacle == null);
          item.setToolTipText(
              Widgets.tip(obstacle == null ? kind.description() : WindowWords.of(obstacle)));
        });
  }

  private void open() {
    // While it was closed, it has missed any change of theme.
    SwingUtilities.updateComponentTreeUI(menu);
    menu.show(this, 0, getHeight());
  }
}

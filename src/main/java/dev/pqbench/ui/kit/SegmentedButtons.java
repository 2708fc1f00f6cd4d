package dev.pqbench.ui.kit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;

/** A row of buttons of which one is down. */
public final class SegmentedButtons<T> extends JPanel {
  private final Map<T, JToggleButton> buttons = new HashMap<>();
  private final Consumer<T> chosen;
  private T value;

  public SegmentedButtons(List<T> values, T first, Function<T, String> words, Consumer<T> chosen) {
    super(new MigLayout("insets 0, gap 4"));
    this.chosen = chosen;
    this.value = first;
    setOpaque(false);
    ButtonGroup group = new ButtonGroup();
    for (T one : values) {
      JToggleButton button = new JToggleButton(words.apply(one), one.equals(first));
      // Not an action listener: the arrow keys select without an action.
      button.addItemListener(
          event -> {
            if (button.isSelected() && !one.equals(value)) {
              choose(one);
            }
          });
      group.add(button);
      buttons.put(one, button);
      add(Widgets.named(button, button.getText()), "growx, pushx");
    }
  }

  /** Sets them in several rows, of this many buttons. */
  public SegmentedButtons<T> inRowsOf(int count) {
    ((MigLayout) getLayout()).setLayoutConstraints("insets 0, gap 4, wrap " + count);
    return this;
  }

  public T value() {
    return value;
  }

  /** Presses a button, and tells nobody. */
  public void select(T one) {
    value = one;
    Objects.requireNonNull(buttons.get(one)).setSelected(true);
  }

  public void choose(T one) {
    select(one);
    chosen.accept(one);
  }
}

package dev.pqbench.ui.setup;

import dev.pqbench.app.Settings;
import dev.pqbench.plan.Variant;
import dev.pqbench.ui.kit.ScrollingPanel;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** A column of controls, each of which remembers its value and reports a change. */
final class Form extends ScrollingPanel {

  private final Settings settings;
  private final Runnable changed;
  private final List<Component> catalogControls = new ArrayList<>();

  Form(Settings settings, Runnable changed) {
    super(new MigLayout("insets 0 14 14 14, wrap, fillx, gapy 4, hidemode 3", "[grow, fill]"));
    this.settings = settings;
    this.changed = changed;
  }

  Settings settings() {
    return settings;
  }

  void changed() {
    changed.run();
  }

  private void remember(String key, Object value) {
    settings.put(key, value);
    changed();
  }

  /** Marks the controls from this position on as being for the catalog's algorithms alone. */
  void markCatalogControls(int from) {
    catalogControls.addAll(List.of(getComponents()).subList(from, getComponentCount()));
  }

  void showCatalogControls(boolean shown) {
    catalogControls.forEach(control -> control.setVisible(shown));
  }

  void heading(String title) {
    add(Widgets.label(title, "strong"), "gaptop 12");
  }

  void note(String text) {
    add(Widgets.prose(text, "note"), "wmin 0");
  }

  /** A part of the form whose controls come and go. */
  JPanel group(int columns) {
    JPanel group = Widgets.panel("insets 0, fillx, gapy 2, wrap " + columns, "[grow, fill]", "");
    group.setOpaque(false);
    add(group, "wmin 0");
    return group;
  }

  /** A box that the caller places. */
  JCheckBox box(String key, String text, boolean defaultValue) {
    JCheckBox box = Widgets.named(Widgets.literal(new JCheckBox()), text);
    box.setText(text);
    box.setOpaque(false);
    box.setSelected(settings.flag(key, defaultValue));
    box.addActionListener(event -> remember(key, box.isSelected()));
    keepInView(box);
    return box;
  }

  JTextField field(String key, String name, String placeholder) {
    JTextField field = addField(this, settings, key, name, placeholder, changed);
    keepInView(field);
    return field;
  }

  /** A few lines for variants, which are remembered without their secrets. */
  JTextArea flagLines(String key, String name) {
    JTextArea area = Widgets.editor(name, settings.text(key, ""));
    area.setRows(3);
    Widgets.onEdit(area, () -> remember(key, Variant.masked(area.getText())));
    keepInView(area);
    add(Widgets.scroll(area), "w 0:100, hmin pref");
    return area;
  }

  /** Adds a labelled field that remembers its text to any panel. */
  static JTextField addField(
      JPanel panel,
      Settings settings,
      String key,
      String name,
      String placeholder,
      Runnable changed) {
    JTextField field =
        Widgets.field(
            name,
            placeholder,
            settings.text(key, ""),
            text -> {
              settings.put(key, text);
              changed.run();
            });
    JLabel label = Widgets.label(name, "plain");
    label.setLabelFor(field);
    panel.add(label, "split 2, growx 0, sgx labels");
    panel.add(field, "w 60");
    return field;
  }

  /** One of an enum's values, with a line below on what it means. */
  <E extends Enum<E>> SegmentedButtons<E> segments(
      String key, E defaultValue, Function<E, String> meaning) {
    E first = settings.choice(key, defaultValue);
    JTextArea note = Widgets.prose(meaning.apply(first), "note");
    SegmentedButtons<E> segments =
        new SegmentedButtons<>(
            List.of(defaultValue.getDeclaringClass().getEnumConstants()),
            first,
            Widgets::title,
            one -> {
              note.setText(meaning.apply(one));
              remember(key, one);
            });
    add(segments);
    add(note, "wmin 0");
    return segments;
  }

  static <K> List<K> ticked(Map<K, JCheckBox> boxes) {
    return boxes.entrySet().stream()
        .filter(one -> one.getValue().isSelected())
        .map(Map.Entry::getKey)
        .toList();
  }
}

package dev.pqbench.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DropTarget;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultCaret;
import javax.swing.text.JTextComponent;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/**
 * Makes components that have an accessible name and show their text as it is. Swing takes text that
 * begins with an HTML tag for a page, and would fetch its images; ours may come from a file.
 */
public final class Widgets {
  private static final int LONGEST_TIP = 600;

  private Widgets() {}

  public static JPanel panel(String layout, String columns, String rows) {
    return new JPanel(new MigLayout(layout + ", hidemode 3", columns, rows));
  }

  /** Names a component for screen readers. */
  public static <C extends JComponent> C named(C component, String name) {
    component.setName(name);
    component.getAccessibleContext().setAccessibleName(name);
    return component;
  }

  /** Gives a component one of the style classes in FlatLaf.properties. */
  public static <C extends JComponent> C styled(C component, String style) {
    component.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
    return component;
  }

  public static <C extends JComponent> C literal(C component) {
    component.putClientProperty("html.disable", true);
    return component;
  }

  /** For where HTML cannot be switched off, as in a tooltip. */
  static String neverHtml(String text) {
    return text.startsWith("<") ? " " + text : text;
  }

  /** A tooltip of plain text, broken into lines. */
  public static String tip(String text) {
    String cut = text.length() > LONGEST_TIP ? text.substring(0, LONGEST_TIP) + "…" : text;
    return neverHtml(cut.replaceAll("(.{70,}?) ", "$1\n"));
  }

  public static JLabel label(String text, String style) {
    JLabel label = styled(literal(new JLabel()), style);
    label.setText(text);
    return label;
  }

  /** Text that wraps. Its cell needs {@code wmin 0}, or it never gets narrower again. */
  public static JTextArea prose(String text, String style) {
    JTextArea area = asProse(new JTextArea(), style);
    area.setText(text);
    return area;
  }

  public static JTextArea asProse(JTextArea area, String style) {
    styled(readOnly(area), style);
    area.setOpaque(false);
    area.setBorder(BorderFactory.createEmptyBorder());
    area.setFocusable(false);
    return area;
  }

  /** Text to read, select and copy. */
  public static JTextArea page(String name, String style) {
    return sheet(readOnly(new JTextArea()), name, style);
  }

  private static JTextArea sheet(JTextArea area, String name, String style) {
    named(styled(area, style), name);
    area.putClientProperty(
        FlatClientProperties.STYLE, "inactiveBackground: $Table.background; margin: 8,10,8,10");
    return area;
  }

  private static JTextArea wrapping(JTextArea area) {
    passDrops(area);
    area.setLineWrap(true);
    area.setWrapStyleWord(true);
    return area;
  }

  private static JTextArea readOnly(JTextArea area) {
    wrapping(area).setEditable(false);
    // Or new text would scroll whatever holds it.
    ((DefaultCaret) area.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    return area;
  }

  /** Lets files that are dropped on a text or a table through to the window, in any theme. */
  static void passDrops(JComponent component) {
    component.setDropTarget(new DropTarget(component, DnDConstants.ACTION_NONE, null, false));
  }

  /** Lines of code that the user can edit. Tab moves on, as in a field. */
  public static JTextArea editor(String name, String text) {
    JTextArea area = sheet(wrapping(new JTextArea(text)), name, "code");
    area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    return area;
  }

  public static JButton button(String text, Runnable action) {
    JButton button = named(new JButton(text), text);
    button.addActionListener(event -> action.run());
    return button;
  }

  /** One with narrow margins, for a crowded row. */
  public static JButton smallButton(String text, Runnable action) {
    return styled(button(text, action), "small");
  }

  /** A screen's main button. */
  public static JButton primary(String text, Runnable action) {
    JButton button =
        new JButton(text) {
          @Override
          public boolean isDefaultButton() {
            return true;
          }
        };
    button.addActionListener(event -> action.run());
    return named(button, text);
  }

  /** A field that starts with {@code text}, and reports each edit. */
  public static JTextField field(
      String name, String placeholder, String text, Consumer<String> edited) {
    JTextField field = named(new JTextField(text), name);
    field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
    onEdit(field, () -> edited.accept(field.getText()));
    return field;
  }

  /**
   * Outlines a field in red for as long as the parser refuses its text. An empty one is not asked
   * about.
   */
  public static <F extends JTextField> F checked(F field, Consumer<String> parser) {
    Runnable check =
        () -> {
          try {
            if (!field.getText().isBlank()) {
              parser.accept(field.getText().strip());
            }
            mark(field, false);
          } catch (BadInputException mistake) {
            mark(field, true);
          }
        };
    onEdit(field, check);
    check.run();
    return field;
  }

  /** Outlines a control in red, or ends that. */
  public static void mark(JComponent control, boolean bad) {
    JComponent framed =
        control.getParent() instanceof JViewport port ? (JComponent) port.getParent() : control;
    framed.putClientProperty(
        FlatClientProperties.OUTLINE, bad ? FlatClientProperties.OUTLINE_ERROR : null);
    framed.repaint();
  }

  public static void onEdit(JTextComponent field, Runnable changed) {
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                changed.run();
              }

              @Override
              public void changedUpdate(DocumentEvent event) {}
            });
  }

  /** Binds a key; {@code when} is one of {@link JComponent}'s conditions. */
  public static void onKey(JComponent component, int when, KeyStroke key, Runnable action) {
    component.registerKeyboardAction(event -> action.run(), key, when);
  }

  /** A key with Ctrl, or with Command on a Mac. */
  public static KeyStroke shortcut(int key) {
    return KeyStroke.getKeyStroke(key, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
  }

  public static JScrollPane scroll(JComponent view) {
    JScrollPane pane = new JScrollPane(view);
    pane.setMinimumSize(new Dimension());
    return pane;
  }

  /** Fills the room there is, and scrolls where that is less than the least size. */
  public static JScrollPane atLeast(JComponent content, int width, int height) {
    JPanel holder =
        new ScrollingPanel(new BorderLayout()) {
          @Override
          public Dimension getPreferredSize() {
            return UIScale.scale(new Dimension(width, height));
          }

          @Override
          public boolean getScrollableTracksViewportWidth() {
            return getParent().getWidth() >= getPreferredSize().width;
          }
        };
    holder.add(content);
    JScrollPane pane = scroll(holder);
    pane.setBorder(BorderFactory.createEmptyBorder());
    return pane;
  }

  /** An entry of a menu; {@code key} is null where it has no shortcut. */
  public static JMenuItem item(String text, @Nullable KeyStroke key, Runnable action) {
    JMenuItem item = named(new JMenuItem(text), text);
    item.setAccelerator(key);
    item.addActionListener(event -> action.run());
    return item;
  }

  /** A constant as a control shows it: COST_INDEX is "Cost index". */
  public static String title(Enum<?> constant) {
    return Names.capital(Names.id(constant).replace('-', ' '));
  }

  /** The lines that were typed, without blank ones. */
  public static List<String> lines(JTextArea area) {
    return area.getText().lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  /** What was typed between the matches of a pattern, without empty parts. */
  public static List<String> parts(JTextField field, String separator) {
    return Pattern.compile(separator)
        .splitAsStream(field.getText().strip())
        .filter(part -> !part.isEmpty())
        .toList();
  }
}

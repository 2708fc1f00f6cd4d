package dev.pqbench.ui;

import static org.junit.jupiter.api.Assertions.fail;

import dev.pqbench.app.Settings;
import dev.pqbench.ui.kit.BackgroundTasks;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.event.WindowEvent;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JToggleButton;
import javax.swing.RootPaneContainer;
import javax.swing.text.JTextComponent;
import org.assertj.swing.edt.GuiActionRunner;

/**
 * Works the real window as a user would, by the names that a screen reader hears. Its events go
 * through the event queue and not the pointer, so it needs no window manager and no focus.
 */
final class Driver {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("window.patience", 120));

  private final CountDownLatch closed = new CountDownLatch(1);
  private final MainWindow window;

  Driver(Settings settings) {
    act(Driver::emptyClosedWindows);
    window = read(() -> Gui.open(settings, page -> false, closed::countDown));
  }

  /** A new window's theme is also applied to each closed one that has not been collected yet. */
  private static void emptyClosedWindows() {
    Arrays.stream(Window.getWindows())
        .filter(one -> one instanceof RootPaneContainer && !one.isDisplayable())
        .filter(one -> one.getType() != Window.Type.POPUP)
        .forEach(Window::removeAll);
  }

  static <T> T read(Callable<T> query) {
    return GuiActionRunner.execute(query);
  }

  MainWindow window() {
    return window;
  }

  /**
   * Waits until a condition holds on the event thread, with no event left in the queue. A layout
   * takes several events, and no test should look between them.
   */
  static void until(String what, Callable<Boolean> condition) {
    EventQueue queue = Toolkit.getDefaultToolkit().getSystemEventQueue();
    Callable<Boolean> met = () -> queue.peekEvent() == null && condition.call();
    Instant deadline = Instant.now().plus(PATIENCE);
    // Most waits are short. In a long one, asking often would take time from the work.
    for (long millis = 1; !read(met); millis = Math.min(2 * millis, 40)) {
      if (Instant.now().isAfter(deadline)) {
        fail("Waited in vain for " + what + ". The window says: " + read(Driver::everythingShown));
      }
      LockSupport.parkNanos(millis * 1_000_000);
    }
  }

  /** Waits until the window's background tasks have ended, and their answers are shown. */
  static void settle() {
    until("the background tasks", BackgroundTasks::idle);
  }

  static Stream<Component> showing() {
    return Arrays.stream(Window.getWindows())
        .filter(Window::isShowing)
        .flatMap(Driver::family)
        .filter(Component::isShowing);
  }

  /** Waits for a component that is on the screen and enabled. */
  <C extends Component> C find(Class<C> type, String name) {
    return find(
        type,
        name,
        one ->
            name.equals(one.getName())
                || name.equals(one.getAccessibleContext().getAccessibleName()));
  }

  <C extends Component> C find(Class<C> type, String what, Predicate<C> wanted) {
    List<C> found = new ArrayList<>();
    until(
        what,
        () ->
            found.addAll(
                showing()
                    .filter(type::isInstance)
                    .map(type::cast)
                    .filter(Component::isEnabled)
                    .filter(wanted)
                    .toList()));
    // A dialog's components come after the window's.
    return found.get(found.size() - 1);
  }

  void click(String name) {
    AbstractButton button = find(AbstractButton.class, name);
    act(() -> button.doClick(0));
  }

  void menu(String text) {
    JMenuItem item =
        read(
            () ->
                family(window.getJMenuBar())
                    .filter(JMenu.class::isInstance)
                    .flatMap(menu -> Arrays.stream(((JMenu) menu).getMenuComponents()))
                    .filter(one -> one instanceof JMenuItem entry && entry.getText().equals(text))
                    .map(JMenuItem.class::cast)
                    .findFirst()
                    .orElseThrow());
    act(() -> item.doClick(0));
  }

  /**
   * Shows each screen, each of its tabs and each choice of its segmented buttons, and calls back on
   * every view.
   */
  void tour(Runnable look) {
    for (String screen : Screens.TITLES) {
      menu(screen);
      lookAround(look, new HashSet<>());
    }
  }

  private static void lookAround(Runnable look, Set<Component> tried) {
    settle();
    look.run();
    List<Component> switches =
        read(() -> showing().filter(Driver::switchesViews).filter(tried::add).toList());
    for (Component one : switches) {
      if (one instanceof JTabbedPane tabs) {
        for (int index : IntStream.range(0, read(tabs::getTabCount)).toArray()) {
          act(() -> tabs.setSelectedIndex(index));
          lookAround(look, tried);
        }
      } else if (read(() -> one.isShowing() && !((JToggleButton) one).isSelected())) {
        act(() -> ((JToggleButton) one).doClick(0));
        lookAround(look, tried);
      }
    }
  }

  private static boolean switchesViews(Component one) {
    // The neural forecast has the line's tables, and trains for many seconds.
    return (one.getClass() == JToggleButton.class && !"Neural".equals(one.getName()))
        || (one instanceof JTabbedPane && !"Screens".equals(one.getName()));
  }

  void type(String name, String text) {
    JTextComponent field = find(JTextComponent.class, name);
    act(() -> field.setText(text));
  }

  void choose(String name, String words) {
    JComboBox<?> box =
        find(
            JComboBox.class,
            name + " to offer " + words,
            one -> name.equals(one.getName()) && indexOf(one, words) >= 0);
    act(() -> box.setSelectedIndex(indexOf(box, words)));
  }

  /** Confirms the preview that a button opens, and names the file. */
  void export(String button, Path file) {
    click(button);
    find(JComponent.class, "Preview");
    click("Save…");
    pick(file);
  }

  void tab(String title) {
    JTabbedPane tabs = find(JTabbedPane.class, "Views");
    act(() -> tabs.setSelectedIndex(tabs.indexOfTab(title)));
  }

  /** Presses the mouse on the first cell of the row that holds this text. */
  void press(String name, String text) {
    JTable table =
        find(
            JTable.class,
            text + " in " + name,
            one -> name.equals(one.getName()) && rowOf(one, text) >= 0);
    act(
        () -> {
          Rectangle cell = table.getCellRect(rowOf(table, text), 0, true);
          for (int id : new int[] {MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED}) {
            table.dispatchEvent(
                new MouseEvent(
                    table,
                    id,
                    0,
                    InputEvent.BUTTON1_DOWN_MASK,
                    cell.x + 5,
                    cell.y + 5,
                    1,
                    false,
                    MouseEvent.BUTTON1));
          }
        });
  }

  /**
   * Clicks the first point of the figure whose tooltip has these words, and returns that tooltip.
   */
  String clickMark(String words) {
    JComponent figure =
        find(
            JComponent.class,
            "a mark of " + words,
            one -> "Figure".equals(one.getName()) && markOf(one, words).isPresent());
    return read(
        () -> {
          MouseEvent click = markOf(figure, words).orElseThrow();
          String tip = figure.getToolTipText(click);
          figure.dispatchEvent(click);
          return tip;
        });
  }

  static Optional<MouseEvent> markOf(JComponent figure, String words) {
    return IntStream.range(0, figure.getHeight() / 12)
        .boxed()
        .flatMap(
            y ->
                IntStream.of(1, 3, 5)
                    .mapToObj(
                        x ->
                            new MouseEvent(
                                figure,
                                MouseEvent.MOUSE_CLICKED,
                                0,
                                0,
                                figure.getWidth() * x / 7,
                                12 * y,
                                1,
                                false)))
        .filter(event -> String.valueOf(figure.getToolTipText(event)).contains(words))
        .findFirst();
  }

  static String clipboard() {
    return read(
        () ->
            (String)
                Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
  }

  /** Answers the file dialog that is open. */
  void pick(Path... files) {
    JFileChooser chooser = find(JFileChooser.class, "a file dialog", any -> true);
    act(
        () -> {
          if (chooser.isMultiSelectionEnabled()) {
            chooser.setSelectedFiles(Arrays.stream(files).map(Path::toFile).toArray(File[]::new));
          } else {
            chooser.setSelectedFile(files[0].toFile());
          }
          chooser.approveSelection();
        });
  }

  /** Waits for a label or text that holds these words, and returns all of it. */
  String sees(String words) {
    Component found = find(Component.class, "'" + words + "'", one -> textOf(one).contains(words));
    return read(() -> textOf(found));
  }

  /** Waits for a column of a table to read like this. */
  void seesColumn(String name, String title, String... cells) {
    JTable table = find(JTable.class, name);
    until(
        name + " to have " + title + " " + List.of(cells),
        () -> column(table, title).equals(List.of(cells)));
  }

  /** Waits for a figure whose title or caption has these words. */
  JComponent seesFigure(String words) {
    return find(
        JComponent.class,
        "a figure of " + words,
        one ->
            "Figure".equals(one.getName())
                && String.valueOf(one.getAccessibleContext().getAccessibleDescription())
                    .contains(words));
  }

  /** As the title bar's button does. */
  void askToClose() {
    act(() -> window.dispatchEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSING)));
  }

  void awaitClosed() {
    until("the window to close", () -> closed.getCount() == 0);
  }

  /** Closes whatever a test has left open. */
  void quit() {
    if (closed.getCount() > 0) {
      act(() -> Arrays.stream(window.getOwnedWindows()).forEach(Window::dispose));
      askToClose();
      if (read(window::isShowing)) {
        click("Stop and quit");
      }
      awaitClosed();
    }
  }

  /** Not waited for directly: an action that opens a dialog returns only once that is closed. */
  static void act(Runnable action) {
    EventQueue.invokeLater(action);
    rest();
  }

  /** Waits for the events that are queued, and for those that they set off. */
  static void rest() {
    until("the event queue to empty", () -> true);
  }

  static List<String> column(JTable table, String title) {
    return IntStream.range(0, table.getColumnCount())
        .filter(index -> table.getColumnName(index).equals(title))
        .boxed()
        .flatMap(
            index ->
                IntStream.range(0, table.getRowCount())
                    .mapToObj(row -> String.valueOf(table.getValueAt(row, index)).strip()))
        .toList();
  }

  static int rowOf(JTable table, String text) {
    return IntStream.range(0, table.getColumnCount())
        .map(index -> column(table, table.getColumnName(index)).indexOf(text))
        .max()
        .orElse(-1);
  }

  static int indexOf(JComboBox<?> box, String words) {
    return IntStream.range(0, box.getItemCount())
        .filter(i -> box.getItemAt(i).toString().equals(words))
        .findFirst()
        .orElse(-1);
  }

  private static String textOf(Component component) {
    if (component instanceof JTextComponent text) {
      return text.getText();
    }
    return component instanceof JLabel label ? String.valueOf(label.getText()) : "";
  }

  private static List<String> everythingShown() {
    return showing().map(Driver::textOf).filter(text -> !text.isBlank()).toList();
  }

  static Stream<Component> family(Component component) {
    Component[] children =
        component instanceof Container parent ? parent.getComponents() : new Component[0];
    return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(Driver::family));
  }
}

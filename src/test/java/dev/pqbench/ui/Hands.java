package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.table.JTableHeader;
import javax.swing.text.JTextComponent;

/**
 * Works the window through the window system, with the real pointer and keys. The {@link Driver}
 * only tells it where things are.
 */
final class Hands implements AutoCloseable {
  private static final String SHIFTED = "_:+\"%@";
  private static final String UNSHIFTED = "-;='52";

  private final Driver eyes;
  private final Robot robot;
  private final Semaphore released = new Semaphore(0);
  private final AWTEventListener listener =
      event -> {
        if (event.getID() == MouseEvent.MOUSE_RELEASED || event.getID() == KeyEvent.KEY_RELEASED) {
          released.release();
        }
      };

  Hands(Driver eyes) {
    this.eyes = eyes;
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new IllegalStateException(e);
    }
    Toolkit.getDefaultToolkit()
        .addAWTEventListener(listener, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
  }

  @Override
  public void close() {
    Toolkit.getDefaultToolkit().removeAWTEventListener(listener);
    // A pointer that rests on the next window would open its tooltips.
    robot.mouseMove(0, 0);
  }

  void click(String name) {
    AbstractButton button = eyes.find(AbstractButton.class, name);
    click(button, () -> new Rectangle(Math.min(button.getWidth(), 60), button.getHeight()));
  }

  /** Clicks a tab of the window, or of the screen in front. */
  void tab(String title) {
    JTabbedPane tabs =
        eyes.find(JTabbedPane.class, "the tab " + title, one -> one.indexOfTab(title) >= 0);
    click(tabs, () -> tabs.getBoundsAt(tabs.indexOfTab(title)));
  }

  /** Clicks the first cell of the row that holds this text. */
  void row(String name, String text) {
    JTable table =
        eyes.find(
            JTable.class,
            text + " in " + name,
            one -> name.equals(one.getName()) && Driver.rowOf(one, text) >= 0);
    click(table, () -> table.getCellRect(Driver.rowOf(table, text), 0, false));
  }

  void header(String name, String title) {
    JTableHeader header = eyes.find(JTable.class, name).getTableHeader();
    click(header, () -> header.getHeaderRect(header.getColumnModel().getColumnIndex(title)));
  }

  /** Opens a drop-down list, and clicks an entry. */
  void choose(String name, String entry) {
    JComboBox<?> box = eyes.find(JComboBox.class, name);
    click(box, () -> new Rectangle(box.getWidth() - 16, 0, 10, box.getHeight()));
    JList<?> list =
        eyes.find(JList.class, "the list of " + name, one -> one.getModel().equals(box.getModel()));
    int index = Driver.read(() -> Driver.indexOf(box, entry));
    assertThat(index).as(entry + " in " + name).isNotNegative();
    click(list, () -> list.getCellBounds(index, index));
  }

  /** Clicks into a field, and types over its text. */
  void fill(String name, String text) {
    fill(eyes.find(JTextComponent.class, name), text);
  }

  /** Types a path into the file dialog that is open. */
  void pick(Path file) {
    JFileChooser chooser = eyes.find(JFileChooser.class, "a file dialog", any -> true);
    fill(
        eyes.find(
            JTextField.class,
            "its name field",
            field -> SwingUtilities.isDescendingFrom(field, chooser)),
        file.toString());
    press(KeyEvent.VK_ENTER);
    Driver.until("the file dialog to close", () -> !chooser.isShowing());
  }

  void type(String text) {
    for (char letter : text.toCharArray()) {
      int shifted = SHIFTED.indexOf(letter);
      int key =
          KeyEvent.getExtendedKeyCodeForChar(shifted < 0 ? letter : UNSHIFTED.charAt(shifted));
      if (shifted >= 0 || Character.isUpperCase(letter)) {
        press(KeyEvent.VK_SHIFT, key);
      } else {
        press(key);
      }
    }
  }

  void control(int key) {
    press(KeyEvent.VK_CONTROL, key);
  }

  /** Presses these keys together. One that closes a dialog may never be seen to come up again. */
  void press(int... keys) {
    Driver.until(
        "a focus",
        () -> KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() != null);
    released.drainPermits();
    IntStream.of(keys).forEach(robot::keyPress);
    IntStream.range(0, keys.length).forEach(at -> robot.keyRelease(keys[keys.length - 1 - at]));
    await(keys.length, 2);
  }

  void awaitsFocus(String name) {
    JComponent part = eyes.find(JComponent.class, name, one -> name.equals(one.getName()));
    Driver.until("the focus in " + name, part::isFocusOwner);
  }

  private void fill(JTextComponent field, String text) {
    click(field, () -> new Rectangle(field.getWidth() / 2, Math.min(20, field.getHeight())));
    Driver.until("the focus in " + field.getName(), field::isFocusOwner);
    control(KeyEvent.VK_A);
    type(text);
    Driver.until(field.getName() + " to hold " + text, () -> field.getText().equals(text));
  }

  /** Scrolls to a part of a component, and clicks it once the pointer rests there. */
  private void click(JComponent target, Supplier<Rectangle> part) {
    Driver.until(
        "the pointer on " + target.getName(),
        () -> {
          Rectangle area = part.get();
          if (!target.getVisibleRect().contains(area.getCenterX(), area.getCenterY())) {
            scrollTo(target, area);
          }
          Point wanted = new Point((int) area.getCenterX(), (int) area.getCenterY());
          if (wanted.equals(target.getMousePosition(true)) && target.isValid()) {
            return true;
          }
          SwingUtilities.convertPointToScreen(wanted, target);
          robot.mouseMove(wanted.x, wanted.y);
          findAgain(SwingUtilities.getWindowAncestor(target));
          return false;
        });
    released.drainPermits();
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    assertThat(await(1, 60)).as("the click reached " + target.getName()).isTrue();
  }

  /** A field, or an area of text in a pane of its own, would only scroll its text. */
  private static void scrollTo(JComponent target, Rectangle area) {
    if (target instanceof JTextComponent) {
      Container whole = target.getParent() instanceof JViewport port ? port.getParent() : target;
      ((JComponent) whole.getParent()).scrollRectToVisible(whole.getBounds());
    } else {
      target.scrollRectToVisible(area);
    }
  }

  /**
   * Without a window manager, AWT now and then keeps the place that a dialog had before it was
   * centred. The pointer then misses it, until a move makes AWT and the X server agree.
   */
  private static void findAgain(Window window) {
    if (window instanceof Dialog && window.getMousePosition(true) == null) {
      window.setLocation(window.getX() + 1, window.getY());
    }
  }

  private boolean await(int releases, int seconds) {
    try {
      boolean seen = released.tryAcquire(releases, seconds, TimeUnit.SECONDS);
      Driver.rest();
      return seen;
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}

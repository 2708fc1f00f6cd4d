package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Robot;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/**
 * Types into one field through the window system. After each key it waits for what the key set off,
 * and checks that the field still has the focus.
 */
final class Keyboard {
  private final JTextComponent field;
  private final Robot robot;
  private final Semaphore released = new Semaphore(0);

  Keyboard(JTextComponent field) {
    this.field = field;
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new IllegalStateException(e);
    }
    Driver.act(
        () -> {
          field.addKeyListener(
              new KeyAdapter() {
                @Override
                public void keyReleased(KeyEvent event) {
                  released.release();
                }
              });
          SwingUtilities.getWindowAncestor(field).toFront();
        });
    Driver.until(
        "the focus in " + field.getName(),
        () -> {
          field.requestFocus();
          return field.isFocusOwner();
        });
    Driver.settle();
    assertThat(Driver.read(() -> field.getVisibleRect().isEmpty()))
        .as(field.getName() + " has the focus out of sight")
        .isFalse();
  }

  /** Types small letters and spaces. */
  Keyboard type(String text) {
    text.chars().forEach(letter -> press(KeyEvent.getExtendedKeyCodeForChar(letter)));
    return this;
  }

  Keyboard control(int key) {
    return press(KeyEvent.VK_CONTROL, key);
  }

  /** Presses these keys together. */
  Keyboard press(int... keys) {
    assertFocused();
    for (int key : keys) {
      robot.keyPress(key);
    }
    for (int at = keys.length - 1; at >= 0; at--) {
      robot.keyRelease(keys[at]);
    }
    try {
      assertThat(released.tryAcquire(keys.length, 1, TimeUnit.MINUTES))
          .as("the keys reached " + field.getName())
          .isTrue();
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    Driver.settle();
    assertFocused();
    return this;
  }

  /** Checks the text, in which a bar stands for the caret. */
  Keyboard shows(String expected) {
    String shown =
        Driver.read(
            () ->
                new StringBuilder(field.getText())
                    .insert(field.getCaretPosition(), '|')
                    .toString());
    assertThat(shown).as(field.getName()).isEqualTo(expected);
    return this;
  }

  Keyboard holds(String expected) {
    String text = Driver.read(field::getText);
    assertThat(text).as(field.getName()).isEqualTo(expected);
    return this;
  }

  private void assertFocused() {
    assertThat(Driver.read(field::isFocusOwner)).as(field.getName() + " has the focus").isTrue();
  }
}

package dev.pqbench.ui;

import dev.pqbench.ui.kit.Themes;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.CellRendererPane;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JViewport;

/** Finds the buttons and numbers that cannot be seen whole. */
final class CutOff {
  /** These scroll up and down by design. */
  private static final Set<String> PAGES = Set.of("Form", "AdvicePanel");

  private CutOff() {}

  /** With {@code -Dshots=FOLDER}, it also saves a picture of each view that it has looked at. */
  static List<String> now(Driver user) {
    String folder = System.getProperty("shots");
    if (folder != null) {
      photograph(user.window(), Path.of(folder));
    }
    return Driver.read(
        () ->
            Driver.showing()
                .filter(JComponent.class::isInstance)
                .map(JComponent.class::cast)
                .filter(CutOff::isCut)
                .map(one -> describe(one, user.window()))
                .toList());
  }

  /** At each of the sizes of a laptop's window. */
  static List<String> onLaptops(Driver user) {
    List<String> cut = new ArrayList<>();
    for (Dimension size : List.of(new Dimension(1024, 700), new Dimension(1366, 768))) {
      resize(user, size.width, size.height);
      cut.addAll(now(user));
    }
    return cut;
  }

  /** The size includes what a title bar would take. */
  static void resize(Driver user, int width, int height) {
    MainWindow window = user.window();
    int titleBar = Driver.read(() -> window.getInsets().top == 0 ? 30 : 0);
    Driver.act(() -> window.setBounds(0, 0, width, height - titleBar));
    Driver.until(
        "the new size",
        () -> {
          window.validate();
          return window.getRootPane().getWidth()
                  + window.getInsets().left
                  + window.getInsets().right
              == width;
        });
    // A table chooses its columns once it has heard of its size, and wrapped text then its height.
    Driver.rest();
  }

  private static boolean isCut(JComponent one) {
    if (one instanceof JTable table) {
      return table.getWidth() > table.getParent().getWidth();
    }
    String text = textOf(one);
    if (text.isBlank()
        || one.getParent() instanceof CellRendererPane
        || !(one instanceof AbstractButton || text.matches("(?s).*\\d.*"))) {
      return false;
    }
    Rectangle seen = one.getVisibleRect();
    boolean scrolls =
        Stream.<Component>iterate(one, Objects::nonNull, Component::getParent)
            .anyMatch(around -> PAGES.contains(around.getClass().getSimpleName()));
    if ((seen.height < one.getHeight() && !scrolls)
        || (seen.height > 0 && seen.width < one.getWidth())) {
      return true;
    }
    if (one instanceof JComboBox<?>) {
      return one.getFontMetrics(one.getFont()).stringWidth(text) + 36 > one.getWidth();
    }
    return one instanceof JTextArea
        ? one.getHeight() < one.getPreferredSize().height
        : one.getWidth() < one.getPreferredSize().width;
  }

  private static String textOf(JComponent one) {
    if (one instanceof JTextArea prose) {
      return prose.getParent() instanceof JViewport ? "" : prose.getText();
    }
    return Objects.toString(
        one instanceof AbstractButton button
            ? button.getText()
            : one instanceof JLabel label
                ? label.getText()
                : one instanceof JComboBox<?> box ? box.getSelectedItem() : "",
        "");
  }

  private static String describe(JComponent one, Window window) {
    return "%s '%s' at %d px"
        .formatted(
            one.getClass().getSimpleName(),
            one instanceof JTable ? one.getName() : textOf(one),
            window.getWidth());
  }

  private static void photograph(Window window, Path folder) {
    try {
      Robot robot = new Robot();
      robot.delay(150);
      Files.createDirectories(folder);
      String name =
          "%d-%s-%d.png"
              .formatted(window.getWidth(), Driver.read(Themes::theme), System.currentTimeMillis());
      ImageIO.write(
          robot.createScreenCapture(window.getBounds()), "png", folder.resolve(name).toFile());
    } catch (AWTException | IOException e) {
      throw new IllegalStateException(e);
    }
  }
}

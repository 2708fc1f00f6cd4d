package dev.pqbench.ui.kit;

import java.awt.Taskbar;
import java.awt.Window;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A short message, such as that a file was saved; or else news that stays until it is followed. */
public final class StatusBar extends JPanel {
  private final JLabel message = Widgets.label("", "muted");
  private final JButton news = Widgets.literal(Widgets.primary("News", this::follow));
  private @Nullable Runnable destination;

  public StatusBar() {
    super(new MigLayout("insets 0 16 0 16, fill, hidemode 3, flowx"));
    message.setName("Status");
    message.setHorizontalAlignment(SwingConstants.RIGHT);
    add(message, "w 0:0, growx, pushx");
    add(Widgets.styled(news, "small"), "wmin 0, pushx, right");
    tell("");
  }

  public void tell(String text) {
    message.setText(text);
    message.setToolTipText(text.isEmpty() ? null : Widgets.tip(text));
    news.setVisible(text.isEmpty() && destination != null);
    message.setVisible(!news.isVisible());
  }

  /** Shows news, which a click follows up. A window in the background asks for attention too. */
  public void announce(String text, Runnable action) {
    destination = action;
    news.setText(text);
    news.setToolTipText(Widgets.tip(text));
    news.getAccessibleContext().setAccessibleName(text);
    tell("");
    Window window = SwingUtilities.getWindowAncestor(this);
    if (!window.isActive() && Taskbar.isTaskbarSupported()) {
      Taskbar taskbar = Taskbar.getTaskbar();
      if (taskbar.isSupported(Taskbar.Feature.USER_ATTENTION_WINDOW)) {
        taskbar.requestWindowUserAttention(window);
      } else if (taskbar.isSupported(Taskbar.Feature.USER_ATTENTION)) {
        taskbar.requestUserAttention(true, false);
      }
    }
  }

  void withdrawNews() {
    destination = null;
    tell(message.getText());
  }

  private void follow() {
    Runnable action = destination;
    withdrawNews();
    if (action != null) {
      action.run();
    }
  }
}

package dev.pqbench.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JViewport;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;

/** A panel that takes its scroll pane's width, so that its text wraps, and scrolls up and down. */
public class ScrollingPanel extends JPanel implements Scrollable {
  public ScrollingPanel(LayoutManager layout) {
    super(layout);
    Widgets.styled(this, "sheet");
  }

  /** Scrolls to a control when the keyboard reaches it. */
  public static void keepInView(JComponent control) {
    control.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusGained(FocusEvent event) {
            // Asked itself, a text field would only scroll its own text.
            Container whole =
                control.getParent() instanceof JViewport port ? port.getParent() : control;
            ((JComponent) whole.getParent()).scrollRectToVisible(whole.getBounds());
          }
        });
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return new Dimension(100, 100);
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return UIScale.scale(20);
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return orientation == SwingConstants.VERTICAL ? visible.height : visible.width;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getPreferredSize().height < getParent().getHeight();
  }
}

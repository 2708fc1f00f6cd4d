package dev.pqbench.ui.view;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.charts.render.Figure;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.results.Row;
import dev.pqbench.ui.kit.ScrollingPanel;
import dev.pqbench.ui.kit.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** Paints a figure to fit its pane, with its axes in view and the values under the pointer. */
public final class ChartView extends ScrollingPanel {
  /** Brings a figure's text to about the size of the window's. */
  private static final float NATURAL = 1.1f;

  private static final double STEP = 1.25;
  private static final int FEWEST_STEPS = -3;
  private static final int MOST_STEPS = 6;

  private final Consumer<Row> rowClicked;
  private @Nullable Figure figure;
  private @Nullable JScrollPane pane;
  private Dimension measuredFor = new Dimension();
  private int height;
  private int steps;

  public ChartView() {
    this(row -> {});
  }

  /** {@code rowClicked} gets the row that a mark stands for. */
  public ChartView(Consumer<Row> rowClicked) {
    super(new BorderLayout());
    this.rowClicked = rowClicked;
    Widgets.named(this, "Figure");
    // With the focus, the arrow and page keys scroll it.
    setFocusable(true);
    ToolTipManager.sharedInstance().registerComponent(this);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            click(event);
          }
        });
  }

  /**
   * Paints once in the background, so that fonts and classes are not loaded on the event thread.
   */
  public static <F extends Figure> F prepainted(F figure) {
    int side = Figure.MINIMUM_WIDTH;
    Graphics2D graphics =
        new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB).createGraphics();
    graphics.setClip(0, 0, side, side);
    figure.paint(graphics, side);
    graphics.dispose();
    return figure;
  }

  /** For a page that scrolls as a whole: as wide as that, and no higher than it must be. */
  static ChartView inline(Figure figure) {
    ChartView view = new ChartView();
    view.setFocusable(false);
    view.show(figure);
    return view;
  }

  /** The wheel zooms in it while Ctrl is down. */
  public JScrollPane inPane() {
    JScrollPane made = Widgets.scroll(this);
    // Scrolling by copying pixels would move the axis that stays in view.
    made.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
    addMouseWheelListener(
        event -> {
          if (event.isControlDown() || event.isMetaDown()) {
            zoomTo(steps - event.getWheelRotation(), event.getPoint());
          } else {
            made.dispatchEvent(SwingUtilities.convertMouseEvent(this, event, made));
          }
        });
    pane = made;
    return made;
  }

  /** Buttons that zoom, whose keys work while they are on the screen. */
  public JPanel zoomButtons() {
    JPanel buttons = Widgets.panel("insets 0, gap 4", "", "");
    buttons.add(
        zoomButton("−", "Zoom out", () -> steps - 1, KeyEvent.VK_MINUS, KeyEvent.VK_SUBTRACT));
    buttons.add(zoomButton("Fit", "Fit the pane", () -> 0, KeyEvent.VK_0, KeyEvent.VK_NUMPAD0));
    buttons.add(
        zoomButton(
            "+",
            "Zoom in",
            () -> steps + 1,
            KeyEvent.VK_PLUS,
            KeyEvent.VK_ADD,
            KeyEvent.VK_EQUALS));
    return buttons;
  }

  private JButton zoomButton(String sign, String name, IntSupplier wanted, int... keys) {
    Runnable zoom =
        () -> {
          Rectangle view = getVisibleRect();
          zoomTo(
              wanted.getAsInt(),
              new Point((int) view.getCenterX(), view.y == 0 ? 0 : (int) view.getCenterY()));
        };
    JButton button = Widgets.named(Widgets.smallButton(sign, zoom), name);
    button.setToolTipText(
        name + ": Ctrl and " + (sign.length() == 1 ? sign + ", or Ctrl and the wheel" : "0"));
    for (int key : keys) {
      Widgets.onKey(button, WHEN_IN_FOCUSED_WINDOW, Widgets.shortcut(key), zoom);
    }
    return button;
  }

  /** Shows another figure in the same place, at the same zoom. */
  public void show(Figure other) {
    figure = other;
    measuredFor = new Dimension();
    getAccessibleContext()
        .setAccessibleDescription(other.title() + ". " + String.join(" ", other.caption()));
    revalidate();
    repaint();
  }

  /** Shows another figure from its top, fitted to the pane. */
  public void showAfresh(Figure other) {
    steps = 0;
    show(other);
    if (pane != null) {
      pane.getViewport().setViewPosition(new Point());
    }
  }

  /** As the user's clicks have changed it; null before the first. */
  public @Nullable Figure figure() {
    return figure;
  }

  @Override
  public Dimension getPreferredSize() {
    Dimension room = room();
    if (figure != null && !room.equals(measuredFor)) {
      measuredFor = room;
      height = figure.filling(room.height).heightAt(room.width);
    }
    return new Dimension((int) (room.width * scale()), (int) (height * scale()));
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getPreferredSize().width <= getParent().getWidth();
  }

  @Override
  protected void paintComponent(Graphics target) {
    super.paintComponent(target);
    if (figure != null) {
      Graphics2D graphics = (Graphics2D) target.create();
      graphics.scale(scale(), scale());
      Figure fitted = figure.filling(room().height);
      fitted.paint(graphics, room().width);
      if (pane != null) {
        fitted.paintAxesAbove(graphics, room().width, units((int) getVisibleRect().getMaxY()) + 2);
      }
      graphics.dispose();
    }
  }

  @Override
  public @Nullable String getToolTipText(MouseEvent event) {
    return tipAt(event).map(tip -> Widgets.tip(String.join("\n", tip.lines()))).orElse(null);
  }

  /** What lies at the anchor stays where it is on the screen. */
  private void zoomTo(int wanted, Point anchor) {
    double before = scale();
    Rectangle view = getVisibleRect();
    steps = Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, wanted));
    revalidate();
    repaint();
    if (pane != null) {
      pane.validate();
      double growth = scale() / before - 1;
      pane.getHorizontalScrollBar().setValue((int) (view.x + anchor.x * growth));
      pane.getVerticalScrollBar().setValue(steps == 0 ? 0 : (int) (view.y + anchor.y * growth));
    }
  }

  private void click(MouseEvent event) {
    Row row = tipAt(event).map(Panel.Tip::row).orElse(null);
    if (row != null) {
      rowClicked.accept(row);
    } else if (figure != null) {
      show(figure.clickedAt(room().width, units(event.getX()), units(event.getY())));
    }
  }

  private Optional<Panel.Tip> tipAt(MouseEvent event) {
    return figure == null
        ? Optional.empty()
        : figure
            .filling(room().height)
            .tipAt(room().width, units(event.getX()), units(event.getY()));
  }

  /**
   * What the figure is laid out for, in its own units. Zooming in magnifies that, and zooming out
   * gives it more room. A list stays as wide as the pane, with its names in view. The scroll bar
   * always counts, or its coming could make itself needless.
   */
  private Dimension room() {
    if (pane == null) {
      return new Dimension(
          Math.max(Figure.MINIMUM_WIDTH, units(getParent().getWidth() - 2 * getX())), 0);
    }
    Rectangle inside = SwingUtilities.calculateInnerArea(pane, null);
    double unit = Math.min(scale(), UIScale.scale(NATURAL));
    int width = inside.width - pane.getVerticalScrollBar().getPreferredSize().width;
    return new Dimension(
        Math.max(
            Figure.MINIMUM_WIDTH,
            (int) (width / (figure != null && figure.hasOnlyRows() ? scale() : unit))),
        (int) (inside.height / unit));
  }

  private double scale() {
    return UIScale.scale(NATURAL) * Math.pow(STEP, steps);
  }

  private int units(int pixels) {
    return (int) (pixels / scale());
  }
}

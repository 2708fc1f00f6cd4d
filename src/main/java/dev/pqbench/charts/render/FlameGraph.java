package dev.pqbench.charts.render;

import dev.pqbench.charts.Theme;
import dev.pqbench.common.Units;
import dev.pqbench.results.profile.CallTree;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.StackFrame;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The call trees of one or two cases. A call lies under its caller, and is as wide as its share of
 * the samples.
 *
 * @param sought what the names of the calls that stand out contain; empty for none
 */
public record FlameGraph(List<Side> sides, Theme theme, String sought, boolean captioned)
    implements Figure {
  private static final int MARGIN = 14;
  private static final int ROW = 18;
  private static final int HEADING = 24;
  private static final int SIDE_BY_SIDE_FROM = 540;
  private static final double NARROWEST_BOX = 1.5;
  private static final double NARROWEST_NAME = 36;

  /** {@code zoom} leads from the whole tree to the call that fills the width. */
  public record Side(String name, List<CallTree> zoom) {
    public static Side of(String name, Profile profile) {
      return new Side(name, List.of(profile.time()));
    }

    /** Zoomed along the same path, or else to the innermost of its methods that this side calls. */
    Side following(List<StackFrame> path) {
      CallTree whole = zoom.get(0);
      List<CallTree> same = whole.along(path);
      for (int depth = path.size(); depth >= same.size() && depth > 0; depth--) {
        List<CallTree> elsewhere = whole.heaviestPathTo(path.get(depth - 1));
        if (!elsewhere.isEmpty()) {
          return new Side(name, elsewhere);
        }
      }
      return new Side(name, same);
    }
  }

  public FlameGraph(List<Side> sides, Theme theme) {
    this(sides, theme, "", true);
  }

  public FlameGraph in(Theme other) {
    return new FlameGraph(sides, other, sought, captioned);
  }

  public FlameGraph seeking(String typed) {
    return new FlameGraph(sides, theme, typed, captioned);
  }

  /** Each side zoomed to the heaviest call of this method, or whole if it has none. */
  public FlameGraph zoomedTo(StackFrame method) {
    return with(sides.stream().map(side -> side.following(List.of(method))).toList());
  }

  private FlameGraph with(List<Side> others) {
    return new FlameGraph(others, theme, sought, captioned);
  }

  @Override
  public Figure bare() {
    return new FlameGraph(sides, theme, sought, false);
  }

  private record Box(int side, List<CallTree> path, Rectangle2D area) {
    CallTree call() {
      return path.get(path.size() - 1);
    }

    double share() {
      return (double) call().total() / Math.max(1, path.get(0).total());
    }
  }

  @Override
  public String title() {
    return "Flame graph of " + sides.stream().map(Side::name).collect(Collectors.joining(" and "));
  }

  @Override
  public List<String> caption() {
    return List.of(
        "A call lies under its caller. Its width is its share of the samples"
            + (sought.isBlank()
                ? ", and its colour is that of its class."
                : ". Those that match '" + sought.strip() + "' are coloured."));
  }

  @Override
  public int preferredWidth() {
    return 600 + 400 * sides.size();
  }

  @Override
  public int heightAt(int width) {
    return bottom(boxes(width))
        + 2 * MARGIN
        + captionLines(width).size() * TextStyle.SMALL.lineHeight();
  }

  @Override
  public void paint(Graphics2D target, int width) {
    Graphics2D graphics = TextStyle.smooth(target);
    graphics.setColor(theme.background());
    graphics.fill(new Rectangle(width, heightAt(width)));
    List<Box> boxes = boxes(width);
    for (Box box : boxes) {
      Rectangle2D area = box.area();
      String name = box.call().frame().name();
      graphics.setColor(
          sought.isBlank()
              ? theme.tint(theme.series(name.split("\\.", -1)[0].hashCode()), 0.38)
              : box.call().frame().matches(sought)
                  ? theme.tint(theme.series(1), 0.6)
                  : theme.grid());
      graphics.fill(
          new Rectangle2D.Double(area.getX(), area.getY(), area.getWidth() - 0.7, ROW - 1));
      if (area.getWidth() > NARROWEST_NAME) {
        String label = name + " " + Units.percent(box.share());
        String method = name.substring(name.indexOf('.') + 1);
        double room = area.getWidth() - 6;
        String shown =
            Stream.of(label, name, method)
                .filter(text -> TextStyle.SMALL.width(text) <= room)
                .findFirst()
                .orElseGet(
                    () ->
                        method.substring(
                                0,
                                (int)
                                    (method.length() * (room - 11) / TextStyle.SMALL.width(method)))
                            + "…");
        TextStyle.SMALL.draw(graphics, theme.ink(), shown, area.getX() + 3, area.getCenterY());
      }
      if (box.path().size() == 1) {
        TextStyle.HEADING.draw(
            graphics,
            theme.ink(),
            TextStyle.HEADING.fit(sides.get(box.side()).name(), area.getWidth()),
            area.getX(),
            area.getY() - HEADING / 2.0);
      }
    }
    TextStyle.SMALL.drawLines(
        graphics, theme.muted(), captionLines(width), MARGIN, bottom(boxes) + MARGIN);
    graphics.dispose();
  }

  @Override
  public Optional<Panel.Tip> tipAt(int width, int x, int y) {
    return boxAt(width, x, y)
        .map(
            box ->
                new Panel.Tip(
                    new Mark.Point(x, y),
                    List.of(
                        box.call().frame().fullName(),
                        Units.percent(box.share()) + " of the samples, with what it calls",
                        "Click to zoom to it"),
                    null));
  }

  /** A click on a call zooms both sides to it, and so one on a caller zooms out. */
  @Override
  public FlameGraph clickedAt(int width, int x, int y) {
    return boxAt(width, x, y)
        .map(box -> box.path().stream().skip(1).map(CallTree::frame).toList())
        .map(path -> with(sides.stream().map(side -> side.following(path)).toList()))
        .orElse(this);
  }

  private Optional<Box> boxAt(int width, int x, int y) {
    return boxes(width).stream().filter(box -> box.area().contains(x, y)).findFirst();
  }

  private List<String> captionLines(int width) {
    return TextStyle.SMALL.wrap(captioned ? caption().get(0) : "", width - 2.0 * MARGIN);
  }

  private List<Box> boxes(int width) {
    int columns = width >= SIDE_BY_SIDE_FROM ? sides.size() : 1;
    double each = (width - MARGIN) / (double) columns;
    List<Box> boxes = new ArrayList<>();
    for (int side = 0; side < sides.size(); side++) {
      double top = (columns == 1 ? bottom(boxes) : 0) + MARGIN / 2.0 + HEADING;
      List<CallTree> zoom = sides.get(side).zoom();
      place(
          new Box(
              side,
              zoom.subList(0, 1),
              new Rectangle2D.Double(MARGIN + side % columns * each, top, each - MARGIN, ROW)),
          zoom,
          boxes);
    }
    return boxes;
  }

  private static void place(Box box, List<CallTree> zoom, List<Box> boxes) {
    boxes.add(box);
    boolean aboveZoom = box.path().size() < zoom.size();
    double left = box.area().getX();
    for (CallTree child :
        aboveZoom ? List.of(zoom.get(box.path().size())) : box.call().children()) {
      double width =
          box.area().getWidth() * (aboveZoom ? 1 : (double) child.total() / box.call().total());
      if (width >= NARROWEST_BOX) {
        List<CallTree> path = Stream.concat(box.path().stream(), Stream.of(child)).toList();
        place(
            new Box(
                box.side(), path, new Rectangle2D.Double(left, box.area().getMaxY(), width, ROW)),
            zoom,
            boxes);
      }
      left += width;
    }
  }

  private static int bottom(List<Box> boxes) {
    return (int) boxes.stream().mapToDouble(box -> box.area().getMaxY()).max().orElse(0);
  }
}

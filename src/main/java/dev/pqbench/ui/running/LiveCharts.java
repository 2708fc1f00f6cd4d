package dev.pqbench.ui.running;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.icons.FlatAbstractIcon;
import dev.pqbench.charts.Theme;
import dev.pqbench.common.Units;
import dev.pqbench.plan.Plan;
import dev.pqbench.run.RunEvent;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Time, CPU and memory of the cases that are taking turns now. */
final class LiveCharts extends JPanel {
  private static final int TURNS_KEPT = 150;
  private static final int MOST_NAMED = 8;
  private static final double MIB = 1 << 20;

  private final Plan plan;
  private final Map<Integer, Deque<RunEvent.Turn>> turns = new TreeMap<>();
  private final List<LiveChart> charts =
      List.of(
          new LiveChart("Time per call", RunEvent.Turn::nsPerCall, Units::time, this::colour),
          new LiveChart(
              "CPU, of one core",
              RunEvent.Turn::cpuPercent,
              percent -> Math.round(percent) + "%",
              this::colour),
          new LiveChart(
              "Memory of the JVM",
              LiveCharts::mebibytes,
              size -> Math.round(size) + " MiB",
              this::colour));
  private final JPanel legend = Widgets.panel("insets 0, wrap 4, gap 16 2", "", "");
  private List<Integer> named = List.of();
  private boolean stale;

  LiveCharts(Plan plan) {
    super(
        new MigLayout(
            "insets 10 12 8 12, fill, wrap 3, gapx 18", "[grow, fill, sg]", "[][grow, fill][]"));
    this.plan = plan;
    BackgroundTasks.run(LiveChart::preload);
    Widgets.named(Widgets.styled(this, "sheet"), "Live charts");
    putClientProperty(FlatClientProperties.STYLE, "arc: 8");
    charts.forEach(chart -> add(Widgets.label(chart.getName() + ", by turn", "strong"), "wmin 0"));
    charts.forEach(this::add);
    legend.setOpaque(false);
    legend.add(
        Widgets.label(
            "Each measured turn appears here, after the checks and the warm-up.", "note"));
    add(legend, "span, wmin 0");
  }

  void record(RunEvent.Turn turn) {
    if (!turns.containsKey(turn.index()) && !sharesGroup(turn.index())) {
      turns.clear();
    }
    Deque<RunEvent.Turn> own = turns.computeIfAbsent(turn.index(), unused -> new ArrayDeque<>());
    own.add(turn);
    if (own.size() > TURNS_KEPT) {
      own.remove();
    }
    stale = true;
  }

  void redraw() {
    if (!stale) {
      return;
    }
    stale = false;
    List<List<RunEvent.Turn>> lines = turns.values().stream().map(List::copyOf).toList();
    charts.forEach(chart -> chart.show(lines));
    if (!named.equals(List.copyOf(turns.keySet()))) {
      named = List.copyOf(turns.keySet());
      nameLines();
    }
  }

  private void nameLines() {
    legend.removeAll();
    int shown = named.size() > MOST_NAMED ? MOST_NAMED - 1 : named.size();
    for (int i = 0; i < shown; i++) {
      JLabel label = Widgets.label(plan.cases().get(named.get(i)).legend(), "note");
      label.setIcon(swatch(i));
      legend.add(label, "wmin 0");
    }
    if (shown < named.size()) {
      legend.add(Widgets.label("and " + (named.size() - shown) + " more", "note"));
    }
    legend.revalidate();
    legend.repaint();
  }

  private boolean sharesGroup(int index) {
    return plan.groups().stream()
        .anyMatch(
            group -> group.cases().contains(index) && group.cases().containsAll(turns.keySet()));
  }

  private static @Nullable Double mebibytes(RunEvent.Turn turn) {
    Long bytes = turn.residentBytes();
    return bytes == null ? null : bytes / MIB;
  }

  /** Its family's colour, as in the chart of times. Later lines of that colour get other shades. */
  private Color colour(int line) {
    Theme theme = Themes.theme();
    List<Color> colours =
        named.stream().map(index -> theme.colourOf(plan.cases().get(index).subject())).toList();
    Color own = colours.get(line);
    int earlier = Collections.frequency(colours.subList(0, line), own);
    return earlier == 0 ? own : theme.atPosition(own, earlier);
  }

  private Icon swatch(int line) {
    return new FlatAbstractIcon(14, 4, null) {
      @Override
      protected void paintIcon(Component component, Graphics2D graphics) {
        graphics.setColor(colour(line));
        graphics.fillRect(0, 0, width, height);
      }
    };
  }
}

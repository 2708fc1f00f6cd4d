package dev.pqbench.ui.running;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.report.table.Tone;
import dev.pqbench.run.RunEvent;
import dev.pqbench.ui.kit.Themes;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** One metric of the latest turns, a line for each case. It is drawn only when it is told to. */
final class LiveChart extends JComponent {
  private static final int WIDE_RANGE = 20;
  private static final int FEW_POINTS = 12;

  private final Function<RunEvent.Turn, @Nullable Number> metric;
  private final DoubleFunction<String> words;
  private final IntFunction<Color> colours;
  private List<List<RunEvent.Turn>> cases = List.of();

  /** {@code colours} gives that of the line at a position. */
  LiveChart(
      String title,
      Function<RunEvent.Turn, @Nullable Number> metric,
      DoubleFunction<String> words,
      IntFunction<Color> colours) {
    this.colours = colours;
    this.metric = metric;
    this.words = words;
    setName(title);
  }

  /** Loads XChart while the checks run, and not beside the first measured turns. */
  static void preload() {
    int side = 200;
    XYChart chart = new XYChart(side, side);
    chart.addSeries("preload", new double[] {1, 2});
    Graphics2D graphics =
        new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB).createGraphics();
    chart.paint(graphics, side, side);
    graphics.dispose();
  }

  void show(List<List<RunEvent.Turn>> turns) {
    cases = turns;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics target) {
    Graphics2D graphics = (Graphics2D) target.create();
    graphics.setColor(Themes.theme().background());
    graphics.fillRect(0, 0, getWidth(), getHeight());
    XYChart chart = new XYChart(getWidth(), getHeight());
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    for (int i = 0; i < cases.size(); i++) {
      double[] values =
          cases.get(i).stream()
              .map(metric)
              .filter(Objects::nonNull)
              .mapToDouble(Number::doubleValue)
              .filter(Double::isFinite)
              .toArray();
      if (values.length > 0) {
        Arrays.stream(values).forEach(range);
        XYSeries line = chart.addSeries("case " + i, values);
        line.setLineColor(colours.apply(i));
        line.setMarkerColor(colours.apply(i));
        line.setLineStyle(
            new BasicStroke(UIScale.scale(1.5f), BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        line.setMarker(values.length < FEW_POINTS ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE);
      }
    }
    if (range.getCount() > 0) {
      style(chart.getStyler(), range);
      chart.paint(graphics, getWidth(), getHeight());
    }
    graphics.dispose();
  }

  private void style(XYStyler style, DoubleSummaryStatistics range) {
    Color background = Themes.theme().background();
    style.setChartBackgroundColor(background);
    style.setPlotBackgroundColor(background);
    style.setPlotBorderVisible(false);
    style.setLegendVisible(false);
    style.setChartTitleVisible(false);
    style.setChartPadding(UIScale.scale(6));
    style.setMarkerSize(UIScale.scale(5));
    style.setXAxisTicksVisible(false);
    style.setAxisTicksLineVisible(false);
    style.setAxisTicksMarksVisible(false);
    style.setPlotGridVerticalLinesVisible(false);
    style.setPlotGridLinesColor(UIManager.getColor("Separator.foreground"));
    style.setPlotGridLinesStroke(new BasicStroke(1));
    style.setAxisTickLabelsColor(Themes.colour(Tone.MUTED));
    style.setAxisTickLabelsFont(UIManager.getFont("small.font"));
    style.setYAxisTickMarkSpacingHint(UIScale.scale(36));
    style.setYAxisTickLabelsFormattingFunction(words::apply);
    if (range.getMin() > 0 && range.getMax() > WIDE_RANGE * range.getMin()) {
      style.setYAxisLogarithmic(true);
    } else {
      style.setYAxisMin(0.0);
      style.setYAxisMax(Math.max(1, range.getMax() * 1.1));
    }
  }
}

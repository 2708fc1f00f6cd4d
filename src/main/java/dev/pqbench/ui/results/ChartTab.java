package dev.pqbench.ui.results;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.app.Settings;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.Scale;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.Message;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.report.comparison.PlainAnswer;
import dev.pqbench.results.Row;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.ChartView;
import dev.pqbench.ui.view.Shown;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;

/** The chart, of any kind, under a plain answer. */
final class ChartTab extends Tab {
  private final DropDown<ChartKind> kind;
  private final SegmentedButtons<Scale> scale;
  private final JLabel description = Widgets.label("", "note");
  private final ChartView chartView;
  private final JTextArea warning =
      Widgets.named(Widgets.prose("", "warning"), "Warning on the answer");
  private final JTextArea answer = Widgets.named(Widgets.prose("", "plain"), "Answer");
  private ShownResults results = ShownResults.EMPTY;

  private record Drawn(Chart chart, PlainAnswer answer) {}

  ChartTab(UiContext context, Consumer<Row> rowClicked) {
    chartView = new ChartView(rowClicked);
    Settings settings = context.settings();
    kind =
        new DropDown<>(
            "Kind of chart",
            List.of(ChartKind.values()),
            ChartKind.TIME,
            ChartKind::title,
            chosen -> show(results));
    scale =
        new SegmentedButtons<>(
            List.of(Scale.values()),
            settings.choice("scale", Scale.AUTO),
            Widgets::title,
            chosen -> {
              settings.put("scale", chosen);
              show(results);
            });
    JPanel bar = Widgets.panel("insets 0, fillx", "[][grow, fill][][]", "");
    bar.add(kind, "growy");
    bar.add(description, "w 0:0");
    bar.add(Widgets.label("Scale", "muted"));
    bar.add(scale);
    add(bar, "wmin 0");
    JPanel content = Widgets.panel("insets 0, fillx, wrap, gapy 2", "[grow, fill]", "");
    content.add(warning, "w 0:100");
    content.add(answer, "w 0:100");
    content.add(chartView.inPane(), "grow, pushy, w 0:100, h 0:100, gaptop 4");
    addContent(content);
  }

  @Override
  void show(ShownResults other) {
    results = other;
    description.setText(kind.value().description());
    ChartOptions options = options().withTheme(Themes.theme());
    compute(
        () -> draw(other, options),
        drawn -> {
          chartView.show(drawn.chart());
          say(warning, drawn.answer().warnings());
          say(answer, Message.texts(drawn.answer().sentences()));
        });
  }

  @Override
  Shown shown(Supplier<ShownResults> later) {
    ChartOptions options = options();
    return Shown.figure(kind.value().id(), () -> chart(later.get(), options));
  }

  private ChartOptions options() {
    return ChartOptions.of(kind.value()).withScale(scale.value());
  }

  private static Drawn draw(ShownResults results, ChartOptions options) {
    // The answer above the chart has its warning already.
    Chart chart = ChartView.prepainted(chart(results, options).withoutWarning());
    return new Drawn(
        chart,
        PlainAnswer.of(
            results.sets(), ComparisonResults.of(results.sets(), results.compareOptions())));
  }

  private static Chart chart(ShownResults results, ChartOptions options) {
    return ChartFactory.of(
        results.required(),
        options.withBaseline(
            options.kind() == ChartKind.RATIO ? results.baseline().option() : null));
  }

  private static void say(JTextArea area, List<Message> sentences) {
    area.setText(WindowWords.lines(sentences));
    area.setVisible(!sentences.isEmpty());
  }
}

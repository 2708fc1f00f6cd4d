package dev.pqbench.ui.results;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.app.ChartSelection;
import dev.pqbench.app.Settings;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.Scale;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.report.comparison.PlainAnswer;
import dev.pqbench.results.Row;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.ChartView;
import dev.pqbench.ui.view.Shown;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * The chart, under the verdicts. It is of the kind that suits the rows, until the user chooses one.
 */
final class ChartTab extends Tab {
  private final KindMenu kinds = new KindMenu(this::choose);
  private final SegmentedButtons<Scale> scale;
  private final ChartView chartView;
  private final AnswerPanel answer = new AnswerPanel();
  private final BackgroundTasks.Latest surveying = new BackgroundTasks.Latest();
  private ShownResults results = ShownResults.EMPTY;
  private @Nullable ChartKind chosen;
  private @Nullable Drawn last;

  private record Drawn(ShownResults results, ChartKind kind, Chart chart, PlainAnswer answer) {
    @SuppressWarnings("ReferenceEquality") // comparing the rows could take seconds
    boolean isOf(ShownResults other) {
      return results == other;
    }
  }

  ChartTab(UiContext context, Consumer<Row> rowClicked) {
    super(context);
    chartView = new ChartView(rowClicked);
    Settings settings = context.settings();
    scale =
        new SegmentedButtons<>(
            List.of(Scale.values()),
            settings.choice("scale", Scale.AUTO),
            Widgets::title,
            one -> {
              settings.put("scale", one);
              show(results);
            });
    JPanel bar = Widgets.panel("insets 0, fillx", "[]8:push[][]12[]", "");
    bar.add(kinds, "w pref:250");
    bar.add(Widgets.label("Scale", "muted"));
    bar.add(scale);
    bar.add(chartView.zoomButtons());
    add(bar, "wmin 0");
    JPanel content = Widgets.panel("insets 0, fillx, wrap", "[grow, fill]", "");
    content.add(answer, "w 0:100");
    content.add(chartView.inPane(), "grow, pushy, w 0:100, h 0:100");
    addContent(content);
  }

  /** Leaves the kind to the rows again, as for a run that has just been opened. */
  void forgetKind() {
    chosen = null;
  }

  @Override
  void show(ShownResults other) {
    results = other;
    ChartKind wanted = chosen;
    Scale axis = scale.value();
    Theme theme = Themes.theme();
    boolean isFirst = last == null;
    Drawn before = last != null && last.isOf(other) ? last : null;
    if (before == null) {
      surveying.cancel();
      kinds.offer(Map.of());
    }
    compute(
        () -> {
          ChartOptions options = options(other, wanted, axis).withTheme(theme);
          // The answer above the chart has its warning already.
          Chart chart = chart(other, options).withoutWarning();
          return new Drawn(
              other,
              options.kind(),
              isFirst ? ChartView.prepainted(chart) : chart,
              before == null
                  ? PlainAnswer.of(
                      other.sets(), ComparisonResults.of(other.sets(), other.compareOptions()))
                  : before.answer());
        },
        this::present);
  }

  @Override
  Shown shown(Supplier<ShownResults> later) {
    ChartKind wanted = chosen;
    Scale axis = scale.value();
    return Shown.figure(
        wanted != null ? wanted.id() : last != null ? last.kind().id() : "chart",
        () -> {
          ShownResults now = later.get();
          return chart(now, options(now, wanted, axis));
        });
  }

  static Chart chart(ShownResults results, ChartOptions options) {
    return ChartFactory.of(
        results.required(),
        options.withBaseline(
            options.kind() == ChartKind.RATIO ? results.baseline().option() : null));
  }

  private static ChartOptions options(
      ShownResults results, @Nullable ChartKind wanted, Scale scale) {
    return ChartOptions.of(wanted == null ? ChartSelection.first(results.required()) : wanted)
        .withScale(scale);
  }

  private void choose(ChartKind kind) {
    chosen = kind;
    kinds.select(kind);
    show(results);
  }

  private void present(Drawn drawn) {
    boolean sameRows = last != null && last.isOf(drawn.results());
    if (sameRows && Objects.requireNonNull(last).kind() == drawn.kind()) {
      chartView.show(drawn.chart());
    } else {
      chartView.showAfresh(drawn.chart());
    }
    last = drawn;
    kinds.select(drawn.kind());
    if (!sameRows) {
      answer.show(drawn.answer());
      ChartOptions options = ChartOptions.DEFAULT.withBaseline(drawn.results().baseline().option());
      surveying.run(
          () -> ChartFactory.obstacles(drawn.results().sets(), options),
          kinds::offer,
          problem -> kinds.offer(Map.of()));
    }
  }
}

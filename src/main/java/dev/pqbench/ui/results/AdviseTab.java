package dev.pqbench.ui.results;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.Message;
import dev.pqbench.pqc.catalog.Guidance;
import dev.pqbench.report.table.Table;
import dev.pqbench.studies.advice.Advice;
import dev.pqbench.studies.advice.AdviceData;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.advice.AdvicePart.Topic;
import dev.pqbench.studies.advice.AdviceText;
import dev.pqbench.studies.advice.Adviser;
import dev.pqbench.studies.advice.ExposureChart;
import dev.pqbench.studies.advice.Requirements;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.AdvicePanel;
import dev.pqbench.ui.view.ChartView;
import dev.pqbench.ui.view.Shown;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** Which algorithm to take, for the requirements that the controls state. */
final class AdviseTab extends Tab {
  private record Content(List<AdvicePart> parts, @Nullable Chart timeline) {}

  private final RequirementsForm form;
  private final SegmentedButtons<Topic> topic;
  private final AdvicePanel panel = new AdvicePanel();
  private final ChartView chart = new ChartView();
  private final JScrollPane panelPane = Widgets.scroll(panel);
  private final JScrollPane chartPane = chart.inPane();
  private final JTextArea assumptions = Widgets.prose("", "plain");

  private ShownResults view = ShownResults.EMPTY;

  AdviseTab(UiContext context) {
    super(context);

    topic =
        new SegmentedButtons<>(
            List.of(Topic.RANKING, Topic.COST_INDEX, Topic.SENSITIVITY, Topic.EXPOSURE),
            Topic.RANKING,
            Widgets::title,
            chosen -> {
              panelPane.getVerticalScrollBar().setValue(0);
              show(view);
            });
    form = new RequirementsForm(context.settings(), topic, () -> show(view));
    add(form, "wmin 0");
    // Both stay in the window, where a change of theme reaches them.
    JPanel content = Widgets.panel("insets 0, fill, wrap", "[grow, fill]", "");
    content.add(panelPane, "growy, pushy");
    content.add(chartPane, "growy, pushy");
    chartPane.setVisible(false);
    addContent(content);
    add(assumptions, "wmin 0");
  }

  @Override
  void show(ShownResults other) {
    view = other;
    Topic shown = topic.value();
    Theme theme = Themes.theme();
    Supplier<Advice> advice = advice(() -> other);
    form.offer(shown);

    assumptions.setVisible(false);
    compute(shown == Topic.SENSITIVITY, () -> content(advice.get(), shown, theme), this::present);
  }

  private static Content content(Advice advice, Topic topic, Theme theme) {
    List<AdvicePart> all = AdviceText.parts(advice);
    if (topic == Topic.EXPOSURE) {
      return new Content(about(topic, all), ChartView.prepainted(ExposureChart.of(advice, theme)));
    }
    // With nothing ranked there is no index, and the ranking says why.
    List<AdvicePart> own =
        about(topic, all).isEmpty() ? about(Topic.RANKING, all) : about(topic, all);
    return new Content(
        Stream.concat(own.stream(), about(Topic.REQUIREMENTS, all).stream()).toList(), null);
  }

  private static List<AdvicePart> about(Topic topic, List<AdvicePart> parts) {
    return parts.stream().filter(part -> part.topic() == topic).toList();
  }

  private void present(Content content) {
    Chart timeline = content.timeline();
    panelPane.setVisible(timeline == null);
    chartPane.setVisible(timeline != null);
    if (timeline == null) {
      panel.show(content.parts());
    } else {
      chart.show(timeline);
      assumptions.setText(
          WindowWords.of(Message.join(content.parts().get(0).lead())) + " " + Guidance.asOf());
      assumptions.setVisible(true);
    }
  }

  @Override
  Shown shown(Supplier<ShownResults> results) {
    if (topic.value() == Topic.SENSITIVITY && isBehind()) {
      return Shown.NOTHING;
    }
    Supplier<Advice> advice = advice(results);
    Supplier<Table> data = () -> AdviceData.of(advice.get());
    return topic.value() == Topic.EXPOSURE
        ? Shown.figure("exposure", () -> ExposureChart.of(advice.get(), Theme.LIGHT)).withData(data)
        : Shown.page("advice", () -> AdviceText.markdown(advice.get())).withData(data);
  }

  private Supplier<Advice> advice(Supplier<ShownResults> results) {
    Supplier<Requirements> requirements = form.requirements(topic.value());
    return () -> Adviser.advise(results.get().required(), requirements.get());
  }
}

package dev.pqbench.ui.results;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Figure;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.report.table.Table;
import dev.pqbench.results.Metric;
import dev.pqbench.studies.forecast.AccuracyTables;
import dev.pqbench.studies.forecast.ExactForecast;
import dev.pqbench.studies.forecast.Forecast;
import dev.pqbench.studies.forecast.ForecastModel;
import dev.pqbench.studies.forecast.ForecastRequest;
import dev.pqbench.studies.forecast.ForecastTables;
import dev.pqbench.studies.forecast.Forecaster;
import dev.pqbench.studies.forecast.WorkloadForecast;
import dev.pqbench.studies.forecast.WorkloadTables;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.ChartView;
import dev.pqbench.ui.view.Shown;
import java.awt.CardLayout;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** The modelled cost at sizes that were not measured, and how far the models can be trusted. */
final class ForecastTab extends Tab {
  private enum Part {
    TIME("Time and cores"),
    ALLOCATION("Allocation"),
    RETAINED("Retained heap"),
    ACCURACY("Accuracy"),
    UNSEEN("Unseen algorithms"),
    WORKLOADS("Workloads from parts"),
    PREDICTED(ChartKind.PREDICTED.title()),
    RESIDUALS("Residuals"),
    LOSS("Neural training loss");

    private final String title;

    Part(String title) {
      this.title = title;
    }

    @Nullable ChartKind chart() {
      return switch (this) {
        case PREDICTED -> ChartKind.PREDICTED;
        case RESIDUALS -> ChartKind.RESIDUALS;
        case LOSS -> ChartKind.LOSS;
        default -> null;
      };
    }
  }

  private static final String TABLE = "table";
  private static final String CHART = "chart";

  private final JTextField sizes =
      Widgets.field("Payloads to forecast", "1500, 16KiB, 1MiB", "", text -> refresh());
  private final JTextField rate =
      Widgets.field("Calls per second", "for cores", "", text -> refresh());
  private final JTextField workloads =
      Widgets.field(
          "Workloads to forecast",
          "hybrid:ML-KEM-768+AES-256-GCM, handshake:ML-KEM+ML-DSA-65+AES-256-GCM",
          "",
          text -> refresh());
  private final SegmentedButtons<ForecastModel> model =
      new SegmentedButtons<>(
          List.of(ForecastModel.values()), ForecastModel.LINE, Widgets::title, chosen -> refresh());
  private final DropDown<Part> part =
      new DropDown<>(
          "Part of the forecast",
          List.of(Part.values()),
          Part.TIME,
          one -> one.title,
          chosen -> refresh());
  private final CardLayout cards = new CardLayout();
  private final JPanel parts = new JPanel(cards);
  private final Grid<Integer> grid = new Grid<>("Modelled costs", null);
  private final ChartView chart = new ChartView();
  private final JTextArea notes = Widgets.page("How to read the forecast", "muted");
  private final JScrollPane notesPane = Widgets.scroll(notes);
  private ShownResults results = ShownResults.EMPTY;

  /** For the results that are shown, so that typing a size does not train a network again. */
  private Map<ForecastModel, Forecaster> fitted = new ConcurrentHashMap<>();

  ForecastTab(UiContext context) {
    super(context);
    Widgets.checked(sizes, typed -> ForecastRequest.parse(typed, ""));
    Widgets.checked(rate, typed -> ForecastRequest.parse("", typed));
    JPanel choices = Widgets.panel("insets 0, fillx", "[]12[grow]", "");
    choices.add(part, "growy, wmin 90");
    choices.add(model, "split 2");
    choices.add(workloads, "w 60:160, grow");

    add(choices, "wmin 0");
    JPanel bar = Widgets.panel("insets 0, fillx", "[][grow, fill]12[][]", "");
    bar.add(Widgets.label("Payloads", "muted"));
    bar.add(sizes, "w 60:160, growy");
    bar.add(Widgets.label("Calls per second", "muted"));
    bar.add(rate, "w 50:90, growy");
    add(bar, "wmin 0");
    parts.add(Widgets.scroll(grid), TABLE);
    parts.add(chart.inPane(), CHART);
    JPanel content = Widgets.panel("insets 0, fill, wrap", "[grow, fill]", "");
    content.add(parts, "grow, pushy, w 0:100, h 0:100");
    content.add(notesPane, "w 0:100, h 40:130:28%");
    addContent(content);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // comparing the rows could take seconds
  void show(ShownResults other) {
    if (other.sets() != results.sets()) {
      fitted = new ConcurrentHashMap<>();
    }
    results = other;
    refresh();
  }

  private void refresh() {
    ShownResults now = results;
    Map<ForecastModel, Forecaster> known = fitted;
    Question asked = question();
    Part shown = asked.part();
    ChartKind kind = shown.chart();
    workloads.setVisible(shown == Part.WORKLOADS);
    model.setVisible(shown != Part.WORKLOADS && shown != Part.LOSS);
    boolean trains = asked.trains(known);
    if (kind != null) {
      Theme theme = Themes.theme();
      compute(
          trains,
          () -> asked.figure(now, known, kind, theme),
          drawn -> {
            chart.showAfresh(drawn);
            showCard(CHART, "");
          });
      return;
    }
    compute(
        trains,
        () -> asked.readable(now, known),
        table -> {
          Widgets.named(grid, shown == Part.ACCURACY ? "Accuracy of the models" : "Modelled costs");
          grid.show(table.columns(), table.positions());
          showCard(TABLE, WindowWords.lines(table.notes()));
        });
  }

  private static Table tabulate(Forecast forecast, Part shown) {
    Table table =
        switch (shown) {
          case TIME -> ForecastTables.times(forecast);
          case ALLOCATION -> ForecastTables.memory(forecast, List.of(Metric.ALLOCATION));
          case RETAINED -> ForecastTables.memory(forecast, List.of(Metric.RETAINED));
          case UNSEEN -> AccuracyTables.unseenAlgorithms(forecast);
          default -> AccuracyTables.heldOutSizes(forecast);
        };
    if (table.size() == 0) {
      throw new BadInputException(
          shown == Part.UNSEEN
              ? "An algorithm can be left out only where another has the same operation. Add such results."
              : shown.title
                  + " was measured at too few sizes. A run of pqbench at quick effort or more measures it.");
    }
    return withWarnings(table, forecast.warningsWithCommands());
  }

  /** The table's notes become one paragraph, and each warning another. */
  private static Table withWarnings(Table table, List<Message> warnings) {
    return table.withNotes(
        Stream.concat(Stream.of(Message.join(table.notes())), warnings.stream()).toList());
  }

  private void showCard(String card, String text) {
    cards.show(parts, card);
    notes.setText(text);
    notes.setCaretPosition(0);
    notesPane.setVisible(!text.isEmpty());
    // A scroll pane that is hidden or shown lays out only itself again.
    revalidate();
  }

  @Override
  Shown shown(Supplier<ShownResults> later) {
    Question asked = question();
    ShownResults now = results;
    Map<ForecastModel, Forecaster> known = fitted;
    if (asked.trains(known)) {
      return Shown.NOTHING;
    }
    ChartKind kind = asked.part().chart();
    Supplier<Table> data = () -> asked.exact(now, known);
    return kind == null
        ? Shown.table("forecast", data, () -> asked.readable(now, known))
        : Shown.figure(kind.id(), () -> asked.figure(now, known, kind, Theme.LIGHT)).withData(data);
  }

  private Question question() {
    return new Question(
        part.value(),
        part.value() == Part.LOSS ? ForecastModel.NEURAL : model.value(),
        sizes.getText(),
        rate.getText(),
        Widgets.parts(workloads, "[,\\s]+"));
  }

  /** The controls as they were, for a job that runs later on another thread. */
  private record Question(
      Part part, ForecastModel model, String sizes, String rate, List<String> workloads) {
    Table readable(ShownResults shown, Map<ForecastModel, Forecaster> known) {
      if (part != Part.WORKLOADS) {
        return tabulate(forecast(shown, known), part);
      }
      WorkloadForecast sums = sums(shown);
      return withWarnings(WorkloadTables.readable(sums), sums.warnings());
    }

    Table exact(ShownResults shown, Map<ForecastModel, Forecaster> known) {
      return part == Part.WORKLOADS
          ? WorkloadTables.exact(sums(shown))
          : ExactForecast.of(forecast(shown, known));
    }

    Figure figure(
        ShownResults shown, Map<ForecastModel, Forecaster> known, ChartKind kind, Theme theme) {
      return ChartFactory.of(
          shown.required(), ChartOptions.of(kind).withTheme(theme), () -> forecaster(shown, known));
    }

    /** Whether its answer needs a network that has not been trained yet. */
    boolean trains(Map<ForecastModel, Forecaster> known) {
      return part != Part.WORKLOADS && model == ForecastModel.NEURAL && !known.containsKey(model);
    }

    private Forecast forecast(ShownResults shown, Map<ForecastModel, Forecaster> known) {
      ForecastRequest request = ForecastRequest.parse(sizes, rate);
      return forecaster(shown, known).forecast(request);
    }

    private Forecaster forecaster(ShownResults shown, Map<ForecastModel, Forecaster> known) {
      return known.computeIfAbsent(model, unused -> new Forecaster(shown.required(), model));
    }

    private WorkloadForecast sums(ShownResults shown) {
      if (workloads.isEmpty()) {
        throw new BadInputException(
            "Name a hybrid: or handshake: workload above. Its cost is summed from the parts in these results.");
      }
      return WorkloadForecast.of(
          shown.required(), workloads, List.of(), ForecastRequest.parse(sizes, rate));
    }
  }
}

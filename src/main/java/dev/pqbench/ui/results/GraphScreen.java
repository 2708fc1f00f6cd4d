package dev.pqbench.ui.results;

import dev.pqbench.app.ReferenceRun;
import dev.pqbench.app.Reports;
import dev.pqbench.app.Series;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.common.Units;
import dev.pqbench.results.Row;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Placeholder;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.Exports;
import dev.pqbench.ui.view.Navigation;
import dev.pqbench.ui.view.Shown;
import java.awt.CardLayout;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileNameExtensionFilter;

/** Results from any number of files: charted, tabulated, compared and exported. */
public final class GraphScreen extends JPanel {
  private static final int MOST_WARNINGS = 2;

  private final UiContext context;
  private final FileLoader loader;
  private final BackgroundTasks.Latest filtering = new BackgroundTasks.Latest();
  private final CardLayout cards = new CardLayout();
  private final SeriesList series;
  private final FilterList filters = new FilterList(this::refresh);
  private final DropDown<BaselineChoice> baseline =
      new DropDown<>(
          "Baseline",
          List.of(BaselineChoice.DEFAULT),
          BaselineChoice.DEFAULT,
          BaselineChoice::words,
          chosen -> refresh());
  private final JCheckBox correct =
      Widgets.named(new JCheckBox("Correct for machine speed", true), "Correct for machine speed");
  private final JTabbedPane tabs = Widgets.named(new JTabbedPane(), "Views");
  private final JLabel count = Widgets.label("", "note");
  private final JTextArea warnings = Widgets.named(Widgets.prose("", "note"), "Warnings");
  private final ChartTab chart;
  private final TableTab table;
  private final TableTab compare;
  private final Exports exports;
  private ShownResults results = ShownResults.EMPTY;

  public GraphScreen(UiContext context, Navigation screens) {
    this.context = context;
    loader = new FileLoader(context);
    series = new SeriesList(context, this::addFiles, this::refresh);
    exports = new Exports(context, this::shown, this::exportReport);
    chart = new ChartTab(context, this::showRow);
    table = TableTab.results(context);
    compare = TableTab.comparisons(context);
    tabs.addTab("Chart", chart);
    tabs.addTab("Table", table);
    tabs.addTab("Compare", compare);
    tabs.addTab("Profile", new ProfileTab(context));
    tabs.addTab("Advise", new AdviseTab(context));
    tabs.addTab("Forecast", new ForecastTab(context));
    tabs.addTab("Details", new DetailsTab(context));

    tabs.addChangeListener(event -> redraw());
    count.setName("Rows shown");

    JPanel side =
        Widgets.panel(
            "insets 4 0 0 0, fill, wrap", "[grow, fill]", "[fill]10[grow, fill]2[]6[]2[]2[]");
    side.add(series, "wmin 0, hmin 90, hmax 40%");
    side.add(filters, "wmin 0, h 0:60");
    side.add(count);
    side.add(Widgets.label("Baseline of the ratios", "strong"));
    side.add(baseline, "w 0:100");
    side.add(correct, "w 0:100");
    correct.setToolTipText("Untick this if you changed the machine on purpose.");
    correct.addActionListener(event -> refresh());
    JPanel loaded =
        Widgets.panel(
            "insets 4 12 8 12, fill", "[225:19%:340, fill]12[grow, fill]", "[grow, fill]6[]");
    loaded.add(side, "spany, wmin 0, hmin 0");
    loaded.add(tabs, "wrap, w 0:100, h 0:100");
    loaded.add(actions(), "wmin 0");
    setLayout(cards);
    add(
        new Placeholder(
            "No results yet",
            "Add result files, or drop them anywhere on this window.\nRun folders open, and so do files of pqbench, JMH, liboqs and openssl speed.",
            Widgets.primary("Add File…", this::addFiles),
            Widgets.button(
                "Open the reference results", () -> addReference(ReferenceRun.ALL_FAMILIES)),
            Widgets.button("Set up a run", screens::showSetup)),
        "empty");
    add(loaded, "loaded");
    for (OpenFiles.Saved saved : OpenFiles.in(context.settings())) {
      loader.reload(saved, read -> series.restore(read.remembered(saved.name()), saved.ticked()));
    }
  }

  public Exports exports() {
    return exports;
  }

  public void addFiles() {
    add(context.chooseFiles("Add File"));
  }

  public void showChart() {
    tabs.setSelectedComponent(chart);
  }

  /** Shows a run that comes with pqbench. */
  public void addReference(ReferenceRun run) {
    BackgroundTasks.run(
        run::find,
        found ->
            found.ifPresentOrElse(
                this::showAlone,
                () -> context.status().accept("This copy of pqbench has no reference results.")),
        context.status());
  }

  /** Shows files beside those that are there. */
  public void add(List<Path> paths) {
    paths.forEach(path -> loader.load(path, read -> series.put(read, false)));
  }

  /** Shows one run by itself. The other series stay, unticked. */
  public void showAlone(Path folder) {
    AtomicBoolean isFirst = new AtomicBoolean(true);
    loader.load(
        folder,
        read -> {
          filters.reset();
          chart.forgetKind();
          showChart();
          series.put(read, isFirst.getAndSet(false));
        });
  }

  /**
   * Draws the tab in front again, as after a change of theme. The others are drawn when they are
   * selected.
   */
  public void redraw() {
    front().show(results);
    showWarnings();
  }

  private Tab front() {
    return (Tab) tabs.getSelectedComponent();
  }

  private void showRow(Row row) {
    table.goTo(row);
    tabs.setSelectedComponent(table);
  }

  /** What the tab in front shows. For a form that it lacks there is the chart, or the rows. */
  private Shown shown() {
    if (series.ticked().isEmpty()) {
      return Shown.NOTHING;
    }
    Supplier<ShownResults> current = current();
    Shown own = front().shown(current);
    if (own.equals(Shown.NOTHING)) {
      return own;
    }
    if (front().equals(compare)) {
      return own.withFigure(() -> ChartTab.chart(current.get(), ChartOptions.of(ChartKind.RATIO)));
    }
    Shown drawn = own.figure() == null ? own.withFigure(chart.shown(current).figure()) : own;
    return own.data() == null ? drawn.withTablesOf(table.shown(current)) : drawn;
  }

  private void exportReport() {
    Supplier<ShownResults> current = current();
    if (series.ticked().isEmpty()) {
      context.status().accept("There are no results to report.");
    } else {
      context.saveAfterRun(
          "Export Report",
          "report",
          List.of(
              new FileNameExtensionFilter("HTML", "html", "htm"),
              new FileNameExtensionFilter("Markdown", "md", "markdown")),
          file -> {
            ShownResults now = current.get();
            Reports.write(now.required(), now.baseline().value(), file);
          });
    }
  }

  private JPanel actions() {
    JPanel bar = Widgets.panel("insets 0, fillx, gapx 4", "[grow, fill]12[][][][]", "");
    bar.add(warnings, "w 0:100, hmax 48, hidemode 0");
    bar.add(Widgets.button("Export Table…", exports::exportTable));
    bar.add(Widgets.button("Report…", exports::exportReport));
    bar.add(Widgets.button("Copy", exports::copy));
    bar.add(Widgets.primary("Save Graph…", exports::saveGraph));
    return bar;
  }

  /** Reads the controls now, and filters on the thread that calls the supplier. */
  private Supplier<ShownResults> current() {
    List<Series> ticked = series.ticked();
    FilterList.Wanted wanted = filters.wanted();
    BaselineChoice chosen = baseline.value();
    boolean corrected = correct.isSelected();
    return () -> ShownResults.of(ticked, wanted, chosen, corrected);
  }

  private void refresh() {
    cards.show(this, series.isEmpty() ? "empty" : "loaded");
    front().expectChange();
    filtering.run(
        current(),
        this::show,
        problem -> {
          redraw();
          Dialogs.problem(context.frame(), "Cannot show the results", problem);
        });
  }

  private void show(ShownResults other) {
    if (!other.baselines().equals(results.baselines())) {
      baseline.offer(other.baselines(), other.baseline());
    }
    results = other;
    filters.offer(results.values());
    String rows = Units.count(results.total(), "row");
    count.setText(
        results.shown() == results.total()
            ? rows
            : String.format(Locale.ROOT, "%,d of %s", results.shown(), rows));
    redraw();
  }

  private void showWarnings() {
    // These two say themselves that a run is incomplete.
    boolean said = front().equals(chart) || front().equals(compare);
    List<String> all =
        Stream.concat(results.emptyRuns().stream(), results.sets().stream())
            .flatMap(
                set ->
                    (said && !set.rows().isEmpty() ? set.doubts() : set.warnings())
                        .stream().map(warning -> set.name() + ": " + WindowWords.of(warning)))
            .toList();
    String more = all.size() > MOST_WARNINGS ? " (More under Details.)" : "";
    warnings.setText(all.stream().limit(MOST_WARNINGS).collect(Collectors.joining("\n")) + more);
    warnings.setToolTipText(all.isEmpty() ? null : Widgets.tip(warnings.getText()));
  }
}

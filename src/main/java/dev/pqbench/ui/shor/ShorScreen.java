package dev.pqbench.ui.shor;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.report.table.Table;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.shor.ShorCharts;
import dev.pqbench.studies.shor.ShorRun;
import dev.pqbench.studies.shor.ShorTables;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Placeholder;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.AdvicePanel;
import dev.pqbench.ui.view.ChartView;
import dev.pqbench.ui.view.Exports;
import dev.pqbench.ui.view.Shown;
import java.awt.EventQueue;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Simulates Shor's algorithm on the numbers that were typed, and shows its tables and charts. */
public final class ShorScreen extends JPanel {
  private static final String INTRODUCTION =
      "A quantum computer could break RSA with Shor's algorithm. This simulates it, gate by gate. Above 255, a number takes minutes.";

  private enum View {
    FACTORS,
    OUTCOMES,
    GROWTH
  }

  private final Exports exports;
  private final JTextField numbers =
      Widgets.field("Numbers to factor", "up to 1023", "15 21 35", text -> {});
  private final JTextField seed = Widgets.field("Seed", "random", "", text -> {});
  private final JButton start = Widgets.primary("Factor", this::start);
  private final JButton stop = Widgets.button("Stop", this::stop);
  private final JButton save = Widgets.button("Save…", this::save);
  private final JTextArea message =
      Widgets.named(Widgets.prose(INTRODUCTION, "muted"), "Simulation");
  private final SegmentedButtons<View> view =
      new SegmentedButtons<>(
          List.of(View.values()), View.FACTORS, Widgets::title, chosen -> redraw());
  private final AdvicePanel tables = new AdvicePanel();
  private final ChartView chart = new ChartView();
  private final JScrollPane tablesPane = Widgets.scroll(tables);
  private final JScrollPane chartPane = chart.inPane();
  private final BackgroundTasks.Latest drawing = new BackgroundTasks.Latest();
  private final UiContext context;
  private final Placeholder nothing =
      new Placeholder(
          "Nothing is factored yet",
          "Type odd numbers with two prime factors, such as 15 21 35, and press Factor.");
  private AtomicBoolean stopped = new AtomicBoolean();
  private @Nullable ShorRun run;

  public ShorScreen(UiContext context) {
    super(new MigLayout("insets 14 16 14 16, fill, wrap, hidemode 3", "[grow, fill]"));
    exports = new Exports(context, this::shown, null);
    this.context = context;
    JPanel bar = Widgets.panel("insets 0, fillx", "[][grow, fill]12[][]12[][][]", "");
    bar.add(Widgets.label("Numbers", "muted"));
    bar.add(numbers, "w 80:160, growy");
    bar.add(Widgets.label("Seed", "muted"));
    bar.add(seed, "w 60:90, growy");
    bar.add(start, "split 2");
    bar.add(stop);
    bar.add(view, "gapleft 20");
    bar.add(save);
    add(bar, "wmin 0");
    add(message, "wmin 0");
    add(tablesPane, "grow, pushy, w 0:100, h 0:100");
    add(chartPane, "grow, pushy, w 0:100, h 0:100");
    add(nothing, "grow, pushy, w 0:100, h 0:100");
    Widgets.checked(seed, ShorScreen::seedOf);
    numbers.addActionListener(event -> start.doClick());
    setSimulating(false);
    redraw();
    // The first numbers take about a second.
    if (!context.running()) {
      start();
    }
  }

  /** Shows the last simulation again, as after a change of theme. */
  public void redraw() {
    ShorRun shown = run;
    View wanted = view.value();
    Theme theme = Themes.theme();
    boolean drawn = shown != null && !shown.factorings().isEmpty();
    save.setEnabled(drawn);
    chartPane.setVisible(drawn && wanted != View.FACTORS);
    tablesPane.setVisible(drawn && wanted == View.FACTORS);
    nothing.setVisible(!drawn);
    if (shown != null && chartPane.isVisible()) {
      drawing.run(
          () -> ChartView.prepainted(chart(shown, wanted, theme)), chart::show, message::setText);
    } else if (shown != null) {
      tables.show(
          ShorTables.all(shown).stream()
              .map(
                  table ->
                      new AdvicePart(
                          AdvicePart.Topic.EXPOSURE,
                          table.title(),
                          List.of(),
                          table,
                          Message.printed(table.notes()),
                          null))
              .toList());
    }
    revalidate();
  }

  /** Ends a simulation, if one is under way. */
  public void stop() {
    stopped.set(true);
  }

  private void start() {
    if (context.running()) {
      message.setText(
          "A run is under way, and a simulation would disturb its times. Wait until it ends.");
    } else {
      simulate(numbers.getText(), seed.getText().strip());
    }
  }

  private static @Nullable Long seedOf(String typed) {
    if (!typed.matches("(-?\\d{1,18})?")) {
      throw new BadInputException("The seed is a whole number. Leave it empty for a random one.");
    }
    return typed.isEmpty() ? null : Long.valueOf(typed);
  }

  private void simulate(String typed, String typedSeed) {
    AtomicBoolean own = new AtomicBoolean();
    stopped = own;
    setSimulating(true);
    BackgroundTasks.run(
        () ->
            ShorRun.of(
                typed,
                seedOf(typedSeed),
                true,
                new ShorRun.Watcher(
                    line -> EventQueue.invokeLater(() -> message.setText(line)), own::get)),
        done -> {
          run = done;
          setSimulating(false);
          message.setText(
              done.explained().isEmpty() ? INTRODUCTION : String.join("\n", done.explained()));
          redraw();
        },
        problem -> {
          setSimulating(false);
          message.setText(problem);
        });
  }

  private void setSimulating(boolean simulating) {
    start.setEnabled(!simulating);
    start.setVisible(!simulating);
    stop.setVisible(simulating);
  }

  public Exports exports() {
    return exports;
  }

  private void save() {
    if (view.value() == View.FACTORS) {
      exports.exportTable();
    } else {
      exports.saveGraph();
    }
  }

  private Shown shown() {
    ShorRun shown = run;
    View wanted = view.value();
    if (shown == null) {
      return Shown.NOTHING;
    }
    Supplier<Table> data = () -> ShorTables.exact(shown);
    return wanted == View.FACTORS
        ? Shown.table("factors", data, () -> ShorTables.summary(shown))
        : Shown.figure(Names.id(wanted), () -> chart(shown, wanted, Theme.LIGHT)).withData(data);
  }

  private static Chart chart(ShorRun run, View view, Theme theme) {
    return view == View.OUTCOMES ? ShorCharts.outcomes(run, theme) : ShorCharts.growth(run, theme);
  }
}

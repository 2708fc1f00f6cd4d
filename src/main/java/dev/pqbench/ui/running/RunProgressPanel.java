package dev.pqbench.ui.running;

import dev.pqbench.app.RoundsReport;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.ResultFile;
import dev.pqbench.run.RunEvent;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import java.awt.Dimension;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/**
 * The progress of one run. Events only queue up; {@link #tick} shows them in one go, because every
 * repaint takes processor time from the forks.
 */
final class RunProgressPanel extends JPanel {
  private static final int STEPS = 1000;
  private static final int LOG_CHARACTERS = 100_000;

  /** Two algorithms have this many cases. */
  private static final int ROWS_IN_VIEW = 6;

  private static final int LABELS_EVERY = 5;
  private static final int ALL_EVERY = 15;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

  private record Stamped(Instant at, RunEvent event) {}

  private final Queue<Stamped> events = new ConcurrentLinkedQueue<>();
  private final Set<Integer> measuring = ConcurrentHashMap.newKeySet();
  private final StringBuilder unwritten = new StringBuilder();
  private final Plan plan;
  private final JProgressBar bar = Widgets.named(new JProgressBar(0, STEPS), "Progress");
  private final JLabel step = Widgets.label("Starting…", "plain");
  private final JLabel left = Widgets.label("", "muted");
  private final JTextArea warning = Widgets.prose("", "warning");
  private final JTextArea log = Widgets.page("Log", "code");
  private final JScrollPane logPane = Widgets.scroll(log);
  private final CaseStatusTable cases;
  private final LiveCharts charts;
  private final JTabbedPane views = Widgets.named(new JTabbedPane(), "Views of the run");
  private final TimesSoFar times = new TimesSoFar(this::showTimes);
  private final Runnable hasRows;
  private String lastStep = "";
  private boolean hasNewRows;
  private int ticksMeasuring;
  private int followedTo;

  /**
   * The bar starts at the share {@code reached}. {@code hasRows} hears when there are results to
   * open.
   */
  RunProgressPanel(Plan plan, double reached, Runnable hasRows) {
    super(
        new MigLayout(
            "insets 0, fill, hidemode 3",
            "[grow, fill]",
            "[][]4[grow 100, fill]10[grow %s, fill]"
                .formatted(plan.cases().size() > ROWS_IN_VIEW ? 25 : 0)));
    this.plan = plan;
    this.hasRows = hasRows;
    cases = new CaseStatusTable(plan);
    charts = new LiveCharts(plan);
    bar.setValue((int) (STEPS * reached));
    step.setName("Step");
    left.setHorizontalAlignment(SwingConstants.RIGHT);
    log.setLineWrap(false);
    warning.setVisible(false);
    JPanel words = Widgets.panel("insets 0, fillx", "[grow, fill][]", "");
    words.add(step, "wmin 0");
    words.add(left, "wrap");
    words.add(warning, "span, wmin 0");
    add(bar, "span");
    add(words, "span, wmin 0");
    views.addTab("Times so far", times);
    views.addTab("Turns", charts);
    views.addTab("Log", logPane);
    views.setSelectedComponent(charts);
    add(views, "span, h 150:260:, w 0:100");
    JTable table = cases.table();
    table.setPreferredScrollableViewportSize(
        new Dimension(0, Math.min(ROWS_IN_VIEW, table.getRowCount()) * table.getRowHeight()));
    add(Widgets.scroll(table), "w 0:100, hmin 50");
  }

  /** The first chart takes the place of the turns, but not of a log that the user is reading. */
  private void showTimes() {
    if (charts.equals(views.getSelectedComponent())) {
      views.setSelectedComponent(times);
    }
  }

  /** How far a run that is still to finish has come, from 0 to 1. */
  double reached() {
    return bar.getValue() == STEPS ? 0 : bar.getPercentComplete();
  }

  /** Any thread may call this. */
  void tell(RunEvent event) {
    events.add(new Stamped(Instant.now(), event));
    if (event instanceof RunEvent.Moved moved) {
      if (moved.stage() == RunEvent.Stage.MEASURING) {
        measuring.add(moved.index());
      } else {
        measuring.remove(moved.index());
      }
    }
  }

  /**
   * Called once a second. While forks are being timed, the states are shown only every {@link
   * #LABELS_EVERY} ticks, and the charts and the log every {@link #ALL_EVERY}.
   */
  void tick() {
    ticksMeasuring = measuring.isEmpty() ? 0 : ticksMeasuring + 1;
    if (ticksMeasuring % ALL_EVERY == 0) {
      showAll();
    } else if (ticksMeasuring % LABELS_EVERY == 1) {
      showStates();
    }
  }

  private void showStates() {
    for (Stamped next = events.poll(); next != null; next = events.poll()) {
      String line = apply(next.event());
      if (!line.isEmpty()) {
        unwritten.append(CLOCK.format(next.at())).append("  ").append(line).append('\n');
      }
    }
  }

  private void showAll() {
    showStates();
    append(unwritten.toString());
    unwritten.setLength(0);
    cases.follow();
    charts.redraw();
    if (hasNewRows && measuring.isEmpty()) {
      hasNewRows = false;
      ResultFile results = cases.results();
      cases.compare(results);
      times.show(results);
    }
  }

  /** Logs what came of the precision and the time limit. */
  void report(RoundsReport rounds) {
    showStates();
    rounds.lines().forEach(line -> unwritten.append(WindowWords.of(line)).append('\n'));
    if (rounds.roundsLeft() && !rounds.lines().isEmpty()) {
      warning.setText(
          WindowWords.of(rounds.lines().get(0))
              + (rounds.lines().size() > 1 ? " The log lists them." : ""));
      warning.setVisible(true);
    }
  }

  void end(String outcome, boolean complete) {
    measuring.clear();
    showAll();
    cases.end();
    step.setText(outcome);
    left.setText(cases.finishedCount());
    append(CLOCK.format(Instant.now()) + "  " + outcome + "\n");
    if (complete) {
      bar.setValue(STEPS);
    }
  }

  /** Returns the event's line for the log, if it has one. */
  private String apply(RunEvent event) {
    if (event instanceof RunEvent.Moved moved) {
      cases.move(moved);
    } else if (event instanceof RunEvent.Turn turn) {
      charts.record(turn);
    } else if (event instanceof RunEvent.Advanced now) {
      return advance(now);
    } else if (event instanceof RunEvent.Saved saved) {
      cases.put(saved.index(), saved.row());
      hasNewRows = true;
      hasRows.run();
      Outcome outcome = saved.row().outcome();
      return saved.row().isRough()
          ? ""
          : "%s: %s %s"
              .formatted(
                  plan.cases().get(saved.index()).label(),
                  outcome.status().id(),
                  WindowWords.of(outcome.explanation()));
    } else if (event instanceof RunEvent.Logged logged) {
      return logged.line().isBlank() ? "" : logged.source() + ": " + logged.line();
    } else if (event instanceof RunEvent.Warned warned) {
      warning.setText(WindowWords.of(warned.warning()));
      warning.setVisible(true);
      return "Warning: " + warning.getText();
    }
    return "";
  }

  private String advance(RunEvent.Advanced now) {
    bar.setValue(Math.max(bar.getValue(), (int) (STEPS * now.fraction())));
    step.setText(Names.capital(now.step()));
    // Profiles and further rounds come after every case has a row.
    String count = cases.allFinished() ? "" : cases.finishedCount();
    left.setText(
        Names.join(
            "  ·  ",
            100 * bar.getValue() / STEPS + "%",
            count,
            "about " + Units.duration(now.left()) + " left"));
    boolean same = now.step().equals(lastStep);
    lastStep = now.step();
    return same ? "" : step.getText();
  }

  private void append(String lines) {
    if (lines.isEmpty()) {
      return;
    }
    JScrollBar position = logPane.getVerticalScrollBar();
    // It follows the end unless the user has scrolled back; a smaller window does not count as
    // that.
    boolean atEnd =
        position.getValue()
                >= Math.min(followedTo, position.getMaximum() - position.getVisibleAmount())
            && !position.getValueIsAdjusting();
    log.append(lines);
    if (log.getDocument().getLength() > LOG_CHARACTERS) {
      String all = log.getText();
      log.setText(all.substring(all.indexOf('\n', all.length() - LOG_CHARACTERS / 2) + 1));
    }
    if (atEnd) {
      logPane.validate();
      position.setValue(position.getMaximum());
      followedTo = position.getValue();
    }
  }
}

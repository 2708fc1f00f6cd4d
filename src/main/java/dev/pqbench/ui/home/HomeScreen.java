package dev.pqbench.ui.home;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.app.RecentRun;
import dev.pqbench.app.ReferenceRun;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Tone;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.BarsIcon;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.Navigation;
import dev.pqbench.ui.view.SelectionScope;
import java.awt.Cursor;
import java.awt.GridLayout;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The first screen: a button for each kind of task, and the recent runs. */
public final class HomeScreen extends JPanel {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());
  private static final List<Column<RecentRun>> COLUMNS =
      List.of(
          Column.text(
              "Run",
              run ->
                  run.name().startsWith(run.subject())
                      ? run.name()
                      : run.name() + ": " + run.subject()),
          Column.text("Saved", run -> WHEN.format(run.saved())),
          Column.text("Effort", run -> run.effort().id()),
          Column.text("Cases", HomeScreen::cases)
              .toned(run -> run.complete() ? Tone.PLAIN : Tone.WARNING));

  private final UiContext context;
  private final BackgroundTasks.Latest listing = new BackgroundTasks.Latest();
  private final Grid<RecentRun> recent = new Grid<>("Recent runs", null);
  private final JLabel folder = Widgets.label(" ", "note");

  public HomeScreen(UiContext context, Navigation screens) {
    super(
        new MigLayout(
            "insets 20 0 16 0, fill, wrap",
            "24:push[0:1240:1240, fill]24:push",
            "[]2[]14[]16[][grow, fill][]"));
    this.context = context;

    JButton open =
        Widgets.button(
            "Open", () -> recent.selected().ifPresent(run -> screens.showResults(run.folder())));
    JButton resume =
        Widgets.button(
            "Resume run", () -> recent.selected().ifPresent(run -> screens.resume(run.folder())));
    Runnable enable =
        () -> {
          open.setEnabled(recent.selected().filter(RecentRun::hasRows).isPresent());
          resume.setEnabled(recent.selected().filter(run -> !run.complete()).isPresent());
        };
    enable.run();
    recent.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    recent.getSelectionModel().addListSelectionListener(event -> enable.run());
    recent.onOpen(run -> open.doClick());
    recent.show(COLUMNS, List.of());

    add(Widgets.label("What does post-quantum cryptography cost here?", "title"), "wmin 0");
    add(
        Widgets.label(
            "Measure it on this machine, with your JDK and your provider. Every case is checked before it is timed.",
            "muted"),
        "wmin 0");
    add(cards(screens), "h 246!, wmin 0");
    add(Widgets.label("Recent runs", "heading"), "split 3");
    add(resume, "growx 0");
    add(open, "growx 0");
    add(Widgets.scroll(recent));
    add(folder, "split 2, wmin 0");
    add(Widgets.button("Change folder…", this::changeFolder), "growx 0");
  }

  /** While a run is under way, reading twenty others would take processor time from it. */
  public void refresh() {
    if (context.running()) {
      listing.cancel();
      folder.setText("A run is under way. It is listed here once it has ended.");
      return;
    }
    Path parent = context.settings().resultsFolder();
    listing.run(
        () -> RecentRun.under(parent),
        runs -> {
          recent.show(COLUMNS, runs);
          runs.stream().findFirst().ifPresent(recent::select);
          folder.setText(
              (runs.isEmpty() ? "No runs yet. Each one will be saved in " : "Runs are saved in ")
                  + parent);
          folder.setToolTipText(Widgets.tip(parent.toAbsolutePath().toString()));
        },
        folder::setText);
  }

  private void changeFolder() {
    context
        .chooseFolder("Where runs are saved", context.settings().resultsFolder())
        .ifPresent(
            chosen -> {
              context.settings().setResultsFolder(chosen);
              context.saveSettings();
              refresh();
            });
  }

  private static String cases(RecentRun run) {
    return run.complete()
        ? String.valueOf(run.planned())
        : run.finished() == run.planned()
            ? run.planned() + ", with rounds left"
            : "%s of %s finished%s"
                .formatted(
                    run.finished(),
                    run.planned(),
                    run.rough() == 0 ? "" : ", " + run.rough() + " rough");
  }

  private static JPanel cards(Navigation screens) {
    JPanel cards = new JPanel(new GridLayout(3, 0, UIScale.scale(12), UIScale.scale(12)));
    for (SelectionScope scope : SelectionScope.values()) {
      cards.add(
          card(scope.title(), scope.description(), scope.bars(), () -> screens.showSetup(scope)));
    }
    cards.add(
        card(
            "Graph results",
            "Chart and compare saved results",
            List.of(3, 5, 7, 10),
            screens::showResults));
    cards.add(
        card(
            "Reference results",
            "Every family, from another machine",
            List.of(-3, -5, -7, 10),
            () -> screens.showReference(ReferenceRun.ALL_FAMILIES)));
    cards.add(
        card(
            "Providers compared",
            "Java and native code, from another machine",
            List.of(-9, -7, -4, 2),
            () -> screens.showReference(ReferenceRun.PROVIDERS)));

    cards.add(
        card(
            "Plan a migration",
            "Cores, bytes and dates for your service",
            List.of(3, 3, 7, 7),
            screens::showCapacity));
    cards.add(
        card(
            "Shor's algorithm",
            "The quantum threat, on small numbers",
            List.of(10, 2, 10, 2),
            screens::showShor));
    return cards;
  }

  private static JButton card(
      String title, String description, List<Integer> bars, Runnable action) {
    JButton card = Widgets.styled(Widgets.button(title, action), "card");
    card.setText("");
    card.getAccessibleContext().setAccessibleDescription(description);
    card.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    card.setLayout(
        new MigLayout("insets 6 0 0 0, fillx, aligny top", "[30!]8[grow, fill]", "[]2[]"));
    JTextArea words =
        new JTextArea(description) {
          /** Lets clicks through to the button. */
          @Override
          public boolean contains(int x, int y) {
            return false;
          }
        };
    card.add(new JLabel(new BarsIcon(28, bars), SwingConstants.LEFT), "spany 2, top");
    card.add(Widgets.label(title, "strong"), "wmin 0, wrap");
    card.add(Widgets.asProse(words, "note"), "wmin 0");
    return card;
  }
}

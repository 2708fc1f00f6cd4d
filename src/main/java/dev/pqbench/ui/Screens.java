package dev.pqbench.ui;

import dev.pqbench.app.ReferenceRun;
import dev.pqbench.plan.Request;
import dev.pqbench.ui.capacity.CapacityScreen;
import dev.pqbench.ui.home.HomeScreen;
import dev.pqbench.ui.kit.SearchField;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.results.GraphScreen;
import dev.pqbench.ui.running.RunScreen;
import dev.pqbench.ui.setup.SetupScreen;
import dev.pqbench.ui.shor.ShorScreen;
import dev.pqbench.ui.view.Exports;
import dev.pqbench.ui.view.Navigation;
import dev.pqbench.ui.view.SelectionScope;
import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;

/** The screens and the navigation between them. Each is built when it is first needed. */
final class Screens implements Navigation {
  static final List<String> TITLES =
      List.of("Home", "Set up", "Run", "Results", "Capacity", "Quantum threat");

  private static final int LEAST_WIDTH = 860;
  private static final int LEAST_HEIGHT = 440;
  private static final int HOME = 0;
  private static final int SETUP = 1;
  private static final int RUN = 2;
  private static final int RESULTS = 3;
  private static final int CAPACITY = 4;
  private static final int SHOR = 5;

  private final UiContext context;
  private final JTabbedPane tabs;
  private final Runnable idle;
  private final HomeScreen home;
  private @Nullable SetupScreen setup;
  private @Nullable RunScreen run;
  private @Nullable GraphScreen graph;
  private @Nullable CapacityScreen capacity;
  private @Nullable ShorScreen shor;

  /** {@code idle} is called whenever a run's last process has gone. */
  Screens(UiContext context, JTabbedPane tabs, Runnable idle) {
    this.context = context;
    this.tabs = tabs;
    this.idle = idle;
    TITLES.forEach(title -> tabs.addTab(title, new JPanel(new BorderLayout())));
    home = place(HOME, new HomeScreen(context, this));
    tabs.addChangeListener(event -> showSelected());
  }

  /** Builds or refreshes the screen in front. */
  void showSelected() {
    switch (tabs.getSelectedIndex()) {
      case SETUP -> setup();
      case RUN -> run();
      case RESULTS -> graph();
      case CAPACITY -> showCapacity();
      case SHOR -> showShor();
      default -> home.refresh();
    }
  }

  @Override
  public void showSetup(SelectionScope scope) {
    setup().choose(scope);
  }

  @Override
  public void start(Request request, Path parent) {
    run().start(request, parent);
  }

  @Override
  public void resume(Path folder) {
    run().resume(folder);
  }

  boolean running() {
    return context.running();
  }

  void stop() {
    if (running()) {
      run().stop();
    }
  }

  /** Starts what is set up, if that is in front; otherwise shows it first. */
  void pressStart() {
    boolean inFront = tabs.getSelectedIndex() == SETUP;
    SetupScreen screen = setup();
    if (inFront) {
      screen.pressStart();
    }
  }

  /** Stays on the screen in front. */
  void focusSearch() {
    if (!SearchField.focusNextIn(tabs.getSelectedComponent())) {
      context.status().accept("There is nothing to search on this screen.");
    }
  }

  /** Those of the screen in front, or else of the results. */
  Exports exports() {
    if (tabs.getSelectedIndex() == CAPACITY && capacity != null) {
      return capacity.exports();
    }
    return tabs.getSelectedIndex() == SHOR && shor != null ? shor.exports() : graph().exports();
  }

  void themeChanged() {
    if (graph != null) {
      graph.redraw();
    }
    if (capacity != null) {
      capacity.refresh();
    }
    if (shor != null) {
      shor.redraw();
    }
  }

  @Override
  public void showCapacity() {
    if (capacity == null) {
      capacity = place(CAPACITY, new CapacityScreen(context, this));
    } else if (!running()) {
      capacity.refresh();
    }
    tabs.setSelectedIndex(CAPACITY);
  }

  @Override
  public void showShor() {
    if (shor == null) {
      shor = place(SHOR, new ShorScreen(context));
    }
    tabs.setSelectedIndex(SHOR);
  }

  /** Brings the results to the front. */
  GraphScreen graph() {
    if (graph == null) {
      graph = place(RESULTS, new GraphScreen(context, this));
    }
    tabs.setSelectedIndex(RESULTS);
    return graph;
  }

  @Override
  public void busy(boolean running) {
    tabs.setTitleAt(RUN, running ? "Running…" : TITLES.get(RUN));
    if (setup != null) {
      setup.preview();
    }
    if (running && shor != null) {
      // It would disturb the times.
      shor.stop();
    }
    if (!running) {
      if (tabs.getSelectedIndex() != HOME) {
        home.refresh();
      }
      showSelected();
      idle.run();
    }
  }

  /** A user who has gone to another screen is left there. */
  @Override
  public void completed(Path folder) {
    if (capacity != null && capacity.continuesAfter(folder)) {
      if (!running() && tabs.getSelectedIndex() == RUN) {
        showCapacity();
      }
    } else if (tabs.getSelectedIndex() == RUN) {
      showResults(folder);
    }
  }

  @Override
  public void showResults() {
    graph().showChart();
  }

  @Override
  public void showReference(ReferenceRun reference) {
    graph().addReference(reference);
  }

  @Override
  public void showResults(Path folder) {
    graph().showAlone(folder);
  }

  @Override
  public void showSetup() {
    setup();
  }

  @Override
  public void showRun() {
    run();
  }

  private SetupScreen setup() {
    if (setup == null) {
      setup = place(SETUP, new SetupScreen(context, this));
    }
    tabs.setSelectedIndex(SETUP);
    return setup;
  }

  private RunScreen run() {
    if (run == null) {
      run = place(RUN, new RunScreen(context, this));
    }
    tabs.setSelectedIndex(RUN);
    return run;
  }

  private <C extends JComponent> C place(int index, C screen) {
    JPanel holder = (JPanel) tabs.getComponentAt(index);
    // The set-up scrolls by itself, above its Start button, and a run shrinks below its Stop.
    holder.add(
        index == SETUP || index == RUN
            ? screen
            : Widgets.atLeast(screen, LEAST_WIDTH, LEAST_HEIGHT));
    holder.revalidate();
    return screen;
  }
}

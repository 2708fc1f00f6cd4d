package dev.pqbench.ui.results;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.FlameGraph;
import dev.pqbench.report.comparison.Explanation;
import dev.pqbench.report.profile.MethodTables;
import dev.pqbench.report.profile.ProfileTables;
import dev.pqbench.report.table.Table;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.StackFrame;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.Placeholder;
import dev.pqbench.ui.kit.SearchField;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.ChartView;
import dev.pqbench.ui.view.Shown;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;

/** Where a case spends its time and allocates, alone or beside another. */
final class ProfileTab extends Tab {
  private enum View {
    WHAT_CHANGED,
    HOT_METHODS,
    FLAME_GRAPH,
    ALLOCATION
  }

  private record Page(
      ChosenProfiles cases, View view, String sought, ProfileTables.Listing methods) {
    boolean ofAllocation() {
      return view == View.ALLOCATION;
    }

    String inWords() {
      if (view != View.WHAT_CHANGED) {
        return cases.inWords(ofAllocation());
      }
      Explanation why = cases.explanation();
      return why != null
          ? why.inWords()
          : "No change is shown here, so these are the hot methods. Choose one case in two builds, variants or runs that differ.";
    }

    boolean hasSamples() {
      return cases.profiles().stream()
          .anyMatch(one -> MethodTables.hasSamples(one, ofAllocation()));
    }
  }

  private final DropDown<String> first =
      new DropDown<>("Profiled case", List.of(""), "", name -> name, name -> choose(name, null));
  private final DropDown<String> second =
      new DropDown<>(
          "Beside",
          List.of(ChosenProfiles.ALONE),
          ChosenProfiles.ALONE,
          name -> name,
          name -> choose(first.value(), name));
  private final SegmentedButtons<View> view =
      new SegmentedButtons<>(
          List.of(View.values()), View.HOT_METHODS, Widgets::title, this::choose);
  private final JTextArea lead = Widgets.named(Widgets.prose("", "plain"), "Profile");
  private final JTextArea notes = Widgets.prose("", "note");
  private final Grid<Integer> grid = new Grid<>("Methods", null);
  private final SearchField search =
      new SearchField("Search the methods", "Method, class or package", grid, this::refresh);
  private final CallersPanel callers = new CallersPanel(this::showInGraph);
  private final ChartView flames = new ChartView();
  private final JScrollPane gridPane = Widgets.scroll(grid);
  private final JScrollPane flamesPane = flames.inPane();
  private final Placeholder unsampled =
      new Placeholder(
          "No samples of this were taken",
          "Under Set up, tick the async or jfr profiler, and run again.");

  /** The recordings that have been looked at since the results last changed. */
  private final Map<Path, Profile> read = new ConcurrentHashMap<>();

  private ShownResults results = ShownResults.EMPTY;
  private @Nullable Page page;

  /** Null until the user picks one. */
  private @Nullable View chosenView;

  private @Nullable String firstName;
  private @Nullable String secondName;

  /** Null from a change of the results or the names until the page has followed it. */
  private @Nullable ChosenProfiles settled;

  ProfileTab(UiContext context) {
    super(context);
    grid.limitColumns(290);
    grid.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    grid.getSelectionModel().addListSelectionListener(event -> showCallers());
    grid.onOpen(row -> showInGraph(Objects.requireNonNull(page).methods().methods().get(row)));
    JPanel cases = Widgets.panel("insets 0, fillx", "[grow, fill, sg][][grow, fill, sg]", "");
    cases.add(first, "w 0:100");
    cases.add(Widgets.label("beside", "muted"));
    cases.add(second, "w 0:100");
    add(cases, "wmin 0");
    JPanel bar = Widgets.panel("insets 0, fillx", "[]12[grow, fill]", "");
    bar.add(view);
    bar.add(search, "w 0:100, growy");
    add(bar, "wmin 0");
    JPanel content = Widgets.panel("insets 0, fillx, wrap", "[grow, fill]", "");
    content.add(lead, "w 0:100");
    List.of(gridPane, flamesPane, unsampled)
        .forEach(part -> content.add(part, "grow, pushy, w 0:100, h 0:100"));
    content.add(callers, "w 0:100, h 60:140:36%");
    content.add(notes, "w 0:100");
    addContent(content);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // comparing the rows could take seconds
  void show(ShownResults other) {
    if (other != results) {
      read.clear();
    }
    results = other;
    settled = null;
    refresh();
  }

  @Override
  Shown shown(Supplier<ShownResults> later) {
    Supplier<Page> wanted = wanted(later, null);
    Supplier<Table> table = () -> wanted.get().methods().table();
    FlameGraph zoomed =
        !isBehind() && flamesPane.isShowing() && flames.figure() instanceof FlameGraph graph
            ? graph
            : null;
    Shown methods = Shown.table("profile", table, table);
    return zoomed == null
        ? methods.withFigure(() -> wanted.get().cases().graph(Theme.LIGHT))
        : Shown.figure("flame-graph", () -> zoomed.in(Theme.LIGHT)).withTablesOf(methods);
  }

  private void choose(String one, @Nullable String other) {
    firstName = one;
    secondName = other;
    settled = null;
    refresh();
  }

  private void choose(View other) {
    chosenView = other;
    refresh();
  }

  /**
   * Reads the controls now, and the recordings on the thread that calls the supplier.
   *
   * @param known the cases, if they need not be chosen again
   */
  private Supplier<Page> wanted(Supplier<ShownResults> shown, @Nullable ChosenProfiles known) {
    String one = firstName;
    String other = secondName;
    View chosen = chosenView;
    String sought = search.getText();
    return () -> {
      ChosenProfiles cases =
          known != null ? known : ChosenProfiles.of(shown.get(), one, other, read);
      View open =
          chosen == null
              ? (cases.explanation() == null ? View.HOT_METHODS : View.WHAT_CHANGED)
              : chosen;
      return new Page(
          cases,
          open,
          sought,
          open == View.WHAT_CHANGED && cases.explanation() != null
              ? cases.changed(sought)
              : cases.methods(open == View.ALLOCATION, sought));
    };
  }

  private void refresh() {
    ShownResults now = results;
    compute(wanted(() -> now, settled), this::present);
  }

  private void present(Page other) {
    ChosenProfiles cases = other.cases();
    boolean sameCases = page != null && page.cases().profiles().equals(cases.profiles());
    // The answer to a search's last key may come after the user has picked a method.
    Optional<StackFrame> picked = selectedMethod();
    grid.clearSelection();
    page = other;
    settled = cases;
    first.offer(cases.names(), cases.chosen().get(0).name());
    second.offer(
        Stream.concat(Stream.of(ChosenProfiles.ALONE), cases.names().stream()).toList(),
        cases.chosen().size() > 1 ? cases.chosen().get(1).name() : ChosenProfiles.ALONE);
    if (chosenView == null) {
      view.select(other.view());
    }
    lead.setText(other.inWords());
    unsampled.setVisible(!other.hasSamples());
    flamesPane.setVisible(other.hasSamples() && other.view() == View.FLAME_GRAPH);
    gridPane.setVisible(other.hasSamples() && other.view() != View.FLAME_GRAPH);
    if (sameCases && flames.figure() instanceof FlameGraph zoomed) {
      flames.show(zoomed.in(Themes.theme()).seeking(other.sought()));
    } else if (!cases.recorded().isEmpty()) {
      flames.showAfresh(cases.graph(Themes.theme()).seeking(other.sought()));
    }
    Table table = other.methods().table();
    grid.show(table.columns(), table.positions());
    picked.map(other.methods().methods()::indexOf).ifPresent(grid::select);
    notes.setText(other.hasSamples() ? remark(other) : "");
    showCallers();
  }

  private static String remark(Page shown) {
    Table table = shown.methods().table();
    if (table.size() == 0 && !shown.sought().isBlank()) {
      return "No method matches the search.";
    }
    return shown.view() == View.FLAME_GRAPH
        ? "Click a call to zoom both graphs to it, and a caller to zoom out."
        : table.notes().get(table.notes().size() - 1) + " Select a method for its callers.";
  }

  private void showCallers() {
    Page shown = page;
    Optional<StackFrame> method = selectedMethod().filter(unused -> gridPane.isVisible());
    callers.setVisible(method.isPresent());
    if (shown != null && method.isPresent()) {
      callers.show(shown.cases().profiles(), shown.ofAllocation(), method.get());
    }
    revalidate();
  }

  private Optional<StackFrame> selectedMethod() {
    Page shown = page;
    return shown == null ? Optional.empty() : grid.selected().map(shown.methods().methods()::get);
  }

  private void showInGraph(StackFrame method) {
    if (flames.figure() instanceof FlameGraph graph) {
      flames.showAfresh(graph.zoomedTo(method));
      view.choose(View.FLAME_GRAPH);
    }
  }
}

package dev.pqbench.ui.results;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.FlameGraph;
import dev.pqbench.common.BadInputException;
import dev.pqbench.report.profile.ProfileTables;
import dev.pqbench.report.table.Table;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.ProfiledCase;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.ChartView;
import dev.pqbench.ui.view.Shown;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** Where a case spends its time and allocates, alone or beside another. */
final class ProfileTab extends Tab {
  private static final int MOST_LINES = 200;
  private static final String ALONE = "No other case";

  private enum View {
    HOT_METHODS,
    FLAME_GRAPH,
    ALLOCATION
  }

  /** The names of the cases that the user chose; null for the defaults. */
  private record Choice(@Nullable String first, @Nullable String second, View view) {}

  /**
   * {@code cases} are those of the chosen ones that have a recording, and {@code profiles} are
   * theirs.
   */
  private record Content(
      List<String> names,
      List<String> chosen,
      List<String> sentences,
      List<ProfiledCase> cases,
      List<Profile> profiles) {
    Table table(View view) {
      return view == View.ALLOCATION
          ? ProfileTables.allocationSites(cases, profiles, MOST_LINES)
          : ProfileTables.hotMethods(cases, profiles, MOST_LINES);
    }

    FlameGraph graph(Theme theme) {
      return new FlameGraph(
          IntStream.range(0, cases.size())
              .mapToObj(i -> FlameGraph.Side.of(cases.get(i).name(), profiles.get(i)))
              .toList(),
          theme);
    }
  }

  private record Page(Content content, Table table, FlameGraph graph) {}

  private final DropDown<String> first =
      new DropDown<>("Profiled case", List.of(""), "", name -> name, name -> choose(name, null));
  private final DropDown<String> second =
      new DropDown<>(
          "Beside", List.of(ALONE), ALONE, name -> name, name -> choose(first.value(), name));
  private final SegmentedButtons<View> view =
      new SegmentedButtons<>(
          List.of(View.values()), View.HOT_METHODS, Widgets::title, one -> refresh());
  private final JTextArea lead = Widgets.named(Widgets.prose("", "plain"), "Profile");
  private final JTextArea notes = Widgets.prose("", "note");
  private final Grid<Integer> grid = new Grid<>("Methods", null);
  private final ChartView flames = new ChartView();
  private final JScrollPane gridPane = Widgets.scroll(grid);
  private final JScrollPane flamesPane = flames.inPane();

  /** The recordings that have been looked at since the results last changed. */
  private final Map<Path, Profile> read = new ConcurrentHashMap<>();

  private ShownResults results = ShownResults.EMPTY;
  private boolean upToDate;
  private @Nullable String firstName;
  private @Nullable String secondName;

  ProfileTab() {
    grid.limitColumns(290);
    JPanel cases = Widgets.panel("insets 0, fillx", "[grow, fill, sg][][grow, fill, sg]", "");
    cases.add(first, "w 0:100");
    cases.add(Widgets.label("beside", "muted"));
    cases.add(second, "w 0:100");
    add(cases, "wmin 0");
    add(view, "growx 0");
    JPanel content = Widgets.panel("insets 0, fillx, wrap", "[grow, fill]", "");
    content.add(lead, "w 0:100");
    content.add(gridPane, "grow, pushy, w 0:100, h 0:100");
    content.add(flamesPane, "grow, pushy, w 0:100, h 0:100");
    content.add(notes, "w 0:100");
    addContent(content);
  }

  @Override
  void show(ShownResults other) {
    results = other;
    read.clear();
    refresh();
  }

  @Override
  Shown shown(Supplier<ShownResults> later) {
    Choice choice = choice();
    Supplier<Table> table = () -> content(later.get(), choice).table(choice.view());
    if (choice.view() == View.FLAME_GRAPH
        && upToDate
        && flames.figure() instanceof FlameGraph zoomed) {
      return Shown.figure("flame-graph", () -> new FlameGraph(zoomed.sides(), Theme.LIGHT))
          .withData(table);
    }
    return Shown.table("profile", table, table)
        .withFigure(() -> content(later.get(), choice).graph(Theme.LIGHT));
  }

  private void choose(String one, @Nullable String other) {
    firstName = one;
    secondName = other;
    refresh();
  }

  private Choice choice() {
    return new Choice(firstName, secondName, view.value());
  }

  private void refresh() {
    upToDate = false;
    ShownResults now = results;
    Choice choice = choice();
    Theme theme = Themes.theme();
    compute(
        () -> {
          Content content = content(now, choice);
          return new Page(
              content, content.table(choice.view()), ChartView.prepainted(content.graph(theme)));
        },
        page -> present(page, choice.view()));
  }

  private void present(Page page, View shown) {
    upToDate = true;
    Content content = page.content();
    first.offer(content.names(), content.chosen().get(0));
    second.offer(
        Stream.concat(Stream.of(ALONE), content.names().stream()).toList(),
        content.chosen().size() > 1 ? content.chosen().get(1) : ALONE);
    lead.setText(String.join("\n", content.sentences()));
    boolean sampled = !content.cases().isEmpty();
    flamesPane.setVisible(sampled && shown == View.FLAME_GRAPH);
    gridPane.setVisible(!flamesPane.isVisible());
    flames.show(page.graph());
    grid.show(page.table().columns(), page.table().positions());
    String remark =
        shown == View.FLAME_GRAPH
            ? "Click a call to zoom to it, and a caller to zoom out."
            : page.table().notes().get(page.table().notes().size() - 1).toString();
    notes.setText(
        !sampled || (shown == View.ALLOCATION && page.table().size() == 0)
            ? "There are no samples of this. To get them, tick the async or jfr profiler under Set up, and run again."
            : remark);
    revalidate();
  }

  private static String sentence(ProfiledCase one, Optional<Profile> forTime) {
    return forTime
        .map(profile -> ProfileTables.timeInWords(one, profile))
        .orElseGet(() -> ProfileTables.memoryInWords(one));
  }

  private Content content(ShownResults results, Choice choice) {
    List<ProfiledCase> all = ProfiledCase.in(results.required());
    if (all.isEmpty()) {
      throw new BadInputException(
          "These results have no profiles. Under Set up, tick the async or jfr profiler before you start a run. Open a profiled run by its folder, not by its results.csv.");
    }
    Function<@Nullable String, Optional<ProfiledCase>> named =
        name -> all.stream().filter(one -> one.name().equals(name)).findFirst();
    ProfiledCase one = named.apply(choice.first()).orElse(all.get(0));
    Optional<ProfiledCase> other =
        ALONE.equals(choice.second())
            ? Optional.empty()
            : named.apply(choice.second()).or(() -> one.rivalAmong(all));
    List<ProfiledCase> chosen = Stream.concat(Stream.of(one), other.stream()).toList();
    List<Optional<Profile>> profiles =
        chosen.stream()
            .map(
                each ->
                    Optional.ofNullable(each.recording())
                        .map(file -> read.computeIfAbsent(file, Profile::read)))
            .toList();
    return new Content(
        all.stream().map(ProfiledCase::name).toList(),
        chosen.stream().map(ProfiledCase::name).toList(),
        IntStream.range(0, chosen.size())
            .mapToObj(
                i ->
                    (chosen.size() > 1 ? (i == 0 ? "A: " : "B: ") : "")
                        + sentence(
                            chosen.get(i),
                            choice.view() == View.ALLOCATION ? Optional.empty() : profiles.get(i)))
            .toList(),
        chosen.stream().filter(each -> each.recording() != null).toList(),
        profiles.stream().flatMap(Optional::stream).toList());
  }
}

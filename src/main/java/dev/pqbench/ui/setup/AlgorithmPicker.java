package dev.pqbench.ui.setup;

import dev.pqbench.app.Settings;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.report.table.Column;
import dev.pqbench.report.table.Tone;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.Search;
import dev.pqbench.ui.kit.SearchField;
import dev.pqbench.ui.kit.Widgets;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** A searchable table of parameter sets, of which one or several are ticked. */
final class AlgorithmPicker extends JPanel {
  /** The family comes last, as the name mostly tells it and a laptop has no room for all. */
  private static final List<Column<Algorithm>> COLUMNS =
      List.of(
          Column.text("Algorithm", Algorithm::name),
          Column.text("Kind", AlgorithmPicker::kind),
          Column.<Algorithm>number(
              "Cat.", Algorithm::nistCategory, category -> String.valueOf((int) category)),
          Column.<Algorithm>text("Standing", set -> set.standing().id())
              .toned(AlgorithmPicker::tone),
          size("Public", RawSizes::publicKey),
          size("Private", RawSizes::privateKey),
          size("Output", RawSizes::output),
          Column.<Algorithm>text("Family", set -> set.family().name()).toned(set -> Tone.ACCENT));

  private static final int MOST_NAMED = 4;

  private enum Era {
    ALL,
    POST_QUANTUM,
    CLASSICAL
  }

  private final Settings settings;
  private final String key;
  private final String title;
  private final boolean several;
  private final Runnable changed;

  /** In the order of ticking: the first is the baseline. */
  private final Set<Algorithm> ticked = new LinkedHashSet<>();

  private final JTextArea heading = Widgets.prose("", "strong");
  private final JTextArea unmatched = Widgets.prose("", "warning");
  private final JTextField search;
  private final DropDown<Era> era;
  private final Grid<Algorithm> grid;
  private Optional<Algorithm> bestMatch = Optional.empty();

  /** With more than one {@code defaults} set, several can be ticked. */
  AlgorithmPicker(
      Settings settings, String key, String title, List<String> defaults, Runnable changed) {
    super(new MigLayout("insets 0, fill", "[grow][][][]", "[][grow][]"));
    this.settings = settings;
    this.key = key;
    this.title = title;
    this.several = defaults.size() > 1;
    this.changed = changed;
    ticked.addAll(known(settings.list(key, defaults)));
    if (ticked.isEmpty() || (!several && ticked.size() > 1)) {
      ticked.clear();
      ticked.addAll(known(defaults));
    }
    grid =
        new Grid<>(
            title,
            new Grid.Ticks<>(
                several ? new JCheckBox() : new JRadioButton(),
                ticked::contains,
                this::toggle,
                true));
    grid.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    grid.onOpen(this::tick);
    search = new SearchField("Search: " + title, "Kyber, HQC, hash", grid, this::filter);
    search.addActionListener(event -> bestMatch.ifPresent(this::tick));
    add(heading, "w 0:100, growx");
    if (several) {
      add(Widgets.button("Clear", this::clear));
    }
    era =
        new DropDown<>(
            "Show: " + title,
            List.of(Era.values()),
            Era.ALL,
            one -> Names.capital(Names.id(one)),
            one -> filter());
    add(era, "cell 2 0, growy");
    add(search, "cell 3 0, w 110:160:160, wrap");
    add(Widgets.scroll(grid), "span, grow");
    add(unmatched, "cell 0 2, span, w 0:100, growx, hidemode 3");
    filter();
    describe();
  }

  /** Fills any table with these columns, and keeps the sets of a family together. */
  static void list(Grid<Algorithm> grid, List<Algorithm> sets) {
    grid.limitColumns(220);
    grid.dropWhenNarrow("Family", "Private", "Kind", "Cat.", "Public");
    grid.show(
        COLUMNS,
        Groups.by(sets, Algorithm::family).values().stream().flatMap(List::stream).toList());
  }

  List<Algorithm> chosen() {
    return List.copyOf(ticked);
  }

  /** Scrolls to what is ticked, once the table has a size. */
  void reveal() {
    EventQueue.invokeLater(
        () ->
            ticked.stream()
                .findFirst()
                .ifPresent(
                    set -> {
                      grid.select(set);
                      Rectangle view = grid.getVisibleRect();
                      view.y = Math.max(0, grid.getSelectedRow() - 2) * grid.getRowHeight();
                      grid.scrollRectToVisible(view);
                    }));
  }

  private void tick(Algorithm set) {
    if (!ticked.contains(set)) {
      toggle(set);
    }
  }

  private void toggle(Algorithm set) {
    if (!several) {
      ticked.clear();
    }
    if (!ticked.remove(set)) {
      ticked.add(set);
    }
    grid.select(set);
    remember();
  }

  private void clear() {
    ticked.clear();
    remember();
  }

  private void remember() {
    settings.putList(key, ticked.stream().map(Algorithm::name).toList());
    describe();
    grid.repaint();
    changed.run();
  }

  private void describe() {
    String names = Names.some(ticked.stream().map(Algorithm::name).toList(), MOST_NAMED);
    heading.setText(title + ": " + (names.isEmpty() ? "none yet" : names));
  }

  private void filter() {
    List<Algorithm> ofEra =
        Catalog.algorithms().stream()
            .filter(
                set ->
                    era.value() == Era.ALL
                        || set.isPostQuantum() == (era.value() == Era.POST_QUANTUM))
            .toList();
    List<Algorithm> found = new Search(search.getText()).rank(ofEra, AlgorithmPicker::details);
    list(grid, found);
    unmatched.setVisible(found.isEmpty());
    if (found.isEmpty()) {
      unmatched.setText(
          "No algorithm matches."
              + Names.suggestion(
                  search.getText(),
                  ofEra.stream()
                      .flatMap(set -> Catalog.namesOf(set).stream())
                      .distinct()
                      .toList()));
    }
    bestMatch = search.getText().isBlank() ? Optional.empty() : found.stream().findFirst();
    bestMatch.ifPresent(grid::select);
  }

  private static String details(Algorithm set) {
    String era = set.family().postQuantum() ? "post-quantum" : "pre-quantum|classical";
    return String.join("|", set.family().name(), kind(set), set.standing().id(), era);
  }

  private static List<Algorithm> known(List<String> names) {
    return names.stream()
        .flatMap(name -> Catalog.algorithms().stream().filter(set -> set.name().equals(name)))
        .toList();
  }

  private static String kind(Algorithm set) {
    return set.primitives().stream()
        .map(
            primitive ->
                switch (primitive) {
                  case KEM, MAC -> primitive.name();
                  case PUBLIC_KEY_CIPHER -> "cipher";
                  case DIGEST -> "hash";
                  default -> Names.id(primitive);
                })
        .limit(2)
        .collect(Collectors.joining(", "));
  }

  private static Tone tone(Algorithm set) {
    return switch (set.standing()) {
      case STANDARDISED -> Tone.GOOD;
      case SUPERSEDED, WITHDRAWN -> Tone.WARNING;
      case WEAKENED, BROKEN -> Tone.BAD;
      default -> Tone.PLAIN;
    };
  }

  private static Column<Algorithm> size(String title, ToIntFunction<RawSizes> bytes) {
    return Column.number(
        title,
        set -> bytes.applyAsInt(set.sizes()) == 0 ? null : bytes.applyAsInt(set.sizes()),
        size -> String.format(Locale.ROOT, "%,.0f", size));
  }
}

package dev.pqbench.ui.results;

import dev.pqbench.app.Series;
import dev.pqbench.report.table.Column;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.awt.Dimension;
import java.awt.datatransfer.StringSelection;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** The open files: ticked to be shown, renamed, found and removed. */
final class SeriesList extends JPanel {
  private final UiContext context;
  private final Runnable changed;
  private final Map<Path, Series> open = new LinkedHashMap<>();
  private final Set<Path> unticked = new HashSet<>();
  private final Grid<Path> grid;
  private final JButton more =
      Widgets.named(Widgets.button("More", this::showMenu), "More for the series");

  SeriesList(UiContext context, Runnable addFiles, Runnable changed) {
    super(new MigLayout("insets 0, fill", "[grow, fill][][]", "[][grow, fill]"));
    this.context = context;
    this.changed = changed;
    grid =
        new Grid<Path>(
                "Series",
                new Grid.Ticks<>(
                    new JCheckBox(), path -> !unticked.contains(path), this::toggle, false))
            .headless();
    grid.onOpen(path -> rename());
    grid.getSelectionModel()
        .addListSelectionListener(event -> more.setEnabled(grid.getSelectedRow() >= 0));
    Widgets.onKey(grid, WHEN_FOCUSED, KeyStroke.getKeyStroke("F2"), this::rename);
    Widgets.onKey(grid, WHEN_FOCUSED, KeyStroke.getKeyStroke("DELETE"), this::remove);
    grid.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            int row = grid.rowAtPoint(event.getPoint());
            if (SwingUtilities.isRightMouseButton(event) && row >= 0) {
              grid.select(grid.rows().get(row));
              menu().show(grid, event.getX(), event.getY());
            }
          }
        });
    add(Widgets.label("Series", "strong"), "wmin 0");
    add(Widgets.smallButton("Add File…", addFiles));
    add(Widgets.styled(more, "small"), "wrap");
    add(Widgets.scroll(grid), "span");
  }

  private void showMenu() {
    menu().show(more, 0, more.getHeight());
  }

  private JPopupMenu menu() {
    JPopupMenu menu = new JPopupMenu();
    menu.add(Widgets.item("Rename…", KeyStroke.getKeyStroke("F2"), this::rename));
    menu.add(Widgets.item("Remove", KeyStroke.getKeyStroke("DELETE"), this::remove));
    menu.add(
        Widgets.item(
            "Open folder",
            null,
            () -> grid.selected().ifPresent(path -> Dialogs.openFolder(this, path))));
    menu.add(Widgets.item("Copy path", null, () -> grid.selected().ifPresent(this::copyPath)));
    return menu;
  }

  private void copyPath(Path path) {
    Dialogs.copy(this, new StringSelection(path.toString()));
    context.status().accept("Copied " + path);
  }

  /** Adds a series as it was when the window closed. */
  void restore(Series series, boolean ticked) {
    if (open.putIfAbsent(series.path(), series.unlike(names())) == null && !ticked) {
      unticked.add(series.path());
    }
    refresh();
    grid.select(series.path());
  }

  boolean isEmpty() {
    return open.isEmpty();
  }

  List<Series> ticked() {
    return open.values().stream().filter(one -> !unticked.contains(one.path())).toList();
  }

  /** A file that is open already is read afresh, and keeps its name. */
  void put(Series series, boolean alone) {
    Series old = open.get(series.path());
    open.put(series.path(), old == null ? series.unlike(names()) : series.named(old.name()));
    if (alone) {
      unticked.addAll(open.keySet());
    }
    unticked.remove(series.path());
    refresh();
    grid.select(series.path());
  }

  private Set<String> names() {
    return open.values().stream().map(Series::name).collect(Collectors.toSet());
  }

  private void toggle(Path path) {
    if (!unticked.remove(path)) {
      unticked.add(path);
    }
    announce();
  }

  private void rename() {
    grid.selected()
        .map(open::get)
        .ifPresent(
            series -> {
              JTextField field = Widgets.named(new JTextField(series.name()), "Name");
              field.selectAll();
              if (!Dialogs.ask(
                  this,
                  "Rename the series",
                  "Its name in charts, tables and reports. The file keeps its own.",
                  "Rename",
                  "Cancel",
                  field)) {
                return;
              }
              String name = field.getText().strip();
              if (!name.equals(series.name()) && names().contains(name)) {
                Dialogs.problem(
                    this,
                    "Cannot rename",
                    "Another series is called " + name + ". Choose another name.");
              } else if (!name.isEmpty()) {
                open.put(series.path(), series.named(name));
                refresh();
                grid.select(series.path());
              }
            });
  }

  private void remove() {
    grid.selected()
        .ifPresent(
            path -> {
              open.remove(path);
              unticked.remove(path);
              refresh();
              open.keySet().stream().findFirst().ifPresent(grid::select);
            });
  }

  private void refresh() {
    Map<Path, Series> now = Map.copyOf(open);
    grid.show(
        List.of(Column.text("Series", path -> Objects.requireNonNull(now.get(path)).name())),
        List.copyOf(open.keySet()));
    grid.setPreferredScrollableViewportSize(
        new Dimension(0, Math.max(2, open.size()) * grid.getRowHeight()));
    revalidate();
    announce();
  }

  private void announce() {
    context.setInputs(this, open.keySet());
    OpenFiles.remember(context.settings(), open.values(), one -> !unticked.contains(one.path()));
    changed.run();
  }
}

package dev.pqbench.charts.data;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Mark;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.common.Groups;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.Dimension;
import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The colour and shape of each row's mark. The hue is its family's in every chart. Families that
 * share a hue differ in shape, and the sides of a comparison, such as two files, in lightness.
 */
public final class RowStyles {
  private static final int MOST_SIDES = 5;
  private static final Set<Dimension> PLACE =
      Set.of(Dimension.PROVIDER, Dimension.JVM, Dimension.MACHINE);

  private final Theme theme;
  private final Map<Color, List<String>> families = new HashMap<>();
  private final Function<ChartRow, String> sideOf;
  private final List<String> sides;
  private final boolean huesAreShared;

  RowStyles(List<ChartRow> rows, ChartLabels labels, ChartOptions options) {
    theme = options.theme();
    Groups.by(rows, this::hue)
        .forEach(
            (hue, same) ->
                families.put(hue, same.stream().map(RowStyles::family).distinct().toList()));
    huesAreShared = families.values().stream().anyMatch(same -> same.size() > 1);
    boolean files = rows.stream().anyMatch(row -> row.file() != rows.get(0).file());
    boolean places = Groups.by(rows, row -> row.row().what()).size() < rows.size();
    sideOf = row -> files ? labels.keyName(row.file()) : places ? row.name(PLACE) : "";
    List<String> all = rows.stream().map(sideOf).distinct().toList();
    // A chart of ratios does not draw the baseline's side.
    int fewest = options.kind() == ChartKind.RATIO ? 3 : 2;
    sides = all.size() < fewest || all.size() > MOST_SIDES || all.contains("") ? List.of() : all;
  }

  public Color colour(ChartRow row) {
    return shade(hue(row), sideOf.apply(row));
  }

  /** Where no families share a hue, shapes tell the sides apart too. */
  public Mark.Symbol symbol(ChartRow row) {
    return Mark.Symbol.number(
        huesAreShared() ? familyPosition(row) : Math.max(0, sides.indexOf(sideOf.apply(row))));
  }

  public Mark dot(ChartRow row, double x, double y) {
    return Mark.dot(colour(row), symbol(row), x, y);
  }

  /** Whether colour alone would confuse two families. */
  public boolean huesAreShared() {
    return huesAreShared;
  }

  /** Whether the legend names the files, providers or JVMs. */
  public boolean showsSides() {
    return !sides.isEmpty();
  }

  /** A key for each side among these rows, and for each family if there are several. */
  public List<Panel.Key> legend(List<ChartRow> rows, boolean dots) {
    List<Panel.Key> keys = new ArrayList<>();
    Map<String, List<ChartRow>> byFamily = Groups.by(rows, RowStyles::family);
    Color ofSides = byFamily.size() == 1 ? hue(rows.get(0)) : theme.muted();
    Set<String> drawn = rows.stream().map(sideOf).collect(Collectors.toSet());
    for (String side : sides.stream().filter(drawn::contains).toList()) {
      Color colour = shade(ofSides, side);
      keys.add(
          dots && !huesAreShared()
              ? new Panel.Key(side, Mark.dot(colour, Mark.Symbol.number(sides.indexOf(side)), 0, 0))
              : Panel.Key.swatch(side, colour));
    }
    if (byFamily.size() > 1) {
      byFamily.forEach(
          (name, own) -> {
            ChartRow any = own.get(0);
            keys.add(
                huesAreShared()
                    ? new Panel.Key(name, Mark.dot(hue(any), symbol(any), 0, 0))
                    : Panel.Key.swatch(name, hue(any)));
          });
    }
    return keys;
  }

  private int familyPosition(ChartRow row) {
    return Math.max(0, families.getOrDefault(hue(row), List.of()).indexOf(family(row)));
  }

  private Color shade(Color hue, String side) {
    return sides.contains(side) ? theme.atPosition(hue, sides.indexOf(side)) : hue;
  }

  private Color hue(ChartRow row) {
    return theme.colourOf(row.algorithm());
  }

  private static String family(ChartRow row) {
    return Catalog.familyName(row.algorithm());
  }
}

package dev.pqbench.charts;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Family;
import dev.pqbench.pqc.catalog.QuantumImpact;
import java.awt.Color;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The colours of a chart: for paper, or for a dark window. */
public enum Theme {
  LIGHT,
  DARK;

  /** Six of Okabe and Ito's colours and three of Paul Tol's muted ones, with a grey and a brown. */
  private static final int[] ON_LIGHT = {
    0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x332288, 0x882255, 0x777777,
    0x8C510A, 0x999933
  };

  /** The same hues, with the dark ones lightened. */
  private static final int[] ON_DARK = {
    0x3D96D4, 0xE8772B, 0x1DB88D, 0xE3A1C6, 0xE69F00, 0x99DDFF, 0x9488E8, 0xC9578F, 0xAAAAAA,
    0xBF9B6B, 0xBBBB55
  };

  /** The colours from this index on are kept for classical public-key schemes, the baselines. */
  private static final int FIRST_CLASSICAL = 7;

  private static final Map<Family, Integer> PLACES = places();

  public Color background() {
    return pick(0xFFFFFF, 0x26282B);
  }

  /** An algorithm's colour: that of its family, whatever else is in the chart. */
  public Color colourOf(String algorithm) {
    return series(
        Catalog.find(algorithm)
            .map(known -> PLACES.get(known.family()))
            .orElseGet(() -> Names.key(algorithm).hashCode()));
  }

  /** A colour of the palette, which repeats. */
  public Color series(int index) {
    int place = Math.floorMod(index, ON_LIGHT.length);
    return pick(ON_LIGHT[place], ON_DARK[place]);
  }

  /**
   * A colour made lighter or darker, so that those at neighbouring positions differ in a grey
   * print.
   */
  public Color atPosition(Color colour, int position) {
    double[] lumas =
        this == LIGHT
            ? new double[] {0.36, 0.78, 0.56, 0.2, 0.66}
            : new double[] {0.5, 0.8, 0.36, 0.65, 0.28};
    double wanted = lumas[position % lumas.length];
    double luma =
        (0.299 * colour.getRed() + 0.587 * colour.getGreen() + 0.114 * colour.getBlue()) / 255;
    int end = wanted > luma ? 255 : 0;
    double share = (wanted - luma) / (end / 255.0 - luma);
    return new Color(
        mix(colour.getRed(), end, share),
        mix(colour.getGreen(), end, share),
        mix(colour.getBlue(), end, share));
  }

  public Color ink() {
    return pick(0x1A1A1A, 0xE8E8E8);
  }

  public Color muted() {
    return pick(0x555555, 0xB0B3B8);
  }

  public Color grid() {
    return pick(0xDFDFDF, 0x44474C);
  }

  public Color stripe() {
    return pick(0xF6F6F6, 0x2D3034);
  }

  public Color warning() {
    return pick(0xB03A00, 0xFFA066);
  }

  /** A colour mixed with the background. It stays opaque, because journals refuse transparency. */
  public Color tint(Color colour, double strength) {
    Color back = background();
    return new Color(
        mix(back.getRed(), colour.getRed(), strength),
        mix(back.getGreen(), colour.getGreen(), strength),
        mix(back.getBlue(), colour.getBlue(), strength));
  }

  private static Map<Family, Integer> places() {
    Map<QuantumImpact, Integer> counts = new EnumMap<>(QuantumImpact.class);
    Map<Family, Integer> places = new HashMap<>();
    for (Family family :
        Catalog.families().stream().sorted(Comparator.comparing(Family::retired)).toList()) {
      int earlier = counts.merge(family.quantum(), 1, Integer::sum) - 1;
      places.put(
          family,
          family.quantum() == QuantumImpact.BROKEN_BY_SHOR
              ? FIRST_CLASSICAL + earlier % (ON_LIGHT.length - FIRST_CLASSICAL)
              : earlier % FIRST_CLASSICAL);
    }
    return places;
  }

  private static int mix(int from, int to, double share) {
    return (int) Math.round(from + (to - from) * share);
  }

  private Color pick(int light, int dark) {
    return new Color(this == LIGHT ? light : dark);
  }
}

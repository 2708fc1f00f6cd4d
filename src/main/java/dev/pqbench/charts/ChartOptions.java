package dev.pqbench.charts;

import org.jspecify.annotations.Nullable;

/**
 * What to draw.
 *
 * @param baseline for {@link ChartKind#RATIO}, as {@code compare} takes it; null for the default
 */
public record ChartOptions(ChartKind kind, Scale scale, @Nullable String baseline, Theme theme) {
  public static final ChartOptions DEFAULT = of(ChartKind.TIME);

  public static ChartOptions of(ChartKind kind) {
    return new ChartOptions(kind, Scale.AUTO, null, Theme.LIGHT);
  }

  public ChartOptions withScale(Scale other) {
    return new ChartOptions(kind, other, baseline, theme);
  }

  public ChartOptions withBaseline(@Nullable String other) {
    return new ChartOptions(kind, scale, other, theme);
  }

  public ChartOptions withTheme(Theme other) {
    return new ChartOptions(kind, scale, baseline, other);
  }
}

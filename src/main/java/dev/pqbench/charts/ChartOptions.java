package dev.pqbench.charts;

import dev.pqbench.studies.forecast.ForecastModel;
import org.jspecify.annotations.Nullable;

/**
 * What to draw.
 *
 * @param baseline for {@link ChartKind#RATIO}, as {@code compare} takes it; null for the default
 * @param model for the charts of a forecast's held-out sizes
 */
public record ChartOptions(
    ChartKind kind, Scale scale, @Nullable String baseline, Theme theme, ForecastModel model) {
  public static final ChartOptions DEFAULT = of(ChartKind.TIME);

  public static ChartOptions of(ChartKind kind) {
    return new ChartOptions(kind, Scale.AUTO, null, Theme.LIGHT, ForecastModel.LINE);
  }

  public ChartOptions withScale(Scale other) {
    return new ChartOptions(kind, other, baseline, theme, model);
  }

  public ChartOptions withBaseline(@Nullable String other) {
    return new ChartOptions(kind, scale, other, theme, model);
  }

  public ChartOptions withTheme(Theme other) {
    return new ChartOptions(kind, scale, baseline, other, model);
  }

  public ChartOptions withModel(ForecastModel other) {
    return new ChartOptions(kind, scale, baseline, theme, other);
  }
}

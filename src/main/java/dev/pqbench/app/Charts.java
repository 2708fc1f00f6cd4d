package dev.pqbench.app;

import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.PrintWidth;
import dev.pqbench.charts.render.Figure;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.results.ResultFile;
import java.awt.AWTError;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Saves charts. */
public final class Charts {
  private Charts() {}

  /** Saves as PNG, SVG or PDF, as the file's name ends. A failure leaves an older file intact. */
  public static void save(Figure figure, Path file) {
    save(figure, file, null);
  }

  /** As above, to print at a width; null for the figure's own size. */
  public static void save(Figure figure, Path file, @Nullable PrintWidth width) {
    AtomicFile.write(file, figure.encode(ImageFormat.of(file), width));
  }

  /**
   * Gives a run's folder its chart of ranked times, if any case has a figure.
   *
   * @return a warning where it cannot be drawn, as on a server without fonts
   */
  static Optional<String> saveWithRun(ResultFile results, Path folder) {
    try {
      if (results.rows().stream().anyMatch(row -> row.outcome().status().hasFigures())) {
        save(
            ChartFactory.of(List.of(results), ChartOptions.DEFAULT),
            folder.resolve("charts/time.png"));
      }
      return Optional.empty();
    } catch (RuntimeException | LinkageError | InternalError | AWTError e) {
      return Optional.of("The figures are saved, but no chart could be drawn: " + e.getMessage());
    }
  }
}

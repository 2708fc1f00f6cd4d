package dev.pqbench.results.profile;

import dev.pqbench.plan.Profiler;
import dev.pqbench.results.GcFigure;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A row of a run that had profilers.
 *
 * @param recording the most detailed one that there is; null where only the gc profiler ran
 */
public record ProfiledCase(String name, Row row, @Nullable Path recording) {
  private static final List<Profiler> MOST_DETAILED_FIRST =
      List.of(Profiler.ASYNC, Profiler.JFR, Profiler.STACK);

  /** Looks for the files, and reads none. */
  public static List<ProfiledCase> in(List<ResultFile> files) {
    List<ProfiledCase> cases = new ArrayList<>();
    for (ResultFile file : files) {
      RowLabeller labeller = RowLabeller.among(file.rows());
      for (Row row : file.rows()) {
        Path recording = recordingOf(file, row).orElse(null);
        if (recording != null || GcFigure.COUNT.of(row) != null) {
          cases.add(
              new ProfiledCase(
                  labeller.name(row) + (files.size() > 1 ? " (" + file.shortName() + ")" : ""),
                  row,
                  recording));
        }
      }
    }
    return cases;
  }

  /** Whether it is this very row, and not an equal one of another file. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isOf(Row other) {
    return row == other;
  }

  /** The most detailed recording of a row. */
  public static Optional<Path> recordingOf(ResultFile file, Row row) {
    return Stream.ofNullable(file.profiles().get(ResultFile.key(row)))
        .flatMap(
            stem ->
                MOST_DETAILED_FIRST.stream()
                    .map(one -> stem.resolveSibling(stem.getFileName() + "-" + one.id() + ".jfr")))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /**
   * The case to set beside this one by default: itself in another build, or else the first other
   * one with its operation.
   */
  public Optional<ProfiledCase> rivalAmong(List<ProfiledCase> cases) {
    return cases.stream()
        .filter(
            other ->
                !other.name.equals(name)
                    && other.row.what().operation().equals(row.what().operation()))
        .min(Comparator.comparing(other -> !other.row.what().equals(row.what())));
  }
}

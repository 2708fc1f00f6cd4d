package dev.pqbench.studies.totals;

import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The totals of some files. A total's baseline is the same total in the first file or, failing
 * that, the first sum of the same operations in its own. Where the two did not take turns, their
 * ratio is corrected for the machine's speed.
 */
public final class TotalResults {
  public static final String EXPLANATION =
      "A corrected ratio is that of two totals that did not take turns, with the machine's drift taken out.";

  private final List<ResultFile> files = new ArrayList<>();
  private final IdentityHashMap<Row, Total> totals = new IdentityHashMap<>();
  private final IdentityHashMap<Row, Ratio> ratios = new IdentityHashMap<>();

  /** A corrected ratio, and the name of the file or algorithm that it is taken against. */
  public record Ratio(double ratio, String baseline) {}

  public TotalResults(List<ResultFile> measured) {
    Map<CaseKey, Total> inFirstFile = new HashMap<>();
    for (ResultFile file : measured) {
      Map<List<Object>, Total> firstOfTask = new HashMap<>();
      List<Row> rows = new ArrayList<>();
      for (Total total : OperationTotals.among(file.rows())) {
        Row row = total.row();
        rows.add(row);
        totals.put(row, total);
        if (total.meanNs() == null) {
          continue;
        }
        Total rival =
            firstOfTask.computeIfAbsent(Dimension.key(row, TotalResults::namesTask), task -> total);
        Optional<Ratio> ratio;
        if (!files.isEmpty() && inFirstFile.containsKey(row.what())) {
          ratio = corrected(total, inFirstFile.get(row.what()), measured.get(0).name());
        } else {
          ratio =
              tookTurns(total, rival)
                  ? Optional.empty()
                  : corrected(total, rival, name(rival, total));
        }
        ratio.ifPresent(one -> ratios.put(row, one));

        if (files.isEmpty()) {
          inFirstFile.putIfAbsent(row.what(), total);
        }
      }
      files.add(new ResultFile(file.name(), rows, file.run(), file.warnings()));
    }
  }

  /** The files, with a row for each total. */
  public List<ResultFile> files() {
    return List.copyOf(files);
  }

  /** The measured rows that a row of {@link #files} adds up. */
  public List<Row> partsOf(Row total) {
    return Objects.requireNonNull(totals.get(total)).parts();
  }

  /** For a row of {@link #files}. */
  public Optional<Ratio> ratioOf(Row total) {
    return Optional.ofNullable(ratios.get(total));
  }

  private static boolean namesTask(Dimension dimension) {
    return dimension != Dimension.ALGORITHM && Dimension.CASE.contains(dimension);
  }

  private static String name(Total baseline, Total beside) {
    return RowLabeller.among(List.of(baseline.row(), beside.row()))
        .differences(baseline.row(), dimension -> dimension != Dimension.VERSION);
  }

  private static boolean tookTurns(Total one, Total other) {
    return one.equals(other)
        || IntStream.range(0, one.parts().size())
            .allMatch(at -> MachineSpeed.tookTurns(one.parts().get(at), other.parts().get(at)));
  }

  /** Each operation is corrected as {@code compare} corrects it. */
  private static Optional<Ratio> corrected(Total total, Total baseline, String name) {
    double own = 0;
    double theirs = 0;
    for (int at = 0; at < total.parts().size(); at++) {
      Row part = total.parts().get(at);
      Row other = baseline.parts().get(at);
      Optional<MachineSpeed> speed = MachineSpeed.commonTo(List.of(part, other));
      if (speed.isEmpty()) {
        return Optional.empty();
      }
      own += speed.get().meanNs(part);
      theirs += speed.get().meanNs(other);
    }
    return Optional.of(new Ratio(own / theirs, name));
  }
}

package dev.pqbench.pqc.totals;

import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.MachineSpeed;
import dev.pqbench.compare.RatioBasis;
import dev.pqbench.compare.RowPair;
import dev.pqbench.compare.SumRatio;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The totals of some files. They are paired as {@code compare} pairs rows: with the first file or,
 * failing that, within their own. Where two did not take all their turns together, their ratio is
 * given without the machine's drift.
 */
public final class TotalResults {
  public static final String EXPLANATION =
      "A corrected ratio is that of two totals that did not take all their turns together, with the machine's drift taken out.";

  private final List<ResultFile> files = new ArrayList<>();
  private final IdentityHashMap<Row, Total> totals = new IdentityHashMap<>();
  private final IdentityHashMap<Row, Ratio> ratios = new IdentityHashMap<>();

  /** A corrected ratio, and the name of the file or algorithm that it is taken against. */
  public record Ratio(double ratio, String baseline) {}

  public TotalResults(List<ResultFile> measured) {
    for (ResultFile file : measured) {
      List<Row> rows = new ArrayList<>();
      for (Total total : OperationTotals.among(file.rows())) {
        Row row = total.row();
        rows.add(row);
        totals.put(row, total);
      }
      files.add(file.with(rows, file.doubts()));
    }
    IdentityHashMap<Row, Comparison> across = new IdentityHashMap<>();
    if (files.size() > 1) {
      pairs(files).forEach(one -> across.put(one.row(), one));
    }
    across.values().forEach(one -> addRatio(one, false));
    files.stream()
        .flatMap(file -> pairs(List.of(file)))
        .filter(one -> !across.containsKey(one.row()))
        .forEach(one -> addRatio(one, true));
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

  /** Only sums of the same operations have parts that correspond. */
  private static Stream<Comparison> pairs(List<ResultFile> totals) {
    return Comparer.compare(totals, CompareOptions.DEFAULT).stream()
        .filter(one -> one.ratio() != null)
        .filter(one -> one.row().what().operation().equals(one.baseline().what().operation()));
  }

  private void addRatio(Comparison pair, boolean inOneFile) {
    List<Row> own = partsOf(pair.row());
    List<Row> theirs = partsOf(pair.baseline());
    List<RowPair> parts =
        IntStream.range(0, own.size())
            .mapToObj(at -> new RowPair(own.get(at), theirs.get(at), inOneFile))
            .toList();
    boolean tookTurns =
        inOneFile
            && parts.stream().allMatch(one -> MachineSpeed.tookTurns(one.row(), one.baseline()));
    SumRatio sum = new SumRatio(parts, 0);
    if (!tookTurns && sum.basis() != RatioBasis.UNPAIRED) {
      ratios.put(pair.row(), new Ratio(sum.ratio(), pair.baselineLabel()));
    }
  }
}

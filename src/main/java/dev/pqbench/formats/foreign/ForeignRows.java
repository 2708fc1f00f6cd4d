package dev.pqbench.formats.foreign;

import dev.pqbench.common.Names;
import dev.pqbench.common.NextStep;
import dev.pqbench.plan.Sizes;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Params;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes rows of other tools' figures. */
public final class ForeignRows {
  private ForeignRows() {}

  /** Other tools do not name the machine, and the other parts may be empty too. */
  public static Environment place(String provider, String version, String jvm) {
    return new Environment(provider, version, jvm, "", null, null);
  }

  /**
   * Of a row that has a figure, with any caveat about its algorithm's name.
   *
   * @param doubt why the row is unsteady; empty if it is not
   */
  public static Outcome outcome(
      CaseKey what, String doubt, String note, @Nullable Integer forks, @Nullable JvmSettings jvm) {
    Status status = doubt.isEmpty() ? Status.OK : Status.UNSTEADY;
    String caveat = ForeignNames.caveat(what.algorithm());
    String notes = Names.join("; ", doubt, note, caveat);
    List<NextStep> steps = caveat.isEmpty() ? List.of() : List.of(NextStep.RENAME);
    return new Outcome("", forks, status, notes, steps, null, null, null, jvm, null);
  }

  /** A row of a time alone, with the catalog's sizes. */
  public static Row measured(
      CaseKey what, Environment where, Timing timing, String doubt, String note) {
    Outcome outcome = outcome(what, doubt, note, null, null);
    Sizes sizes = ForeignNames.sizes(what);
    return new Row(what, where, outcome, timing, Resources.NONE, sizes, List.of(), Map.of());
  }

  /** A row whose figure cannot be right, and so must not reach a chart or a ratio. */
  public static Row withoutFigure(CaseKey what, Environment where, String why) {
    Row row = measured(what, where, Timing.NONE, "", "");
    return row.with(row.outcome().with(Status.FAILED, why, List.of()));
  }

  /** The same figures under another name, with the catalog's sizes if it has that name. */
  public static Row renamed(Row row, CaseKey what, Environment where) {
    Outcome was = row.outcome();
    String caveat = ForeignNames.caveat(row.what().algorithm());
    Outcome outcome =
        caveat.isEmpty() || what.algorithm().equals(row.what().algorithm())
            ? was
            : was.with(
                was.status(),
                was.remarks().stream()
                    .filter(remark -> !remark.equals(caveat))
                    .collect(Collectors.joining("; ")),
                List.of());
    Sizes sizes = ForeignNames.sizes(what);
    return with(row, what, where, outcome, sizes.equals(Sizes.NONE) ? row.sizes() : sizes);
  }

  public static Row withSizes(Row row, Sizes sizes) {
    return with(row, row.what(), row.where(), row.outcome(), sizes);
  }

  private static Row with(Row row, CaseKey what, Environment where, Outcome outcome, Sizes sizes) {
    return new Row(
        what, where, outcome, row.timing(), row.resources(), sizes, row.forks(), row.secondary());
  }

  public static CaseKey withParam(CaseKey what, String name, String value) {
    SortedMap<String, String> params = new TreeMap<>(what.params());
    params.put(name, value);
    return new CaseKey(
        what.algorithm(),
        what.operation(),
        what.payloadBytes(),
        what.threads(),
        what.mode(),
        params);
  }

  /** The key of a mean time without parameters. */
  public static CaseKey key(
      String algorithm, String operation, @Nullable Long payload, int threads) {
    return new CaseKey(
        algorithm, operation, payload, threads, TimingMode.AVERAGE.id(), Params.NONE);
  }
}

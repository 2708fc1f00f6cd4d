package dev.pqbench.formats.foreign;

import dev.pqbench.common.Names;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.plan.Sizes;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Params;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Makes rows of other tools' figures. */
public final class ForeignRows {
  private ForeignRows() {}

  /**
   * What a tool says of one case.
   *
   * @param doubt why the row is unsteady; empty if it is not
   */
  public record Reported(
      Timing timing,
      Resources resources,
      String doubt,
      String note,
      List<ForkResult> forks,
      Map<String, SecondaryMetric> secondary) {
    public Reported(
        Timing timing, String doubt, String note, Map<String, SecondaryMetric> secondary) {
      this(timing, Resources.NONE, doubt, note, List.of(), secondary);
    }
  }

  /** A row with the catalog's sizes, and any caveat about its algorithm's name. */
  public static Row measured(
      CaseKey what, Environment where, Reported reported, RowCollector found) {
    String note =
        Names.join("; ", reported.doubt(), reported.note(), ForeignNames.caveat(what.algorithm()));
    Integer forks = reported.forks().isEmpty() ? null : reported.forks().size();
    Status status = reported.doubt().isEmpty() ? Status.OK : Status.UNSTEADY;
    return new Row(
        what,
        where,
        found.share(new Outcome("", forks, status, note)),
        reported.timing(),
        reported.resources(),
        found.share(ForeignNames.sizes(what)),
        reported.forks(),
        reported.secondary());
  }

  /** A row whose figure cannot be right, and so must not reach a chart or a ratio. */
  public static Row withoutFigure(CaseKey what, Environment where, String why) {
    return new Row(
        what,
        where,
        new Outcome("", null, Status.FAILED, why),
        Timing.NONE,
        Resources.NONE,
        ForeignNames.sizes(what),
        List.of(),
        Map.of());
  }

  /** The same figures under another name, with the catalog's sizes if it has that name. */
  public static Row renamed(Row row, CaseKey what, Environment where) {
    Outcome was = row.outcome();
    String caveat = ForeignNames.caveat(row.what().algorithm());
    Outcome outcome =
        caveat.isEmpty() || what.algorithm().equals(row.what().algorithm())
            ? was
            : was.with(was.status(), was.note().replace("; " + caveat, "").replace(caveat, ""));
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

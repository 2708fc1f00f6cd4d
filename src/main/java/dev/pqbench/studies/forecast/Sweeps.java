package dev.pqbench.studies.forecast;

import dev.pqbench.common.HomeFolder;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.CatalogGlossary;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.Status;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Groups rows into sweeps. */
final class Sweeps {

  private static final int MOST_ROWS = 10_000;

  /**
   * Rows of several files join only where they are known to have been measured alike.
   *
   * @param unknownMachineFile the name of a file that does not say what machine it is from, else
   *     empty
   */
  private record Key(
      CaseKey what,
      Environment where,
      List<String> jvmArgs,
      boolean smoke,
      String unknownMachineFile) {}

  private record Found(List<ResultFile> files, List<Row> rows) {}

  /** What can tell sweeps apart and is no {@link Dimension} of their rows. */
  private static final List<Function<Key, String>> RUN_SETTINGS =
      List.of(
          key -> HomeFolder.hide(String.join(" ", key.jvmArgs())),
          key -> key.smoke() ? Effort.SMOKE.id() : "",
          Key::unknownMachineFile);

  private Sweeps() {}

  static List<Sweep> in(List<ResultFile> files) {
    long cases = ResultFile.rowsOf(files).filter(Sweeps::isSized).count();
    if (cases > MOST_ROWS) {
      throw Forecaster.tooMany("cases", MOST_ROWS, cases);
    }
    Map<Key, Found> found = new LinkedHashMap<>();
    for (ResultFile file : files) {
      for (Row row : file.rows().stream().filter(Sweeps::isSized).toList()) {
        Found sweep =
            found.computeIfAbsent(
                key(file, row), key -> new Found(new ArrayList<>(), new ArrayList<>()));
        if (sweep.files().stream().noneMatch(known -> known.name().equals(file.name()))) {
          sweep.files().add(file);
        }
        sweep.rows().add(row);
      }
    }
    RowLabeller labeller =
        RowLabeller.forCurves(found.values().stream().map(one -> one.rows().get(0)).toList());
    Set<Dimension> named =
        Dimension.allBut(Dimension.ALGORITHM, Dimension.OPERATION, Dimension.PAYLOAD);
    List<Function<Key, String>> varying =
        RUN_SETTINGS.stream()
            .filter(setting -> found.keySet().stream().map(setting).distinct().count() > 1)
            .toList();
    List<Sweep> sweeps = new ArrayList<>();
    found.forEach(
        (key, one) -> {
          List<String> words =
              new ArrayList<>(List.of(labeller.name(one.rows().get(0), named::contains)));
          varying.forEach(setting -> words.add(setting.apply(key)));
          words.removeIf(String::isEmpty);
          sweeps.add(
              new Sweep(
                  key.what(), key.where(), String.join(", ", words), one.files(), one.rows()));
        });
    return sweeps;
  }

  static Request.Platforms platforms(ResultFile file) {
    RunInfo run = file.run();
    return run == null ? Request.Platforms.DEFAULT : run.plan().request().platforms();
  }

  /** RSA encrypts one block whatever the payload, and cannot take a larger one at all. */
  private static boolean isSized(Row row) {
    Long payload = row.what().payloadBytes();
    boolean oneBlock =
        CatalogGlossary.isOf(
            Primitive.PUBLIC_KEY_CIPHER, row.what().algorithm(), row.what().operation());
    return payload != null
        && payload >= 0
        && !oneBlock
        && row.outcome().status() != Status.UNSUPPORTED;
  }

  private static Key key(ResultFile file, Row row) {
    CaseKey what = row.what();
    SortedMap<String, String> params = new TreeMap<>(what.params());
    params.remove(Case.FILE);
    return new Key(
        new CaseKey(what.algorithm(), what.operation(), null, what.threads(), what.mode(), params),
        row.where(),
        platforms(file).jvmArgs(),
        row.fromSmokeRun(),
        row.where().machine().isEmpty() ? file.name() : "");
  }
}

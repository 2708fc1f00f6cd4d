package dev.pqbench.testing;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Check;
import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Sizes;
import dev.pqbench.plan.Suite;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.plan.TurnGroup;
import dev.pqbench.pqc.CatalogCase;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CallTime;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.Outcome;
import dev.pqbench.results.Params;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import dev.pqbench.results.Timing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A small saved run with made-up figures, for tests of reading and writing. */
public final class SampleRun {
  public static final Environment WHERE =
      new Environment("bc", "1.87", "Temurin 17.0.15+6", "Test CPU", null, null);

  private SampleRun() {}

  /** Five finished rows (one failed, one unsteady, one sampled), and one unfinished. */
  public static SavedRun create() {
    SavedRun finished =
        of(
            List.of(
                row("ML-KEM-768", Operation.KEYGEN, null, "average", Status.OK, "", 61_234.5678),
                row(
                    "ML-KEM-768",
                    Operation.ENCAPSULATE,
                    null,
                    "average",
                    Status.UNSTEADY,
                    "still speeding up, by 6%",
                    80_000.25),
                row("ML-DSA-65", Operation.SIGN, 1024L, "sample", Status.OK, "", 1.25e7),
                row("AES-256-GCM", Operation.ENCRYPT, 4096L, "average", Status.OK, "", 812.125),
                row(
                    "HQC-1",
                    Operation.DECODE_PUBLIC,
                    null,
                    "average",
                    Status.FAILED,
                    "threw \"boom\"; twice",
                    0),
                row("X25519", Operation.KEYGEN, null, "average", Status.OK, "", 50_000)));
    List<SavedRun.Progress> cases = new ArrayList<>(finished.cases());
    cases.set(5, new SavedRun.Progress(5, false, cases.get(5).row(), null, null, null));
    return new SavedRun(finished.info(), cases);
  }

  /** A finished run of these rows, whose plan has paths inside the home folder. */
  public static SavedRun of(List<Row> rows) {
    String jdk = System.getProperty("user.home") + "/jdks/17";
    Request request =
        CatalogSuite.request()
            .names(List.of("ML-KEM-768"))
            .platforms(
                new Request.Platforms(
                    List.of("bc", "a.B=" + jdk + "/p.jar"),
                    List.of(jdk),
                    List.of("-Dlog=" + jdk),
                    List.of()))
            .forks(2)
            .warmup(new IterationSpec(3, 1000))
            .profilers(List.of(Profiler.GC))
            .seed(42)
            .build();
    Plan plan =
        new Plan(
            request,
            rows.stream().map(row -> planned(row, jdk)).toList(),
            new TreeMap<>(),
            List.of(new TurnGroup(0, List.of(0))),
            2,
            null,
            List.of());
    RunInfo info =
        new RunInfo(
            "0.1.0",
            "2026-01-01T00:00:00Z",
            "pqbench run ML-KEM-768",
            plan,
            new RunInfo.Machine("Test CPU", 2, 1L << 32, "Linux", ""),
            List.of(new RunInfo.Jvm(WHERE.jvm(), "OpenJDK 64-Bit Server VM", List.of("-Xmx1g"))),
            List.of(new RunInfo.ProviderBuild("bc", "1.87", Map.of("bcprov.jar", "00"))),
            List.of(
                new Check(
                    "ML-KEM-768", "bc", WHERE.jvm(), "secrets agree", CheckStatus.PASSED, "")),
            null);
    return new SavedRun(
        info,
        IntStream.range(0, rows.size())
            .mapToObj(i -> new SavedRun.Progress(i, true, rows.get(i), null, null, null))
            .toList());
  }

  private static Case planned(Row row, String jdk) {
    CaseKey what = row.what();
    Suite suite = new CatalogSuite();
    return new Case(
        suite,
        suite
            .benchmark(what.algorithm(), what.operation())
            .orElse(JmhBenchmark.plain(what.algorithm() + "." + what.operation())),
        what.algorithm(),
        what.operation(),
        what.payloadBytes() == null ? null : Math.toIntExact(what.payloadBytes()),
        what.threads(),
        TimingMode.AVERAGE,
        what.params(),
        row.where().provider(),
        new JvmChoice(jdk, ""),
        null);
  }

  public static Row row(
      String algorithm,
      Operation operation,
      @Nullable Long payload,
      String mode,
      Status status,
      String note,
      double ns) {
    CaseKey what = new CaseKey(algorithm, operation.id(), payload, 1, mode, Params.NONE);
    Sizes sizes =
        CatalogCase.sizes(Catalog.get(algorithm), operation, payload == null ? 0 : payload);
    if (!status.hasFigures()) {
      return new Row(
          what,
          WHERE,
          new Outcome("standard", null, status, note, List.of(), null, null, null, null, null),
          Timing.NONE,
          Resources.NONE,
          sizes,
          List.of(),
          Map.of());
    }
    boolean sampled = mode.equals("sample");
    Resources used = new Resources(20_480.5, ns, 9000L, 90_000_000L);
    List<ForkResult> forks = new ArrayList<>();
    for (int round = 0; round < 2; round++) {
      double mean = ns * (0.99 + 0.02 * round);
      forks.add(
          new ForkResult(
              0,
              round,
              List.of(new Iteration(0, 10, 2 * mean)),
              List.of(new Iteration(0, 100, mean - 1), new Iteration(1, 100, mean + 1)),
              sampled
                  ? List.of(new CallTime(mean - 1, 100), new CallTime(mean + 1, 100))
                  : List.of(),
              used,
              true,
              null,
              null,
              null,
              null));
    }
    Timing.SingleCalls calls =
        sampled
            ? new Timing.SingleCalls(ns, ns * 1.01, ns * 0.98, ns * 1.02, ns * 0.01)
            : Timing.SingleCalls.NONE;
    return new Row(
        what,
        WHERE,
        new Outcome("standard", 2, status, note, List.of(), null, null, null, null, null),
        Timing.of(ns, 1e9 / ns, calls).withInterval(ns * 0.97, ns * 1.03, 0.95),
        used,
        sizes,
        forks,
        Map.of());
  }
}

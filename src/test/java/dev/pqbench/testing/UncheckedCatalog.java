package dev.pqbench.testing;

import dev.pqbench.app.Runs;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.CaseTraits;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Suite;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.RoundRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The catalog's cases, prepared without a checker. On simulated rounds, a run of it starts no JVM.
 */
public record UncheckedCatalog() implements Suite {
  private static final Suite CATALOG = new CatalogSuite();

  /** What these options of {@code run} ask for, of this suite. */
  public static Request request(String options) {
    Request asked = Plans.of(options).request();
    return new Request(
        new UncheckedCatalog(),
        asked.subjects(),
        asked.platforms(),
        asked.protocol(),
        asked.profilers(),
        asked.artifacts(),
        asked.machine(),
        asked.seed(),
        asked.shard(),
        asked.label());
  }

  /** Makes a run in the folder. Resuming it starts no checker either. */
  public static SavedRun run(RoundRunner rounds, Path folder, String options) {
    Runs.start(request(options), folder, folder).execute(rounds, event -> {});
    return RunFiles.read(folder);
  }

  @Override
  public String name() {
    return "unchecked";
  }

  @Override
  public Listing list(Request request) {
    Listing listed = CATALOG.list(request);
    return new Listing(listed.cases().stream().map(this::adopt).toList(), listed.notes());
  }

  @Override
  public List<Function<Case, Object>> baselineKeys(List<Case> cases) {
    return CATALOG.baselineKeys(cases);
  }

  @Override
  public JvmSpec jvm(Case timed, CaseJvms jvms) {
    return CATALOG.jvm(timed, jvms);
  }

  @Override
  public CaseTraits traits(Case timed) {
    return CATALOG.traits(timed);
  }

  @Override
  public Optional<JmhBenchmark> benchmark(String subject, String operation) {
    return CATALOG.benchmark(subject, operation);
  }

  private Case adopt(Case one) {
    return new Case(
        this,
        one.benchmark(),
        one.subject(),
        one.operation(),
        one.payloadBytes(),
        one.threads(),
        one.mode(),
        one.params(),
        one.build(),
        one.jvm(),
        one.payloadFile());
  }
}

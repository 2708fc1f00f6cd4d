package dev.pqbench.pqc;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.Glossary;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.Preparation;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.RequestBuilder;
import dev.pqbench.plan.Suite;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.Selection;
import dev.pqbench.pqc.check.CaseChecks;
import dev.pqbench.pqc.check.ProviderJvms;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** pqbench's own benchmarks of the catalog's algorithms. A case's build is its provider. */
public record CatalogSuite() implements Suite {
  private static final double CHECK_MILLIS = 500;
  private static final double POOL_MILLIS = 1000;

  public static RequestBuilder request() {
    return Request.of(new CatalogSuite());
  }

  /** The algorithms that a request names. */
  public static Selection selection(Request.Subjects subjects) {
    if (subjects.all() == !subjects.names().isEmpty()) {
      throw new BadInputException(
          subjects.all()
              ? Message.of("name algorithms or give %s, not both", Option.ALL)
              : Message.of(
                  "name an algorithm, such as ML-KEM-768, or give %s; %s shows every name",
                  Option.ALL, Command.LIST));
    }
    return subjects.all()
        ? Catalog.all(subjects.everySet())
        : Catalog.select(subjects.names(), subjects.everySet());
  }

  @Override
  public String name() {
    return "catalog";
  }

  @Override
  public Listing list(Request request) {
    return new CaseExpander(request).expand();
  }

  /**
   * A user's build meets the same case on the first provider. Otherwise a case meets the first
   * algorithm with its operation, or else its own first payload, or else its first threads.
   */
  @Override
  public List<Function<Case, Object>> baselineKeys(List<Case> cases) {
    List<String> providers = cases.stream().map(Case::build).distinct().toList();
    if (providers.size() > 1 && providers.stream().anyMatch(ProviderName::namesBuild)) {
      return List.of(one -> List.of(one.task(), one.jvm()));
    }
    return List.of(
        one -> List.of(one.operation(), one.payloadOrZero(), one.threads()),
        one -> List.of(one.operation(), one.params(), one.threads(), one.subject()),
        one -> List.of(one.operation(), one.params(), one.payloadOrZero(), one.subject()));
  }

  @Override
  public JvmSpec jvm(Case timed, CaseJvms jvms) {
    return ProviderJvms.timing(timed, jvms);
  }

  @Override
  public CatalogCase traits(Case timed) {
    return new CatalogCase(timed);
  }

  /** A stored run opens even if the catalog no longer has its algorithm. */
  @Override
  public Optional<JmhBenchmark> benchmark(String subject, String operation) {
    String type = Catalog.find(subject).map(Algorithm::benchmark).orElse("CryptoBenchmark");
    return Operation.find(operation)
        .map(known -> JmhBenchmark.plain(Algorithm.BENCHMARKS + type + "." + known.method()));
  }

  @Override
  public void requireUsable(Request.Platforms platforms) {
    ProviderJvms.requireUsable(platforms);
  }

  @Override
  public List<Path> installedFiles(Case timed, Request.Platforms platforms) {
    return Catalog.get(timed.subject()).sets().stream()
        .map(ProviderList.find(platforms.providers(), timed.build())::pinnedFor)
        .distinct()
        .filter(ProviderJars::isInstalled)
        .flatMap(pinned -> ProviderJars.of(pinned).jars().stream())
        .toList();
  }

  @Override
  public boolean isRelease(String build) {
    ProviderName.Library library = ProviderName.Library.of(build);
    return library != ProviderName.Library.OWN && !library.isNative();
  }

  @Override
  public Glossary glossary() {
    return new CatalogGlossary();
  }

  /** Checking their algorithms, and making their pools of inputs. */
  @Override
  public double prepareMillis(List<Case> cases) {
    return cases.stream()
        .map(timed -> Map.entry(timed.subject(), List.of(timed.build(), timed.jvm())))
        .distinct()
        .map(subject -> Catalog.get(subject.getKey()).cost())
        .mapToDouble(
            cost ->
                CHECK_MILLIS
                    + 4 * cost.total()
                    + Math.min(POOL_MILLIS, 128 * (cost.forward() + cost.reverse())))
        .sum();
  }

  @Override
  public void prepare(List<Integer> indices, Preparation run) {
    new CaseChecks(run).perform(indices);
  }
}

package dev.pqbench.formats.jmh;

import dev.pqbench.common.BadInputException;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.CatalogGlossary;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CaseKey;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What identifies a benchmark in a JMH file of any form.
 *
 * @param name with its class, and perhaps its package
 * @param mode {@code thrpt}, {@code avgt}, {@code sample} or {@code ss}; empty if not given
 */
public record JmhCase(String name, String mode, int threads, SortedMap<String, String> params) {
  private static final Set<String> MODES = Set.of("thrpt", "avgt", "sample", "ss", "");

  /** JMH's other names for its modes: those in its log, and those of its enum. */
  private static final Map<String, String> LONG_MODES =
      Sheet.synonyms(
          "thrpt throughput",
          "avgt averagetime",
          "sample samplingtime sampletime",
          "ss singleshottime singleshotinvocationtime");

  public JmhCase {
    if (!MODES.contains(mode)) {
      mode = LONG_MODES.getOrDefault(Sheet.key(mode), mode.toLowerCase(Locale.ROOT));
    }
    if (name.isEmpty()) {
      throw new BadInputException("the benchmark has no name");
    }
    if (!MODES.contains(mode)) {
      throw new BadInputException(
          "the mode " + FileText.quote(mode) + " is not thrpt, avgt, sample or ss");
    }
  }

  /** Class and method; tables shorten or drop the package. */
  public static String shortName(String name) {
    return name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
  }

  String method() {
    return name.substring(lastBreak() + 1);
  }

  /** Whether it is one of pqbench's own classes; the console table leaves the package out. */
  private boolean isOwn() {
    String algorithm = params.get("algorithm");
    return algorithm != null
        && (name.startsWith(Algorithm.BENCHMARKS)
            || Catalog.find(algorithm).filter(set -> set.benchmark().equals(type())).isPresent());
  }

  String provider() {
    return isOwn() ? params.getOrDefault("provider", "") : "";
  }

  public CaseKey what() {
    TimingMode timed =
        switch (mode) {
          case "sample" -> TimingMode.SAMPLE;
          case "ss" -> TimingMode.COLD;
          default -> TimingMode.AVERAGE;
        };
    String ours = timed.id();
    if (isOwn()) {
      return ownWhat(ours);
    }
    if (lastBreak() < 0) {
      return new CaseKey(ForeignNames.algorithm(name), "", null, threads, ours, params);
    }
    Optional<Algorithm> known = ForeignNames.find(type());
    return new CaseKey(
        known.map(Algorithm::name).orElse(type()),
        known.isPresent() ? ForeignNames.operation(method()) : method(),
        null,
        threads,
        ours,
        params);
  }

  private CaseKey ownWhat(String ours) {
    SortedMap<String, String> rest = new TreeMap<>(params);
    String algorithm = String.valueOf(rest.remove("algorithm"));
    String payload = rest.remove("payload");
    rest.remove("provider");
    rest.remove(Case.KEYS, KeyUse.REUSED.id());
    rest.remove(CatalogGlossary.KEMS, CatalogGlossary.SEQUENCE);
    rest.remove(Case.FILE, "random");
    Optional<Operation> operation = Operation.find(method());
    boolean sized =
        Catalog.find(algorithm).isEmpty() || operation.map(Operation::takesPayload).orElse(true);
    return new CaseKey(
        Catalog.find(Catalog.currentName(algorithm)).map(Algorithm::name).orElse(algorithm),
        operation.map(Operation::id).orElse(method()),
        payload != null && sized ? ForeignNames.bytes(payload) : null,
        threads,
        ours,
        rest);
  }

  private String type() {
    String qualified = name.substring(0, Math.max(0, lastBreak()));
    return name.contains(" ")
        ? qualified.strip()
        : qualified.substring(qualified.lastIndexOf('.') + 1);
  }

  /** Where the method begins: after a dot or, in a typed "ML-KEM-768 keygen", after a space. */
  private int lastBreak() {
    int space = name.lastIndexOf(' ');
    if (space >= 0) {
      return ForeignNames.findOperation(name.substring(space + 1)).isPresent() ? space : -1;
    }
    int dot = name.lastIndexOf('.');
    return dot > 0 && dot + 1 < name.length() && !Character.isDigit(name.charAt(dot + 1))
        ? dot
        : -1;
  }
}

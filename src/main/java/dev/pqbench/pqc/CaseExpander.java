package dev.pqbench.pqc;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.JmhBenchmark;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Suite;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.pqc.catalog.Selection;
import dev.pqbench.pqc.catalog.workloads.WorkloadParser;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lists the cases of a request, in the order of their rows. */
final class CaseExpander {

  private final Request request;
  private final Request.Subjects subjects;
  private final List<Operation> asked;
  private final List<String> providers;
  private final List<PayloadFile> files;
  private final Set<String> notes = new LinkedHashSet<>();
  private final Set<Case> cases = new LinkedHashSet<>();

  CaseExpander(Request request) {
    if (!request.subjects().params().isEmpty()) {
      throw new BadInputException(
          "%s sets a parameter of your own benchmarks: give their jar with %s",
          Option.PARAM, Option.JMH);
    }
    this.request = request;
    this.subjects = request.subjects();
    this.asked =
        subjects.operations().stream().map(id -> Operation.find(id).orElseThrow()).toList();
    this.providers = ProviderList.names(request.platforms().providers());
    this.files = PayloadFile.list(subjects.payloadFiles());
  }

  Suite.Listing expand() {
    Selection selection = CatalogSuite.selection(subjects);
    notes.addAll(selection.notes());
    for (Algorithm algorithm : selection.algorithms()) {
      List<Operation> operations = operations(algorithm);
      WorkloadParser.singleKemBaseline(algorithm)
          .ifPresent(
              alone -> {
                int before = cases.size();
                operations.forEach(operation -> expand(alone, operation));
                if (cases.size() > before && !selection.algorithms().contains(alone)) {
                  notes.add(alone.name() + " runs too, to measure the overhead of the second KEM.");
                }
              });
      operations.forEach(operation -> expand(algorithm, operation));
    }
    if (cases.isEmpty()) {
      throw new BadInputException("nothing to run. " + String.join(" ", notes));
    }
    List<Operation> unused =
        asked.stream()
            .filter(
                op ->
                    selection.algorithms().stream().noneMatch(one -> one.operations().contains(op)))
            .toList();
    if (!unused.isEmpty()) {
      notes.add("None of these algorithms has " + ids(unused) + ".");
    }
    if (namesPayloads() && cases.stream().allMatch(c -> c.payloadBytes() == null)) {
      notes.add(
          "None of these operations takes a payload, so giving %s has no effect."
              .formatted(files.isEmpty() ? "a size" : "a file"));
    }
    return new Suite.Listing(List.copyOf(cases), List.copyOf(notes));
  }

  private List<Operation> operations(Algorithm algorithm) {
    List<Operation> operations =
        subjects.operations().isEmpty()
            ? algorithm.defaultOperations()
            : asked.stream().distinct().filter(algorithm.operations()::contains).toList();
    if (operations.isEmpty() && !subjects.all()) {
      notes.add(
          "%s has none of those operations; it has %s."
              .formatted(algorithm.name(), ids(algorithm.operations())));
    }
    if (request.protocol().mode() == TimingMode.COLD
        && operations.stream().anyMatch(Operation::isOneSide)) {
      notes.add(
          "client and server have no cold figure, since each side warms the JVM for the other.");
      return operations.stream().filter(operation -> !operation.isOneSide()).toList();
    }
    return operations;
  }

  private boolean namesPayloads() {
    return !subjects.payloads().isEmpty() || !files.isEmpty();
  }

  private void expand(Algorithm algorithm, Operation operation) {
    if (!operation.takesPayload()) {
      expand(algorithm, operation, null, null);
      return;
    }
    for (int payload :
        namesPayloads()
            ? subjects.payloads()
            : algorithm.primitiveOf(operation).defaultPayloads()) {
      expand(algorithm, operation, payload, null);
    }
    files.forEach(file -> expand(algorithm, operation, file.bytes(), file));
  }

  private void expand(
      Algorithm algorithm,
      Operation operation,
      @Nullable Integer payload,
      @Nullable PayloadFile file) {
    SortedMap<String, String> params = new TreeMap<>();
    if (subjects.keys() == KeyUse.FRESH && operation.usesKey()) {
      params.put(Case.KEYS, KeyUse.FRESH.id());
    }
    if (file != null) {
      params.put(Case.FILE, file.name());
    }
    List<SortedMap<String, String>> variants = new ArrayList<>(List.of(params));
    if (algorithm.is(Primitive.COMBINED) && operation.runsKems()) {
      variants.add(new TreeMap<>(params));
      variants.get(1).put(CatalogGlossary.KEMS, CatalogGlossary.PARALLEL);
    }
    JmhBenchmark benchmark =
        request.suite().benchmark(algorithm.name(), operation.id()).orElseThrow();
    TimingMode mode = request.protocol().mode();
    String path = file == null ? null : file.path().toString();
    for (SortedMap<String, String> variant : variants) {
      for (int threads : request.protocol().threadsOr(1)) {
        for (String provider : providers) {
          for (JvmChoice jvm : request.platforms().jvmChoices()) {
            cases.add(
                new Case(
                    request.suite(),
                    benchmark,
                    algorithm.name(),
                    operation.id(),
                    payload,
                    threads,
                    mode,
                    variant,
                    provider,
                    jvm,
                    path));
          }
        }
        Planner.requireFewCases(cases.size());
      }
    }
  }

  private static String ids(List<Operation> operations) {
    return String.join(", ", Operation.ids(operations));
  }
}

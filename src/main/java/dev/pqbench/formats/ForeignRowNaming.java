package dev.pqbench.formats;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A foreign JMH row is named after its class. But where a parameter names a catalog algorithm that
 * another file has rows of, the row takes that name, so that the two pair up.
 */
public final class ForeignRowNaming {
  private static final Set<String> PAYLOADS =
      Set.of("payload", "payloadsize", "payloadbytes", "datasize", "messagesize");

  private ForeignRowNaming() {}

  public static List<ResultFile> of(List<ResultFile> sets) {
    if (sets.size() < 2) {
      return sets;
    }
    Set<String> present =
        ResultFile.rowsOf(sets).map(row -> row.what().algorithm()).collect(Collectors.toSet());
    return sets.stream().map(set -> set.run() == null ? aligned(set, present) : set).toList();
  }

  private static ResultFile aligned(ResultFile set, Set<String> present) {
    List<Optional<CaseKey>> wanted =
        set.rows().stream().map(row -> catalogued(row.what(), present)).toList();
    // Two classes that time the same thing would become one; they keep their names.
    Map<CaseKey, Set<String>> classes = new HashMap<>();
    for (int i = 0; i < wanted.size(); i++) {
      String type = set.rows().get(i).what().algorithm();
      wanted
          .get(i)
          .ifPresent(what -> classes.computeIfAbsent(what, first -> new HashSet<>()).add(type));
    }
    Set<Message> warnings = new LinkedHashSet<>(set.doubts());
    List<Row> rows = new ArrayList<>(set.rows());
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Optional<CaseKey> what =
          wanted.get(i).filter(one -> classes.getOrDefault(one, Set.of()).size() == 1);
      if (what.isPresent()) {
        rows.set(i, ForeignRows.renamed(row, what.get(), row.where()));
        warnings.add(
            Message.text(
                "rows of "
                    + row.what().algorithm()
                    + " go by the algorithm that their parameter names, to pair up with the other files"));
      }
    }
    return set.with(rows, List.copyOf(warnings));
  }

  private static Optional<CaseKey> catalogued(CaseKey what, Set<String> present) {
    List<String> naming =
        what.params().keySet().stream()
            .filter(key -> ForeignNames.find(what.params().getOrDefault(key, "")).isPresent())
            .toList();
    Optional<Operation> operation =
        naming.size() == 1 ? ForeignNames.findOperation(what.operation()) : Optional.empty();
    if (operation.isEmpty() || Catalog.find(what.algorithm()).isPresent()) {
      return Optional.empty();
    }
    SortedMap<String, String> params = new TreeMap<>(what.params());
    Algorithm algorithm =
        ForeignNames.find(String.valueOf(params.remove(naming.get(0)))).orElseThrow();
    if (!present.contains(algorithm.name()) || !algorithm.operations().contains(operation.get())) {
      return Optional.empty();
    }
    Long payload = what.payloadBytes();
    for (Map.Entry<String, String> param : what.params().entrySet()) {
      if (payload == null
          && operation.get().takesPayload()
          && PAYLOADS.contains(Names.key(param.getKey()))
          && param.getValue().matches("\\d{1,15}")) {
        payload = Long.valueOf(param.getValue());
        params.remove(param.getKey());
      }
    }
    return Optional.of(
        new CaseKey(
            algorithm.name(), operation.get().id(), payload, what.threads(), what.mode(), params));
  }
}

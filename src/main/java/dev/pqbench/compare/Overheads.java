package dev.pqbench.compare;

import dev.pqbench.results.Dimension;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What an added part costs, such as a second KEM: each row against the same task without it. */
public final class Overheads {
  private static final Set<Dimension> SAME_TASK =
      Dimension.allBut(Dimension.ALGORITHM, Dimension.PARAMS, Dimension.VERSION);

  private Overheads() {}

  public static List<Comparison> of(ResultFile set) {
    Comparer comparer = new Comparer(List.of(set), CompareOptions.DEFAULT);
    List<ComparedFile.Member> members = comparer.files().get(0).members();
    Map<List<Object>, ComparedFile.Member> byTask = new HashMap<>();
    members.forEach(
        member -> byTask.putIfAbsent(task(member.row().what().algorithm(), member.row()), member));
    List<ComparedPair> pairs = new ArrayList<>();
    for (ComparedFile.Member member : members) {
      Row row = member.row();
      row.glossary()
          .withoutOverhead(row.what().algorithm())
          .map(alone -> byTask.get(task(alone, row)))
          .ifPresent(baseline -> pairs.add(new ComparedPair(member, baseline)));
    }
    return comparer.judge(pairs);
  }

  private static List<Object> task(String algorithm, Row row) {
    Map<String, String> params = new TreeMap<>(row.what().params());
    params.keySet().removeIf(name -> !row.glossary().takesParam(algorithm, name));
    return List.of(algorithm, Dimension.key(row, SAME_TASK::contains), params);
  }
}

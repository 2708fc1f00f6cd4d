package dev.pqbench.compare;

import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import java.util.List;

/** A measured row, with a name that tells it from the others in its file. */
public record NamedRow(String name, Row row) {
  public static List<NamedRow> measured(ResultFile results) {
    return new ComparedFile(results)
        .members().stream()
            .filter(ComparedFile.Member::hasFigures)
            .map(member -> new NamedRow(member.name(), member.row()))
            .toList();
  }
}

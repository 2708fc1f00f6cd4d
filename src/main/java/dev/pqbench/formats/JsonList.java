package dev.pqbench.formats;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.formats.jmh.JmhJson;
import dev.pqbench.formats.jmh.JmhRows;
import dev.pqbench.formats.text.Cells;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.NumberReader;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.results.Row;
import dev.pqbench.results.store.Csv;
import dev.pqbench.results.store.JmhExport;
import dev.pqbench.results.store.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a JSON array of JMH's benchmarks, or of the rows that {@code show} prints. */
final class JsonList {
  private JsonList() {}

  /** Entry by entry, which keeps memory low and gives each a line number. */
  static void read(FileText text, RowCollector found) throws IOException {
    JmhRows rows = new JmhRows(found);
    try (JsonParser json = Json.MAPPER.createParser(text.content())) {
      // Files that were joined with cat hold several arrays.
      while (json.nextToken() != null) {
        if (json.currentToken() != JsonToken.START_ARRAY) {
          throw text.problem(
              json.currentLocation().getLineNr(), "there is more after the list of results");
        }
        found.startTable();
        while (json.nextToken() != JsonToken.END_ARRAY) {
          int line = json.currentLocation().getLineNr();
          JsonNode entry = Json.MAPPER.readTree(json);
          text.at(line, () -> add(entry, rows, found));
        }
      }
    }
    rows.finish();
    if (found.rows.isEmpty()) {
      found.lacks(Message.text("none of its benchmarks finished"));
    }
  }

  private static void add(JsonNode entry, JmhRows rows, RowCollector found) {
    if (entry.has("mean_ns")) {
      found.rows.add(ownRow(entry, found));
    } else if (!entry.path("primaryMetric").has("score")) {
      throw new BadInputException(
          "this entry has no primaryMetric.score, so it is not a JMH result. "
              + ResultReader.FORMATS);
    } else if (entry.has(JmhExport.OWN_ROWS)) {
      for (JsonNode cells : entry.path(JmhExport.OWN_ROWS)) {
        Row row = ownRow(cells, found);
        found.rows.add(row.outcome().status().hasFigures() ? JmhJson.complete(row, entry) : row);
      }
    } else {
      rows.add(JmhJson.read(entry));
    }
  }

  private static Row ownRow(JsonNode entry, RowCollector found) {
    Map<String, Integer> columns = new HashMap<>();
    List<String> values = new ArrayList<>();
    for (Map.Entry<String, JsonNode> field : entry.properties()) {
      columns.put(OwnTable.role(field.getKey()), values.size());
      values.add(field.getValue().isNull() ? "" : Csv.guard(field.getValue().asText()));
    }
    return OwnTable.row(
        new Cells(columns, values, values, new NumberReader(true, others -> {})), found);
  }
}

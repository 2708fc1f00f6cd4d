package dev.pqbench.formats;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.formats.jmh.JmhCase;
import dev.pqbench.formats.text.Cells;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Row;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's file that says what foreign rows are. The first line that fits a row renames it. */
final class NameMap {
  private static final Pattern FROM_PARAM = Pattern.compile("\\{(.+)}");
  private static final List<String> COLUMNS =
      List.of("name", "algorithm", "operation", "payloadbytes", "provider");

  /** Empty parts stay as they are. */
  private record Rule(
      int order, String algorithm, String operation, String payload, String provider) {}

  private final Path file;
  private final Map<String, Rule> rules = new HashMap<>();

  private NameMap(Path file) {
    this.file = file;
  }

  static NameMap read(Path file) {
    FileText text = FileText.read(file, StandardCharsets.UTF_8, Message.text("Save it as UTF-8."));
    NameMap map = new NameMap(file);
    List<Sheet> sheets =
        Sheet.readAll(
            text,
            NameMap::isHeader,
            sheet ->
                sheet.forEach(
                    sheet.columns(
                        title -> COLUMNS.contains(Sheet.key(title)) ? Sheet.key(title) : ""),
                    List.of(),
                    false,
                    map::add));
    if (sheets.isEmpty()) {
      throw text.problem(1, "a map starts with the header name,algorithm,operation");
    }
    return map;
  }

  private static boolean isHeader(List<String> titles) {
    List<String> keys = Sheet.keys(titles);
    return keys.contains("name") && (keys.contains("algorithm") || keys.contains("operation"));
  }

  private void add(Cells cells) {
    String name = cells.text("name");
    String payload = cells.text("payloadbytes");
    if (name.isEmpty()) {
      throw new BadInputException("name: the cell is empty");
    }
    if (!payload.isEmpty() && !FROM_PARAM.matcher(payload).matches()) {
      payload = String.valueOf(ForeignNames.bytes(payload));
    }
    // Rows have no package, so "org.example.Bench.method" is looked up as "Bench.method".
    String shortName = JmhCase.shortName(name);
    Rule rule =
        new Rule(
            rules.size(),
            cells.text("algorithm"),
            cells.text("operation"),
            payload,
            cells.text("provider"));
    if (rules.put(Names.key(shortName), rule) != null) {
      throw new BadInputException(FileText.quote(name) + " is there twice");
    }
  }

  void apply(RowCollector found) {
    boolean any = false;
    for (int i = 0; i < found.rows.size(); i++) {
      Row row = found.rows.get(i);
      CaseKey what = row.what();
      Optional<Rule> rule =
          Stream.of(what.algorithm() + "." + what.operation(), what.operation(), what.algorithm())
              .map(name -> rules.get(Names.key(name)))
              .filter(Objects::nonNull)
              .min(Comparator.comparingInt(Rule::order));
      if (rule.isPresent()) {
        found.rows.set(i, rename(row, rule.get()));
        any = true;
      }
    }
    if (!any
        && found.rows.stream().noneMatch(row -> Catalog.find(row.what().algorithm()).isPresent())) {
      found.warn("no name in " + file + " fits any row");
    }
  }

  private Row rename(Row row, Rule rule) {
    CaseKey what = row.what();
    SortedMap<String, String> params = new TreeMap<>(what.params());
    String algorithm = ForeignNames.algorithm(fill(rule.algorithm(), what.algorithm(), params));
    String operation = ForeignNames.operation(fill(rule.operation(), what.operation(), params));
    String payload = fill(rule.payload(), Objects.toString(what.payloadBytes(), ""), params);
    Environment was = row.where();
    Environment where =
        new Environment(
            fill(rule.provider(), was.provider(), params),
            was.providerVersion(),
            was.jvm(),
            was.machine(),
            was.librarySha256(),
            was.cpuFeatures());
    Long bytes = payload.isEmpty() ? null : ForeignNames.bytes(payload);
    return ForeignRows.renamed(
        row, new CaseKey(algorithm, operation, bytes, what.threads(), what.mode(), params), where);
  }

  /** A cell's value; "{size}" takes it out of the row's parameters. */
  private String fill(String cell, String otherwise, SortedMap<String, String> params) {
    Matcher from = FROM_PARAM.matcher(cell);
    if (!from.matches()) {
      return cell.isEmpty() ? otherwise : cell;
    }
    String value = params.remove(from.group(1));
    if (value == null) {
      throw new BadInputException(
          "%s: %s is not a parameter of a row that it should rename, which has %s",
          file, FileText.quote(cell), params.keySet());
    }
    return value;
  }
}

package dev.pqbench.formats.tools;

import dev.pqbench.formats.text.MarkdownLines;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ToolLog;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the tables of liboqs's {@code speed_*} programs in a log. */
public final class Liboqs {
  private static final Pattern VERSION = Pattern.compile("OQS version:\\s+(\\S+).*");

  private final RowCollector found;
  private @Nullable LiboqsTable table;

  /** From the lines above a table; they say nothing about the table after it. */
  private String version = "";

  private boolean started;
  private boolean awaitsEnd;

  /** Whether the line above has cells, and whether those are of some other table. */
  private boolean belowCells;

  private boolean inOtherTable;

  private Liboqs(RowCollector found) {
    this.found = found;
  }

  public static boolean recognises(String line) {
    return line.contains("|") && LiboqsTable.isHeader(MarkdownLines.cells(line));
  }

  public static void read(ToolLog log, RowCollector found) {
    Liboqs reader = new Liboqs(found);
    log.forEach(reader::line);
    if (reader.awaitsEnd) {
      throw log.problemAtEnd(
          "there is no \"Ended at\" line, so the output is truncated. To read what is there, add that line.");
    }
    reader.endTable();
  }

  private void line(String line) {
    Matcher named = VERSION.matcher(line);
    boolean hasCells = line.contains("|");
    inOtherTable &= hasCells;
    if (named.matches()) {
      version = named.group(1);
    } else if (line.startsWith("Started at")) {
      started = true;
    } else if (line.startsWith("Ended at")) {
      started = false;
      awaitsEnd = false;
    } else if (recognises(line)) {
      startTable(MarkdownLines.cells(line));
    } else if (table != null && line.startsWith("public key bytes:")) {
      table.addSizes(line);
    } else if (table != null && hasCells && !inOtherTable && !MarkdownLines.isRule(line)) {
      row(table, MarkdownLines.cells(line));
    }
    belowCells = hasCells;
  }

  private void startTable(List<String> header) {
    if (awaitsEnd && started) {
      found.warn("a liboqs table has no \"Ended at\" line, so it may lack rows");
    }
    endTable();
    table = new LiboqsTable(header, version);
    version = "";
    awaitsEnd |= started;
    started = false;
    inOtherTable = false;
  }

  private void row(LiboqsTable current, List<String> cells) {
    if (cells.stream().skip(1).allMatch(String::isEmpty)) {
      current.startAlgorithm(cells.get(0));
    } else if (current.isRow(cells)) {
      current.add(cells);
    } else if (awaitsEnd || belowCells) {
      throw ToolLog.incompleteRow();
    } else {
      inOtherTable = true;
    }
  }

  private void endTable() {
    if (table != null) {
      table.addRowsTo(found);
    }
  }
}

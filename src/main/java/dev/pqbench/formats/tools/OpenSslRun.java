package dev.pqbench.formats.tools;

import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.results.Environment;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one run of {@code openssl speed} says about itself above its tables. */
final class OpenSslRun {
  private static final Pattern COMMAND = Pattern.compile("(.*[\\s/`])?openssl(\\.exe)? speed\\b.*");
  private static final Pattern MULTI = Pattern.compile("\\s-multi[ =]([1-9]\\d{0,4})\\b");
  private static final Pattern CHILD = Pattern.compile("(?:Forked child|Got: .* from) (\\d{1,5})");
  private static final Pattern CHILD_SIZES =
      Pattern.compile("Got: \\+H:(\\d{1,10}(?::\\d{1,10}){0,31}) .*");
  private static final Pattern CHILD_RATES = Pattern.compile("Got: \\+F:\\d+:([^:]+):.*");
  private static final Pattern VERSION =
      Pattern.compile(
          "(version:|OpenSSL|LibreSSL) (\\d+\\.\\d\\S*)(\\s+(\\d{1,2}|xx) \\w{3} (\\d{4}|xxxx).*)?");

  /** The parts of a run's output, in their order. */
  private enum Part {
    NONE,
    COMMAND,
    CHILDREN,
    VERSION,
    BUILD,
    TABLES
  }

  private final Set<String> bulkNames = new HashSet<>();
  private final Set<String> tables = new HashSet<>();
  private Part part = Part.NONE;
  private Environment where = ForeignRows.place("openssl", "", "");
  private List<Long> sizes = List.of();
  private String command = "";
  private int children;

  /**
   * Takes a line that is no part of a table. Returns this run, or the next if the line starts it.
   */
  OpenSslRun after(String line) {
    Matcher child = CHILD.matcher(line);
    Matcher named = VERSION.matcher(line);
    OpenSslRun run = this;
    if (COMMAND.matcher(line).matches()) {
      run = reach(Part.COMMAND);
      run.command = line;
    } else if (child.matches()) {
      run = part == Part.CHILDREN && !line.equals("Forked child 0") ? this : reach(Part.CHILDREN);
      run.addChild(Integer.parseInt(child.group(1)), line);
    } else if (named.matches()) {
      run = reach(Part.VERSION);
      String library = named.group(1).replace("version:", "openssl").toLowerCase(Locale.ROOT);
      run.where = ForeignRows.place(library, named.group(2), "");
    } else if (line.startsWith("built on:")) {
      run = reach(Part.BUILD);
    } else if (line.startsWith("Doing ") && processes() > 1) {
      // Only a run without -multi prints its progress.
      run = new OpenSslRun();
    }
    return run;
  }

  /** Takes the header of block sizes, which a run prints before its other tables. */
  OpenSslRun afterSizes(List<Long> header) {
    OpenSslRun run = reach(Part.TABLES);
    run.sizes = header;
    return run;
  }

  /** Takes the start of a table. A run prints each kind of table once. */
  OpenSslRun afterTable(String kind) {
    OpenSslRun run = tables.contains(kind) ? new OpenSslRun() : this;
    run.tables.add(kind);
    run.part = Part.TABLES;
    return run;
  }

  void addBulkRow() {
    part = Part.TABLES;
  }

  Environment where() {
    return where;
  }

  /** The block sizes of its ciphers and digests; empty if it does not give them. */
  List<Long> sizes() {
    return sizes;
  }

  /** With -multi, each rate is the sum over this many processes. */
  int processes() {
    Matcher multi = MULTI.matcher(command);
    return Math.max(children, multi.find() ? Integer.parseInt(multi.group(1)) : 1);
  }

  boolean onlyCommandGivesProcesses() {
    return processes() > Math.max(1, children);
  }

  boolean decrypts() {
    return command.contains(" -decrypt");
  }

  /** With -multi, OpenSSL 1 prints "evp" in place of the name that its children report. */
  String bulkName(String label) {
    return label.equals("evp") && bulkNames.size() == 1 ? bulkNames.iterator().next() : label;
  }

  private OpenSslRun reach(Part next) {
    OpenSslRun run = part.compareTo(next) < 0 ? this : new OpenSslRun();
    run.part = next;
    return run;
  }

  private void addChild(int index, String line) {
    children = Math.max(children, index + 1);
    // The children's own count is surer than a command that may belong to some other run.
    command = MULTI.matcher(command).replaceAll("");
    Matcher header = CHILD_SIZES.matcher(line);
    Matcher rates = CHILD_RATES.matcher(line);
    if (header.matches()) {
      sizes = Arrays.stream(header.group(1).split(":", -1)).map(Long::valueOf).toList();
    } else if (rates.matches()) {
      bulkNames.add(rates.group(1));
    }
  }
}

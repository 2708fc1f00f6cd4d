package dev.pqbench.formats.tools;

import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.formats.text.NumberReader;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ScoreUnit;
import dev.pqbench.formats.text.ToolLog;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Timing;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the tables of {@code openssl speed}. */
public final class OpenSsl {
  private static final Pattern SIZES = Pattern.compile("type(\\s+\\d{1,10} bytes){1,32}");
  private static final Pattern OPERATIONS =
      Pattern.compile("(keygen|sign|op)(\\s+[a-z]+){0,7}(\\s+[a-z.]+/s){1,8}");
  private static final Pattern PROGRESS =
      Pattern.compile("Forked child \\d+|Got: \\+.*|Doing .* for \\d+s.*");
  private static final Pattern MACHINE_READABLE = Pattern.compile("\\+F\\d*:\\d+:.*");
  private static final Pattern FIGURE = Pattern.compile("\\d+\\.\\d*[ks]?|infs?");
  private static final Pattern KILOBYTE_RATE = Pattern.compile("\\d+\\.\\d\\dk");

  /** Rates up to 10,000 bytes a second have no k. */
  private static final Pattern BYTE_RATE = Pattern.compile("\\d+\\.\\d\\dk|\\d{1,4}\\.\\d\\d");

  private static final Pattern CALL_RATE = Pattern.compile("\\d+\\.\\d|inf");
  private static final Pattern TIME = Pattern.compile("\\d+\\.\\d{4,}s|infs");

  /** What the shell's {@code time} prints right below a table. */
  private static final Pattern SHELL_TIME = Pattern.compile("(real|user|sys)\\s.*");

  private static final Pattern RSA = Pattern.compile("rsa ?(\\d+)( bits)?");
  private static final Pattern CURVE = Pattern.compile("\\d+ bits? (\\w+) \\((.+)\\)");
  private static final Pattern DIGEST =
      Pattern.compile("(?i)(md|sha|rmd|ripemd|blake|sm3|whirlpool|keccak).*");

  private final RowCollector found;
  private final Map<List<Object>, String> labels = new HashMap<>();
  private OpenSslRun run = new OpenSslRun();
  private List<String> operations = List.of();
  private boolean tableIsEmpty;
  private boolean belowTableLine;
  private boolean awaitsTable;
  private boolean mayBeCut;

  private OpenSsl(RowCollector found) {
    this.found = found;
  }

  public static boolean recognises(String line) {
    return Stream.of(SIZES, OPERATIONS, PROGRESS, MACHINE_READABLE)
        .anyMatch(form -> form.matcher(line).matches());
  }

  public static void read(ToolLog log, RowCollector found) {
    OpenSsl reader = new OpenSsl(found);
    log.forEach(reader::line);
    if (reader.mayBeCut && !log.text().endsWithLineEnd()) {
      throw log.problemAtEnd("the last row stops inside a number; the output is truncated");
    }
    if (reader.awaitsTable) {
      found.warn("the output of openssl speed ends before its table of results");
    }
  }

  private void line(String line) {
    List<String> words = ToolLog.words(line);
    boolean inTable = true;
    mayBeCut = false;
    if (SIZES.matcher(line).matches()) {
      run =
          run.afterSizes(
              words.stream().filter(word -> word.matches("\\d+")).map(Long::valueOf).toList());
      startTable(List.of());
    } else if (OPERATIONS.matcher(line).matches()) {
      startTable(words.stream().filter(word -> !word.endsWith("/s")).toList());
    } else if (SHELL_TIME.matcher(line).matches() || !row(words)) {
      inTable = false;
      otherLine(line);
    }
    awaitsTable &= !inTable;
    belowTableLine = inTable;
  }

  private void startTable(List<String> header) {
    operations = header;
    tableIsEmpty = true;
  }

  private void otherLine(String line) {
    OpenSslRun next = run.after(line);
    if (!next.equals(run)) {
      run = next;
      startTable(List.of());
    }
    awaitsTable |= PROGRESS.matcher(line).matches();
    if (MACHINE_READABLE.matcher(line).matches()) {
      awaitsTable = false;
      found.leftOut("the output of openssl speed -mr (run it without -mr)", line);
    }
  }

  /** Reads a label and the figures after it. Returns false if the line is some other text. */
  private boolean row(List<String> words) {
    List<String> name = words.stream().takeWhile(FIGURE.asMatchPredicate().negate()).toList();
    List<String> figures =
        words.stream().skip(name.size()).takeWhile(FIGURE.asMatchPredicate()).toList();
    if (name.isEmpty() || figures.isEmpty()) {
      return false;
    }
    String label = String.join(" ", name);
    boolean endsLine = name.size() + figures.size() == words.size();
    boolean shortLabel = name.size() <= 2;
    // A lone figure may be part of a sentence.
    boolean sure =
        figures.size() > 1 || (belowTableLine ? endsLine || shortLabel : endsLine && shortLabel);
    if (sure && TIME.matcher(figures.get(0)).matches()) {
      publicKeyRow(label, figures);
    } else if ((sure && figures.stream().anyMatch(KILOBYTE_RATE.asMatchPredicate()))
        || (belowTableLine && endsLine && fitsSizes(figures))) {
      bulkRow(label, figures);
      mayBeCut = endsLine && !figures.get(figures.size() - 1).endsWith("k");
    } else {
      mayBeCut = belowTableLine && endsLine && !label.contains(":");
      if (figures.stream().anyMatch(KILOBYTE_RATE.asMatchPredicate())) {
        found.leftOut("text that may be a row", String.join(" ", words));
      }
      return false;
    }
    return true;
  }

  private boolean fitsSizes(List<String> figures) {
    return operations.isEmpty()
        && figures.size() == run.sizes().size()
        && figures.stream().allMatch(figure -> figure.matches("\\d+\\.\\d\\d"));
  }

  private void bulkRow(String printed, List<String> figures) {
    List<Long> sizes = run.sizes();
    if (sizes.isEmpty()) {
      found.leftOut(
          "rows whose block sizes are not given (add a line like \"type 16 bytes 64 bytes\" above them)",
          printed);
      return;
    }
    require(figures, sizes.size(), BYTE_RATE);
    run.addBulkRow();
    String label = run.bulkName(printed);
    String operation =
        label.toLowerCase(Locale.ROOT).contains("mac") || label.equals("ghash")
            ? "mac"
            : DIGEST.matcher(label).matches()
                ? "hash"
                : label.equals("rand") ? "generate" : run.decrypts() ? "decrypt" : "encrypt";
    if (operation.endsWith("crypt")) {
      found.warn(
          "openssl speed may time a cipher as one long stream, without the nonce and tag of each message, and its table does not say if it was decrypting");
    }
    for (int i = 0; i < sizes.size(); i++) {
      double rate = Double.parseDouble(figures.get(i).replace("k", "e3")) / sizes.get(i);
      add(label, what(ForeignNames.algorithm(label), operation, sizes.get(i)), ofRate(rate), "");
    }
  }

  private void publicKeyRow(String label, List<String> figures) {
    int count = operations.size();
    if (count == 0) {
      found.leftOut("rows without the header that names their operations", label);
      return;
    }
    int times = Math.min(count, figures.size());
    require(figures.subList(0, times), count, TIME);
    require(figures.subList(times, figures.size()), count, CALL_RATE);
    if (tableIsEmpty) {
      // RSA, DSA, ECDSA and EdDSA each have a table of their own under the same header.
      String family = operations.contains("keygen") ? "" : label.replaceAll("\\d|\\(.*", "");
      run = run.afterTable(operations + family);
      tableIsEmpty = false;
    }
    boolean kem = operations.contains("encaps");
    String note =
        kem && RSA.matcher(label).matches() ? "OpenSSL's RSA KEM is RSASVE, without OAEP" : "";
    String algorithm = algorithm(label, kem);
    for (int i = 0; i < count; i++) {
      // Its "op" is one key agreement, which is all that decapsulating does.
      String operation =
          operations.get(i).equals("op")
              ? "decapsulate"
              : ForeignNames.operation(operations.get(i));
      add(
          label,
          what(algorithm, operation, null),
          moreExact(figures.get(i).replace("s", ""), figures.get(count + i)),
          note);
    }
  }

  /** A slow operation has few digits in its rate, and a quick one few in its time. */
  private Timing moreExact(String seconds, String rate) {
    if (seconds.equals("inf") || rate.equals("inf")) {
      return Timing.NONE;
    }
    if (NumberReader.digits(seconds) <= NumberReader.digits(rate)) {
      return ofRate(Double.parseDouble(rate));
    }
    // With -multi the time is the inverse of the summed rate.
    double ns =
        ScoreUnit.parse("s").nsPerCall(NumberReader.inRange(Double.parseDouble(seconds)), 1);
    return Timing.of(run.processes() * ns, 1e9 / ns, Timing.SingleCalls.NONE);
  }

  private Timing ofRate(double rate) {
    if (rate == 0 || !Double.isFinite(rate)) {
      return Timing.NONE;
    }
    double ns = run.processes() * 1e9 / rate;
    return Timing.of(ns, NumberReader.inRange(rate), Timing.SingleCalls.NONE);
  }

  /** openssl speed signs and encrypts with RSA's v1.5 padding. */
  private static String algorithm(String label, boolean kem) {
    Matcher rsa = RSA.matcher(label);
    Matcher curve = CURVE.matcher(label);
    if (rsa.matches()) {
      return "RSA-" + rsa.group(1) + (kem ? "" : "-PKCS1");
    }
    if (curve.matches()) {
      String name = curve.group(2);
      return name.matches("(X|Ed)\\d+")
          ? name
          : curve.group(1).toUpperCase(Locale.ROOT) + "-" + name.replace("nistp", "P");
    }
    return ForeignNames.algorithm(label.replaceFirst("^ECP-", "ECDH-P"));
  }

  private CaseKey what(String algorithm, String operation, @Nullable Long payload) {
    return ForeignRows.key(algorithm, operation, payload, run.processes());
  }

  private void add(String label, CaseKey what, Timing timing, String note) {
    if (run.onlyCommandGivesProcesses()) {
      found.warn(
          "took the number of processes from the -multi of a command, as the \"Forked child\" lines are missing");
    }
    // RSA signing is in two tables, under two labels.
    boolean clash =
        !labels.computeIfAbsent(List.of(what, run.where()), first -> label).equals(label);
    CaseKey distinct = clash ? ForeignRows.withParam(what, "benchmark", label) : what;
    found.rows.add(
        timing.meanNs() == null
            ? ForeignRows.withoutFigure(distinct, run.where(), "OpenSSL gave no rate")
            : ForeignRows.measured(distinct, run.where(), timing, "", note));
  }

  private static void require(List<String> figures, int count, Pattern form) {
    if (figures.size() != count || !figures.stream().allMatch(form.asMatchPredicate())) {
      throw ToolLog.incompleteRow();
    }
  }
}

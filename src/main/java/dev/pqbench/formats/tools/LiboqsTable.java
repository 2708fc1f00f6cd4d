package dev.pqbench.formats.tools;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.NextStep;
import dev.pqbench.common.Units;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.NumberReader;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ScoreUnit;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.plan.Sizes;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Timing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One table of liboqs: its columns, and the operations under each algorithm's name. */
final class LiboqsTable {
  private static final Pattern MEAN_TIME =
      Pattern.compile("(?i)(?:High-prec )?time \\((\\S+)\\): mean");
  private static final Pattern CYCLES = Pattern.compile("(?i)CPU cycles.*");
  private static final Pattern FIGURE = Pattern.compile("\\d+([.,]\\d+)?");
  private static final Pattern SIZE = Pattern.compile("([A-Za-z][A-Za-z ]*): (\\d{1,9})\\b");
  private static final Pattern UP_TO_0_15 = Pattern.compile("0\\.(\\d|1[0-5])(\\D.*)?");
  private static final Set<Long> UNSALTED_FRODO_CIPHERTEXTS = Set.of(9720L, 15_744L, 21_632L);

  /** The fastest real operations of a KEM or a signature take several times this. */
  private static final double LEAST_PLAUSIBLE_NS = 1000;

  /** How the rows of {@code speed_common} begin. Each is one function, under no algorithm. */
  private static final String FUNCTION = "OQS_";

  private record Figures(double ns, @Nullable Double sdNs, @Nullable Double cycles) {}

  /** An algorithm's rows, and the sizes that {@code --info} prints below them. */
  private record Section(String name, Map<String, Figures> operations, Map<String, Long> sizes) {}

  private final List<String> header;
  private final Environment where;
  private final int meanColumn;
  private final int cyclesColumn;
  private final ScoreUnit unit;
  private final List<Section> sections = new ArrayList<>();

  LiboqsTable(List<String> header, String version) {
    this.header = header;
    this.where = ForeignRows.place("liboqs", version, "");
    // Without a cycle counter there is a second column of times, in another unit.
    this.meanColumn = column(header, MEAN_TIME);
    this.cyclesColumn = column(header, CYCLES);
    this.unit = ScoreUnit.parse(MEAN_TIME.matcher(header.get(meanColumn)).replaceFirst("$1"));
  }

  static boolean isHeader(List<String> cells) {
    return cells.get(0).equalsIgnoreCase("Operation") && column(cells, MEAN_TIME) > 0;
  }

  boolean isRow(List<String> cells) {
    return cells.size() >= header.size() && FIGURE.matcher(cells.get(meanColumn)).matches();
  }

  void startAlgorithm(String name) {
    if (!name.isEmpty()) {
      sections.add(new Section(name, new LinkedHashMap<>(), new HashMap<>()));
    }
  }

  void add(List<String> cells) {
    String name = cells.get(0);
    boolean function = name.startsWith(FUNCTION);
    if (function) {
      startAlgorithm(name);
    }
    if (sections.isEmpty()) {
      throw new BadInputException(
          "no row above " + FileText.quote(name) + " names its algorithm. Paste that row too.");
    }
    int next = meanColumn + 1;
    boolean hasDeviation = next < header.size() && Sheet.key(header.get(next)).endsWith("stdev");
    Figures figures =
        new Figures(
            Objects.requireNonNull(ns(cells.get(meanColumn))),
            hasDeviation ? ns(cells.get(next)) : null,
            cyclesColumn < 0 ? null : NumberReader.ungrouped(cells.get(cyclesColumn)));
    Section section = sections.get(sections.size() - 1);
    if (section.operations().put(function ? "" : name, figures) != null) {
      throw new BadInputException(
          "%s is there twice under %s. Put a row such as \"ML-KEM-768 |\" above each algorithm's rows.",
          FileText.quote(name), FileText.quote(section.name()));
    }
  }

  /** Takes a line such as "public key bytes: 1184, ciphertext bytes: 1088". */
  void addSizes(String line) {
    Matcher size = SIZE.matcher(line);
    while (!sections.isEmpty() && size.find()) {
      sections.get(sections.size() - 1).sizes().put(size.group(1), Long.valueOf(size.group(2)));
    }
  }

  void addRowsTo(RowCollector found) {
    boolean hasBothFrodos = sections.stream().anyMatch(one -> one.name().startsWith("eFrodoKEM"));
    for (Section section : sections) {
      String name = section.name();
      String note = name.startsWith(FUNCTION) ? "speed_common does not print the payload size" : "";
      // Up to 0.15, FrodoKEM was the name of the scheme without a salt. Builds between 0.15 and
      // 0.16 have both schemes and still say 0.15.
      if (name.startsWith("FrodoKEM") && !hasBothFrodos) {
        Long ciphertext = section.sizes().get("ciphertext bytes");
        String version = where.providerVersion();
        if (ciphertext != null
            ? UNSALTED_FRODO_CIPHERTEXTS.contains(ciphertext)
            : UP_TO_0_15.matcher(version).matches()) {
          name = "e" + name;
          note = "liboqs up to 0.15 calls it " + section.name();
        } else if (ciphertext == null && version.isEmpty()) {
          found.warnings.add(
              NextStep.after(
                  "a liboqs table gives no version. Up to 0.15 its FrodoKEM is today's eFrodoKEM",
                  List.of(NextStep.RENAME)));
        }
      }
      for (Map.Entry<String, Figures> operation : section.operations().entrySet()) {
        Row row = row(name, operation.getKey(), operation.getValue(), note);
        found.rows.add(withSizes(row, section.sizes()));
      }
    }
  }

  private Row row(String algorithm, String operation, Figures figures, String note) {
    CaseKey what =
        ForeignRows.key(
            ForeignNames.algorithm(algorithm), ForeignNames.operation(operation), null, 1);
    double ns = figures.ns();
    if (ns == 0 || (ns < LEAST_PLAUSIBLE_NS && !algorithm.startsWith(FUNCTION))) {
      return ForeignRows.withoutFigure(
          what,
          where,
          "the file says "
              + Units.time(ns)
              + ", too fast to be real work; the call probably returned an error");
    }
    Timing.SingleCalls calls = new Timing.SingleCalls(null, null, null, null, figures.sdNs());
    Double cycles = figures.cycles();

    Map<String, SecondaryMetric> secondary =
        cycles == null ? Map.of() : Map.of("cycles", new SecondaryMetric(cycles, ""));
    return ForeignRows.measured(what, where, Timing.of(ns, 1e9 / ns, calls), "", note)
        .with(List.of(), secondary);
  }

  /**
   * The catalog's sizes are used unless it has none, or they are of another version of the scheme.
   */
  private static Row withSizes(Row row, Map<String, Long> printed) {
    Long publicKey = printed.get("public key bytes");
    if (publicKey == null || publicKey.equals(row.sizes().publicKeyBytes())) {
      return row;
    }
    Long level = printed.get("NIST level");
    Sizes sizes =
        new Sizes(
            level == null ? null : level.intValue(),
            publicKey,
            printed.get("secret key bytes"),
            printed.get(
                printed.containsKey("signature bytes") ? "signature bytes" : "ciphertext bytes"),
            printed.get("shared secret key bytes"),
            null,
            null);
    return ForeignRows.withSizes(row, sizes);
  }

  private @Nullable Double ns(String cell) {
    Double value = NumberReader.ungrouped(cell);
    return value == null ? null : unit.nsPerCall(value, 1);
  }

  private static int column(List<String> header, Pattern title) {
    return IntStream.range(0, header.size())
        .filter(i -> title.matcher(header.get(i)).matches())
        .findFirst()
        .orElse(-1);
  }
}

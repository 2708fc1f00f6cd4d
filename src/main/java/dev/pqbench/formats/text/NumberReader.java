package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers of one file. 1,234 can be read two ways, so the file's other numbers decide
 * which mark is the decimal one; where they do not, it is refused.
 */
public final class NumberReader {
  private static final Pattern TWO_WAYS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern PLAIN =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
  private static final Pattern GROUPED =
      Pattern.compile(
          "([-+]?[1-9]\\d{0,2}([., '’\\u00A0\\u202F\\u2009])\\d{3}(?:\\2\\d{3}){0,9})(?!\\2)([.,]\\d+)?");
  private static final Pattern WITH_MARK =
      Pattern.compile("(?<![\\w.,])\\d*+(?:[ '’\\u202F\\u2009]\\d{3})*+[.,][\\d.,]*\\d");
  private static final Set<String> ABSENT =
      Set.of("nan", "n/a", "na", "#n/a", "null", "-", "–", "—");
  private static final int MAX_LENGTH = 400;

  /** Beyond these, sums and ratios of figures would overflow. */
  private static final double LARGEST = 1e30;

  private final boolean pointIsDefault;
  private @Nullable Consumer<Consumer<String>> unseen;
  private boolean point;
  private boolean comma;

  /**
   * Starts on a file.
   *
   * @param pointIsDefault whether 1.234 has a decimal point where no other number tells
   * @param cells passes on every numeric cell of the file; it is called only if one is in doubt
   */
  public NumberReader(boolean pointIsDefault, Consumer<Consumer<String>> cells) {
    this.pointIsDefault = pointIsDefault;
    this.unseen = cells;
  }

  /** For a tool's own output, which has no thousands separators. */
  public static @Nullable Double ungrouped(String cell) {
    return isAbsent(cell) ? null : plain(cell.replace(',', '.'), cell);
  }

  /**
   * A number's digits without its marks. Of two roundings of one value, the larger is more exact.
   */
  public static double digits(String number) {
    return Double.parseDouble("0" + number.replaceAll("[eE].*|\\D", ""));
  }

  /** Learns from the file's cells which decimal mark it uses. */
  private void survey() {
    if (unseen != null) {
      unseen.accept(this::observe);
      unseen = null;
    }
  }

  private void observe(String cell) {
    if (cell.length() <= MAX_LENGTH) {
      WITH_MARK.matcher(cell).results().forEach(number -> observeNumber(number.group()));
    }
  }

  private void observeNumber(String number) {
    int last = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
    char mark = number.charAt(last);
    if (number.indexOf(mark) < last) {
      // 2,500,000 has commas between thousands. 2.500.000 tells nothing: see parse.
      point |= mark == ',' && GROUPED.matcher(number).matches();
    } else if (!isTwoWays(number)) {
      point |= mark == '.';
      comma |= mark == ',';
    }
  }

  /** The number in a cell, or null if the cell says that there is none. */
  @Nullable Double parse(String cell) {
    if (isAbsent(cell)) {
      return null;
    }
    if (isTwoWays(cell)) {
      return twoWays(cell);
    }
    if (isSimple(cell)) {
      return inRange(Double.parseDouble(cell));
    }
    Matcher grouped = GROUPED.matcher(cell.replace('−', '-'));
    if (!grouped.matches()) {
      return plain(cell.replace(',', '.').replace('−', '-'), cell);
    }
    survey();
    String decimals = Objects.requireNonNullElse(grouped.group(3), "");
    boolean mayBeDecimalMark =
        grouped.group(2).equals(".") ? point || !comma : grouped.group(2).equals(",") && comma;
    if (mayBeDecimalMark && decimals.isEmpty()) {
      throw new BadInputException(
          FileText.quote(cell)
              + " may be a decimal number that a spreadsheet took for thousands. Use the original file, or write it without separators.");
    }
    return plain(grouped.group(1).replace(grouped.group(2), "") + decimals.replace(',', '.'), cell);
  }

  private double twoWays(String cell) {
    survey();
    boolean hasPoint = cell.indexOf('.') >= 0;
    boolean decided = point != comma || (!point && pointIsDefault && hasPoint);
    String whole = cell.replace(".", "").replace(",", "");
    if (!decided) {
      throw new BadInputException(
          "%s could be read two ways, and the file's other numbers do not tell which. Write %s or %s0.",
          FileText.quote(cell), whole, cell);
    }
    return plain(hasPoint == comma ? whole : cell.replace(',', '.'), cell);
  }

  /** Digits with at most one point among them: nearly every cell, so it skips the patterns. */
  private static boolean isSimple(String cell) {
    int point = cell.indexOf('.');
    for (int i = 0; i < cell.length(); i++) {
      if (i != point && (cell.charAt(i) < '0' || cell.charAt(i) > '9')) {
        return false;
      }
    }
    return point != 0 && cell.length() <= MAX_LENGTH;
  }

  private static boolean isTwoWays(String cell) {
    int length = cell.length();
    return length >= 5
        && length <= 8
        && cell.charAt(length - 4) < '0'
        && TWO_WAYS.matcher(cell).matches();
  }

  private static boolean isAbsent(String cell) {
    return cell.isEmpty() || (cell.length() <= 4 && ABSENT.contains(cell.toLowerCase(Locale.ROOT)));
  }

  private static double plain(String digits, String cell) {
    if (digits.length() > MAX_LENGTH || !PLAIN.matcher(digits).matches()) {
      throw new BadInputException(FileText.quote(cell) + " is not a number");
    }
    return inRange(Double.parseDouble(digits));
  }

  public static double inRange(double value) {
    if (Math.abs(value) > LARGEST || (value != 0 && Math.abs(value) < 1 / LARGEST)) {
      throw new BadInputException(value + " is out of range for a measurement");
    }
    return value;
  }

  /** A percentage, such as "99,9", as a fraction. */
  public static @Nullable Double percent(String percent) {
    Double value = ungrouped(percent);
    return value == null ? null : BigDecimal.valueOf(value).movePointLeft(2).doubleValue();
  }
}

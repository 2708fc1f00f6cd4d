package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Remedy;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A score as people write it, such as "4.5", "4.5 ms" or "4.5 ± 0.2 ms". Absent parts are empty.
 */
public record ScoreCell(String value, String unit, String error, String errorUnit) {
  /** What a console or an editor in another encoding leaves of a sign. */
  private static final String GARBLED = "(?:\\?|[^\\p{ASCII}\\p{Sm}\\p{Pd}\\p{Z}µμΜ]){1,6}";

  private static final Pattern PLUS_MINUS =
      Pattern.compile(
          "[^\\p{ASCII}]{0,3}±(\\(99[.,]9%\\))?|\\+/?[-−]|&(plusmn|pm|#177);|\\$?\\\\pm\\$?|(?<!\\S)"
              + GARBLED
              + "(?=\\s*\\d)");

  /** A score too small to print, such as "≈ 10⁻⁴", perhaps after a count. */
  private static final Pattern TOO_SMALL =
      Pattern.compile(
          "^((?:\\d+\\s+){0,3})(?:[≈~]|" + GARBLED + ")\\s(?:0|10[^\\s\\d.,]\\S*)(?!\\S)");

  private static final Pattern WITH_UNIT = Pattern.compile("(.*\\d)\\s*(\\D+)");
  private static final int MAX_LENGTH = 400;

  public static ScoreCell of(String cell) {
    if (isBare(cell) || cell.length() > MAX_LENGTH) {
      return new ScoreCell(cell, "", "", "");
    }
    String[] parts = withPlainSigns(cell).split("±", 2);
    if (parts[0].isBlank()) {
      return new ScoreCell(cell, "", "", "");
    }
    ScoreCell score = withUnit(parts[0].strip());
    ScoreCell error = withUnit(parts.length > 1 ? parts[1].strip() : "");
    // In "4.5 ± 0.2 ms" the unit is that of both.
    boolean shared = score.unit.isEmpty() && !error.unit.equals("%");
    return new ScoreCell(score.value, shared ? error.unit : score.unit, error.value, error.unit);
  }

  /** The text with " ± " for each form of that sign, and 0 for a score too small to print. */
  public static String withPlainSigns(String text) {
    return PLUS_MINUS.matcher(TOO_SMALL.matcher(text).replaceFirst("$1 0")).replaceAll(" ± ");
  }

  static boolean isPlusMinus(String cell) {
    return PLUS_MINUS.matcher(cell).matches();
  }

  /** Adds the cell of an Error column, and the unit of that column's title. */
  public ScoreCell withError(String cell, String titleUnit) {
    if (cell.isEmpty()) {
      return this;
    }
    boolean bare = isBare(cell) || cell.length() > MAX_LENGTH;
    ScoreCell given = withUnit(bare ? cell : PLUS_MINUS.matcher(cell).replaceFirst("").strip());
    return new ScoreCell(value, unit, given.value, given.unit.isEmpty() ? titleUnit : given.unit);
  }

  /**
   * The score, or null if the cell has none.
   *
   * @param stated the units that the row and the title give; each may be empty
   * @param otherwise the unit if the file gives none
   */
  public @Nullable ReportedScore score(
      Cells row,
      String title,
      List<String> stated,
      String otherwise,
      @Nullable Double level,
      double resolution) {
    Double score = row.parse(value, title);
    if (score == null) {
      return null;
    }
    String in = unit;
    for (String other : stated) {
      if (in.isEmpty()) {
        in = other;
      } else if (!other.isEmpty() && !ScoreUnit.parse(other).equals(ScoreUnit.parse(in))) {
        throw new BadInputException(
            "%s has two units, %s and %s. Remove the wrong one.",
            title, FileText.quote(in), FileText.quote(other));
      }
    }
    in = in.isEmpty() ? otherwise : in;
    if (in.isEmpty()) {
      throw new BadInputException(
          Message.text(title + " has no unit in its title or its row.").then(Remedy.NAME_UNIT));
    }
    Double margin = row.parse(error, title + " Error");
    return new ReportedScore(
        score, margin == null ? null : margin * errorScale(score, in), level, in, resolution);
  }

  /** What turns the error into the score's unit. */
  private double errorScale(double score, String scoreUnit) {
    if (errorUnit.equals("%")) {
      return score / 100;
    }
    if (errorUnit.isEmpty() || ScoreUnit.find(scoreUnit).isEmpty()) {
      return 1;
    }
    ScoreUnit from = ScoreUnit.parse(errorUnit);
    ScoreUnit to = ScoreUnit.parse(scoreUnit);
    if (from.throughput() != to.throughput()) {
      throw new BadInputException(
          "an error in %s does not go with a score in %s",
          FileText.quote(errorUnit), FileText.quote(scoreUnit));
    }
    return to.throughput() ? to.ns() / from.ns() : from.ns() / to.ns();
  }

  private static ScoreCell withUnit(String text) {
    if (!isBare(text) && text.length() <= MAX_LENGTH) {
      Matcher parts = WITH_UNIT.matcher(text);
      if (parts.matches()
          && (parts.group(2).equals("%") || ScoreUnit.find(parts.group(2)).isPresent())) {
        return new ScoreCell(parts.group(1), parts.group(2), "", "");
      }
    }
    return new ScoreCell(text, "", "", "");
  }

  /** Nearly every cell, so it skips the patterns. */
  private static boolean isBare(String cell) {
    return cell.chars().allMatch(c -> c == '.' || (c >= '0' && c <= '9'));
  }
}

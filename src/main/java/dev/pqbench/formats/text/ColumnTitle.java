package dev.pqbench.formats.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a title such as "Sign (ms)", "keygen_time_us" or "Encaps/s" says.
 *
 * @param subject its words joined together, without the unit and without words such as "mean" or
 *     "time"
 * @param unit a {@link ScoreUnit}, or empty
 */
public record ColumnTitle(String subject, String unit) {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll}{2})(?=\\p{Lu})");
  private static final Set<String> FILLERS =
      Set.of(
          ("score mean avg average time latency duration throughput rate speed in per op ops"
                  + " operation operations call calls higher lower is better")
              .split(" ", -1));

  /** Elsewhere than in JMH's own title, "min" is a minimum. */
  private static final Set<String> LONG_UNITS = Set.of("min", "hr", "day");

  public static ColumnTitle of(String title) {
    List<String> words = new ArrayList<>();
    BETWEEN_WORDS
        .splitAsStream(title.replace("/", " per "))
        .filter(word -> !word.isEmpty())
        .forEach(word -> words.add(word.toLowerCase(Locale.ROOT)));
    boolean jmh = words.contains("score");
    String unit = "";
    for (int i = words.size() - 1; i >= 0 && unit.isEmpty(); i--) {
      if (ScoreUnit.find(words.get(i)).isPresent() && (jmh || !LONG_UNITS.contains(words.get(i)))) {
        boolean rate = i > 0 && Set.of("per", "ops").contains(words.get(i - 1));
        unit = (rate ? "ops/" : "") + words.remove(i);
      }
    }
    words.removeAll(FILLERS);
    return new ColumnTitle(String.join("", words), unit);
  }
}

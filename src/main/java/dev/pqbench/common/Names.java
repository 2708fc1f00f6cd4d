package dev.pqbench.common;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How names are matched and listed. Case, hyphens, underscores and spaces do not count. */
public final class Names {
  private static final Pattern IGNORED = Pattern.compile("[-_\\s\\u2010-\\u2015]");
  private static final int MAX_SUGGESTIONS = 3;

  private Names() {}

  /** The form in which names are compared. */
  public static String key(String name) {
    return IGNORED.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  public static boolean same(String one, String other) {
    return key(one).equals(key(other));
  }

  /** How an enum constant is written in commands and files. */
  public static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The constant that a user typed, or an error that lists the choices. */
  public static <E extends Enum<E>> E parse(Class<E> type, String typed) {
    return parse(List.of(type.getEnumConstants()), Names::id, typed);
  }

  /** The choice whose name a user typed, or an error that lists them. */
  public static <T> T parse(List<T> choices, Function<T, String> name, String typed) {
    List<String> ids = choices.stream().map(name).toList();
    return choices.stream()
        .filter(choice -> same(name.apply(choice), typed))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "'%s' is not one of %s.%s",
                    typed, String.join(", ", ids), suggestion(typed, ids)));
  }

  /**
   * " Did you mean ...?" with the nearest known names, or nothing if none is near. Only this method
   * may load Commons Text, because timed forks use the others.
   */
  public static String suggestion(String typed, Collection<String> known) {
    String wanted = key(typed);
    int best = Math.max(1, Math.min(3, (wanted.length() + 2) / 3));
    List<String> nearest = new ArrayList<>();
    for (String name : known) {
      boolean part = wanted.length() >= 3 && key(name).contains(wanted);
      int distance = part ? 1 : LevenshteinDistance.getDefaultInstance().apply(wanted, key(name));
      if (distance < best) {
        best = distance;
        nearest.clear();
      }
      if (distance == best && nearest.size() < MAX_SUGGESTIONS && !nearest.contains(name)) {
        nearest.add(name);
      }
    }
    return nearest.isEmpty() ? "" : " Did you mean " + String.join(" or ", nearest) + "?";
  }

  /** The text with its first letter in upper case. */
  public static String capital(String text) {
    return text.isEmpty()
        ? text
        : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }

  /** The first few: "a, b and 3 more". */
  public static String some(Collection<String> names, int most) {
    String first = names.stream().limit(most).collect(Collectors.joining(", "));
    return names.size() > most ? first + " and " + (names.size() - most) + " more" : first;
  }

  /** The name if it is free, or else the first free one of "name (2)", "name (3)" and so on. */
  public static String unique(String name, Set<String> taken) {
    String free = name;
    for (int copy = 2; taken.contains(free); copy++) {
      free = name + " (" + copy + ")";
    }
    return free;
  }

  /** Joins the parts that are not empty. */
  public static String join(String separator, String... parts) {
    return Arrays.stream(parts)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(separator));
  }

  /** What a user typed between commas or semicolons. */
  public static List<String> split(String typed) {
    return Arrays.stream(typed.strip().split("\\s*[,;]\\s*", -1))
        .filter(part -> !part.isEmpty())
        .toList();
  }
}

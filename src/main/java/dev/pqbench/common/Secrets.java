package dev.pqbench.common;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Masks the passwords, tokens and keys in JVM flags, because people publish runs and reports. A
 * secret is known by its name, or by its place in an address.
 */
public final class Secrets {
  public static final String MASK = "***";

  /** A shorter value would be found in any text, and masking it there would give it away. */
  private static final int SHORTEST_SOUGHT = 4;

  private static final Pattern WORD_BREAK =
      Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

  /** These patterns read a name as its words, in lower case and with a space before each. */
  private static final Pattern SECRET_NAME =
      Pattern.compile(
          "(pass ?(word|wd|phrase|code)|pwd|secret|token|credential|authorization|(store|key)pass"
              + "|(api|access|account|auth|licen[cs]e|master|private|secret|signing) ?key)s?( |$)"
              + "| (pass|pw|pin|psk|key|creds|auth|bearer|cookie|jwt|sig|headers|licen[cs]e)$");

  /** The last word of a name that only describes a secret, as in {@code password.file}. */
  private static final Pattern DESCRIPTION =
      Pattern.compile(
          " (file|path|dir|location|url|uri|endpoint|name|alias|type|algorithm|provider|class"
              + "|length|size|count|timeout|ttl|public key)$");

  private static final Pattern PROPERTY = Pattern.compile("-D([^=]*)=(.*)", Pattern.DOTALL);

  /** An option in a value: {@code name=}, or {@code name:} as in JSON and in HTTP's headers. */
  private static final Pattern OPTION =
      Pattern.compile(
          "(?<![\\w./\\\\-])([\\w.-]++) ?= ?|(?<=[=,;{\"'])([\\w.-]++)[\"']? ?:(?![:/\\\\]) ?");

  /** An option's value is quoted, or goes on up to the next option. */
  private static final Pattern OPTION_VALUE =
      Pattern.compile(
          "\"(.*?)(?<!\\\\)\"|'([^']*+)'|\\{([^}]*+)}|(.*?)(?=[,;&] ?[\\w.-]++=|\\z)",
          Pattern.DOTALL);

  /** What stands before the host. A token may take the user's place, so both parts are masked. */
  private static final Pattern CREDENTIALS =
      Pattern.compile("://([^/@:]*+:(?!\\d+[/,;?]).*|[^/?;,]*)@|jdbc:oracle:\\w+:([^@]++)@");

  /**
   * A flag in a text: in a shell's quotes, or up to the next space, or the quote that follows a
   * mask.
   */
  private static final Pattern FLAG_IN_TEXT =
      Pattern.compile(
          "(?<='|'--[\\w-]{1,20}=)FLAG(?:[^'\\n]++|'\\\\'')*+(?=')"
              .concat("|(?<=\"|\"--[\\w-]{1,20}=)FLAG(?:[^\"\\n]++|\"\"|\"(?:\\^%)++\"?+)*+")
              .concat("|(?<![\\w-])FLAG\\S*?(?=(?:(?<=\\*{3})['\"])?(?!\\S))")
              .replace("FLAG", "-(?:D|XX:|javaagent:|agentlib:|agentpath:)"));

  private final List<String> values;

  private record Span(int start, int end) {}

  private Secrets(List<String> values) {
    this.values = values;
  }

  /** The secrets that these flags hold. */
  public static Secrets in(List<String> flags) {
    return new Secrets(
        flags.stream()
            .flatMap(flag -> spans(flag).stream().map(at -> flag.substring(at.start, at.end)))
            .<String>mapMulti(
                (value, sought) -> {
                  sought.accept(value);
                  // The password of user:password, and the token of "Bearer token".
                  sought.accept(value.replaceFirst("^[^: ]*[: ]", ""));
                })
            .filter(value -> value.length() >= SHORTEST_SOUGHT)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList());
  }

  /** What a JVM with those flags printed, without their secrets or those of any flag in it. */
  public String hide(String text) {
    String hidden = text;
    for (String value : values) {
      hidden = hidden.replace(value, MASK);
    }
    return maskFlagsIn(hidden);
  }

  /** One JVM flag, with {@link #MASK} in the place of each secret. */
  public static String mask(String flag) {
    StringBuilder masked = new StringBuilder();
    int done = 0;
    for (Span secret : spans(flag)) {
      if (secret.start >= done) {
        masked.append(flag, done, secret.start).append(MASK);
      }
      done = Math.max(done, secret.end);
    }
    return masked.append(flag, done, flag.length()).toString();
  }

  public static List<String> mask(List<String> flags) {
    return flags.stream().map(Secrets::mask).toList();
  }

  /** Masks each flag in a command line, a message or a log. */
  public static String maskFlagsIn(String text) {
    return text.indexOf('=') < 0
        ? text
        : FLAG_IN_TEXT
            .matcher(text)
            .replaceAll(flag -> Matcher.quoteReplacement(mask(flag.group())));
  }

  /** Whether a flag has the mask where a secret belongs, so that no JVM may get it. */
  public static boolean isMasked(String flag) {
    return spans(flag).stream().anyMatch(at -> flag.substring(at.start, at.end).equals(MASK));
  }

  /** Refuses flags that were copied from a run or a report with their masks. */
  public static void requireReal(List<String> flags) {
    for (String flag : flags) {
      if (isMasked(flag)) {
        throw new BadInputException(
            "the secret in %s is masked. Put the real value in the place of %s", mask(flag), MASK);
      }
    }
  }

  /** Where a flag's secrets are, by their starts. They may overlap. */
  private static List<Span> spans(String flag) {
    List<Span> spans = new ArrayList<>();
    Matcher property = PROPERTY.matcher(flag);
    if (property.matches() && isSecret(property.group(1), property.group(2))) {
      return List.of(span(property, 2));
    }
    // What comes before the first = is a property's name or an agent's path.
    int options = flag.indexOf('=') + 1;
    Matcher option = OPTION.matcher(flag).region(options, flag.length()).useTransparentBounds(true);
    while (options > 0 && option.find()) {
      Matcher value = OPTION_VALUE.matcher(flag).region(option.end(), flag.length());
      if (value.lookingAt()
          && isSecret(option.group(matched(option)), value.group(matched(value)))) {
        spans.add(span(value, matched(value)));
      }
    }
    CREDENTIALS.matcher(flag).results().forEach(found -> spans.add(span(found, matched(found))));
    spans.sort(Comparator.comparingInt(Span::start));
    return spans;
  }

  private static boolean isSecret(String name, String value) {
    String words = " " + String.join(" ", WORD_BREAK.split(name)).toLowerCase(Locale.ROOT);
    return SECRET_NAME.matcher(words).find()
        && !DESCRIPTION.matcher(words).find()
        && !value.matches("(?i)|true|false");
  }

  /** The group of the alternative that matched. */
  private static int matched(MatchResult match) {
    int group = 1;
    while (match.group(group) == null) {
      group++;
    }
    return group;
  }

  private static Span span(MatchResult match, int group) {
    return new Span(match.start(group), match.end(group));
  }
}

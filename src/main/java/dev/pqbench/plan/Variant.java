package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * JVM flags under a name. Each case runs in every variant, and the variants take turns.
 *
 * @param flags they follow the run's other flags, and so win; none for the JVM as it comes
 */
public record Variant(String name, List<String> flags) {
  private static final int MOST = 16;
  private static final Pattern NAME = Pattern.compile("\\w[\\w.+-]{0,29}");

  /** A flag starts with a dash, so a value may hold spaces. */
  private static final Pattern BETWEEN_FLAGS = Pattern.compile("\\h+(?=[-@])");

  private static final Pattern TYPED_FLAG = Pattern.compile("(?m)(?<![\\w-])-.*?(?=\\h+[-@]|$)");

  /** Reads {@code NAME=FLAGS} for each. */
  public static List<Variant> parse(List<String> typed) {
    if (typed.size() > MOST) {
      throw new BadInputException("%s: a run may have %s variants", Option.VARIANT, MOST);
    }
    List<Variant> variants = typed.stream().map(Variant::parse).toList();
    Set<String> taken = new HashSet<>();
    for (Variant one : variants) {
      if (!taken.add(Names.key(one.name))) {
        throw new BadInputException(
            "%s: two are called '%s'. Give each its own name", Option.VARIANT, one.name);
      }
    }
    return variants;
  }

  /** Lines that were typed as variants, rightly or not, without their secrets. */
  public static String masked(String typed) {
    return TYPED_FLAG
        .matcher(typed)
        .replaceAll(flag -> Matcher.quoteReplacement(Secrets.mask(flag.group())));
  }

  private static Variant parse(String typed) {
    String[] parts = typed.strip().split("=", 2);
    if (parts.length < 2 || !NAME.matcher(parts[0].strip()).matches()) {
      throw new BadInputException(
          "%s: '%s' needs a name of up to 30 letters and digits and then its flags, as in zgc=-XX:+UseZGC, or default= for none",
          Option.VARIANT, masked(typed.strip()));
    }
    String name = parts[0].strip();
    String text = parts[1].strip().replaceFirst("^([\"'])(.*)\\1$", "$2");
    List<String> flags = text.isEmpty() ? List.of() : List.of(BETWEEN_FLAGS.split(text));
    if (!text.matches("|[-@].*") || flags.stream().anyMatch(flag -> flag.matches(".*,(-X.*)?"))) {
      throw new BadInputException(
          "%s: each flag of '%s' must start with a dash, with spaces between them, as in -XX:+UseZGC -Xmx2g",
          Option.VARIANT, name);
    }
    Secrets.requireReal(flags);
    return new Variant(name, flags);
  }

  /** The form that {@link #parse} reads, with its secrets masked. */
  @Override
  public String toString() {
    return name + "=" + String.join(" ", Secrets.mask(flags));
  }
}

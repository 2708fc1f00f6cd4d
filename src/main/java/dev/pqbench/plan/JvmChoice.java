package dev.pqbench.plan;

import dev.pqbench.common.Names;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The JVM that a case runs in.
 *
 * @param home a Java home folder, or empty for the running one
 * @param variant the name of a {@link Variant}; empty in a run without any
 */
public record JvmChoice(String home, String variant) {
  public static final JvmChoice RUNNING = new JvmChoice("", "");

  private static final Pattern VARIANT = Pattern.compile("(?<= \\[)[\\w.+-]+(?=]$)");

  /** The variant in what {@link #nameInRows} gave; empty if it has none. */
  public static String variantIn(String nameInRows) {
    return VARIANT.matcher(nameInRows).results().map(MatchResult::group).findFirst().orElse("");
  }

  /** The same name without its variant. */
  public static String jdkIn(String nameInRows) {
    return variantIn(nameInRows).isEmpty()
        ? nameInRows
        : nameInRows.substring(0, nameInRows.lastIndexOf(" ["));
  }

  /** Such as "Temurin 25.0.1 [zgc]", for a JVM that calls itself "Temurin 25.0.1". */
  public String nameInRows(String ownName) {
    return variant.isEmpty() ? ownName : ownName + " [" + variant + "]";
  }

  /**
   * The name of its JDK's folder, which on macOS lies two levels above the home, and its variant.
   */
  public String label() {
    Path folder = Path.of(home.replaceFirst("/Contents/Home$", ""));
    return Names.join(" ", String.valueOf(folder.getFileName()), variant);
  }
}

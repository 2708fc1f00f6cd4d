package dev.pqbench.results;

import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Names;
import dev.pqbench.common.Secrets;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How the JVM of a row was set up. Two rows that differ in this compare more than their code.
 *
 * @param collector such as "G1"; empty where it is not known
 * @param flags the user's own, separated by spaces, with secrets and the home folder hidden
 */
public record JvmSettings(String collector, String flags) {
  private static final Pattern COLLECTOR_FLAG =
      Pattern.compile("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon|ConcMarkSweep)GC");

  private static JvmSettings of(String collector, List<String> flags) {
    return new JvmSettings(collector, HomeFolder.hide(String.join(" ", Secrets.mask(flags))));
  }

  /** Those of a JVM that is known by its flags alone. */
  public static JvmSettings chosenBy(List<String> flags) {
    return of(collectorIn(flags), flags);
  }

  /** A planned case has the flags of its {@code @Fork}, and then those of the request. */
  public static JvmSettings of(String collector, Plan plan, Case timed) {
    List<String> flags = new ArrayList<>(timed.benchmark().jvmArgs());
    flags.addAll(plan.request().platforms().jvmArgs(timed.jvm()));
    return of(collector, flags);
  }

  /** The collector that these flags choose; empty if they leave that to the JVM. */
  static String collectorIn(List<String> flags) {
    return flags.stream()
        .map(COLLECTOR_FLAG::matcher)
        .filter(Matcher::matches)
        .map(flag -> flag.group(1).equals("Z") ? "ZGC" : flag.group(1))
        .reduce("", (earlier, later) -> later);
  }

  /**
   * Each different setting that these rows state, such as "the G1 collector and the flags -Xint".
   */
  public static List<String> inWords(Stream<Row> rows) {
    return rows.flatMap(row -> Stream.ofNullable(row.outcome().jvmSettings()))
        .map(JvmSettings::words)
        .filter(words -> !words.isEmpty())
        .distinct()
        .toList();
  }

  private String words() {
    return Names.join(
        " and ",
        collector.isEmpty() ? "" : "the " + collector + " collector",
        flags.isEmpty() ? "" : "the flags " + flags);
  }
}

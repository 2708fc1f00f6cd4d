package dev.pqbench.formats.text;

import dev.pqbench.common.BadInputException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The unit of a score: a time per call, or calls per time.
 *
 * @param ns the length of its unit of time
 */
public record ScoreUnit(double ns, boolean throughput) {
  private static final Map<String, ScoreUnit> KNOWN = known();

  public static Optional<ScoreUnit> find(String text) {
    ScoreUnit exact = KNOWN.get(text);
    if (exact != null) {
      return Optional.of(exact);
    }
    String plain = text.replace(" ", "").replace('µ', 'u').replace('μ', 'u').replace('Μ', 'u');
    return Optional.ofNullable(KNOWN.get(plain.toLowerCase(Locale.ROOT)));
  }

  public static ScoreUnit parse(String text) {
    return find(text)
        .orElseThrow(
            () ->
                new BadInputException(
                    FileText.quote(text)
                        + " is not a unit of time or throughput, such as ns/op, us/op, ms/op or ops/s"));
  }

  /** The time of a call as one thread sees it. A throughput is that of all threads together. */
  public double nsPerCall(double score, int threads) {
    return throughput ? threads * ns / score : scaled(score, ns);
  }

  public double opsPerSecond(double score, int threads) {
    return throughput ? scaled(score, 1e9 / ns) : threads * 1e9 / scaled(score, ns);
  }

  /** Scales whole millionths, so that 17.372769 µs is 17372.769 ns, not 17372.769000000004. */
  private static double scaled(double score, double factor) {
    double millionths = Math.rint(score * 1e6);
    boolean sixDecimals = Math.abs(millionths / 1e6 - score) <= 4 * Math.ulp(score);
    return sixDecimals ? millionths * factor / 1e6 : score * factor;
  }

  /** There is no "m" for minutes: it could be a truncated "ms". */
  private static Map<String, ScoreUnit> known() {
    Map<String, Double> lengths =
        Map.of(
            "ns nsec nanoseconds", 1.0,
            "us usec microseconds", 1e3,
            "ms msec millis milliseconds", 1e6,
            "s sec secs second seconds", 1e9,
            "min", 60e9,
            "hr", 3600e9,
            "day", 86_400e9);
    Map<String, ScoreUnit> units = new HashMap<>();
    lengths.forEach(
        (names, ns) ->
            Arrays.stream(names.split(" ", -1))
                .forEach(
                    name -> {
                      List.of(name, name + "/op")
                          .forEach(time -> units.put(time, new ScoreUnit(ns, false)));
                      List.of("ops/" + name, "op/" + name)
                          .forEach(rate -> units.put(rate, new ScoreUnit(ns, true)));
                    }));
    return units;
  }
}

package dev.pqbench.studies.forecast;

import dev.pqbench.common.BadInputException;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.results.Metric;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a user wants forecast.
 *
 * @param payloads sizes in bytes
 * @param rate calls per second, for which to give the cores; null for none
 */
public record ForecastRequest(List<Integer> payloads, @Nullable Double rate) {
  /** A packet, a full TLS record and a file. */
  static final ForecastRequest DEFAULT =
      new ForecastRequest(List.of(1500, 16 << 10, 1 << 20), null);

  private static final int MOST_PAYLOADS = 100;
  private static final Pattern RATE = Pattern.compile("\\d{1,12}(\\.\\d{1,9})?");
  private static final Pattern GROUPED_DIGITS = Pattern.compile("\\d,0\\d\\d");

  /** Reads sizes such as {@code 10KB, 3MB} and a rate, as typed; either may be blank. */
  public static ForecastRequest parse(String sizes, String rate) {
    if (GROUPED_DIGITS.matcher(sizes).find()) {
      throw new BadInputException(
          "commas separate sizes: write '" + sizes + "' without thousands separators");
    }
    List<Integer> payloads =
        Arrays.stream(sizes.split(",", -1))
            .filter(size -> !size.isBlank())
            .map(size -> PayloadSizes.parse(size.strip()))
            .distinct()
            .toList();
    if (payloads.size() > MOST_PAYLOADS) {
      throw new BadInputException(
          "a forecast takes up to " + MOST_PAYLOADS + " sizes, not " + payloads.size());
    }
    return new ForecastRequest(
        payloads.isEmpty() ? DEFAULT.payloads() : payloads,
        rate.isBlank() ? null : rate(rate.strip()));
  }

  /** The cores that the rate keeps busy with calls of this cost; null without a rate. */
  @Nullable PredictionInterval cores(Map<Metric, PredictionInterval> cost) {
    // Elapsed time would miss the garbage collector's threads, and count waiting for a core.
    PredictionInterval busy = cost.getOrDefault(Metric.CPU_TIME, cost.get(Metric.MEAN));
    return rate == null || busy == null ? null : busy.times(rate / 1e9);
  }

  private static double rate(String text) {
    if (!RATE.matcher(text).matches() || Double.parseDouble(text) == 0) {
      throw new BadInputException(
          "'%s' is not a rate: write calls per second, above 0 and without separators, such as 5000",
          text);
    }
    return Double.parseDouble(text);
  }
}

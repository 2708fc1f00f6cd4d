package dev.pqbench.studies.advice;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleUnaryOperator;

/**
 * What the network model says of one exchange: messages and their answers, on a connection that has
 * just come up.
 *
 * @param extraRoundTrips those that slow start needs beyond the initial window
 */
public record Transfer(
    int packets, int extraRoundTrips, double medianNs, double meanNs, double p99Ns) {
  /** The packets that are simulated for one exchange, in all its trials. */
  private static final int USUAL_EFFORT = 60_000;

  private static final int LEAST_TRIALS = 8;
  private static final int SHORT_REQUEST_BYTES = 32;
  private static final long SEED = 1;

  /** A single message answers a short request. */
  static Transfer of(NetworkModel link, List<Integer> flights) {
    return of(link, flights, USUAL_EFFORT);
  }

  /**
   * An exchange without a loss always takes the same time, and its chance is known. So only those
   * with a loss are simulated, which keeps the mean steady where losses are rare.
   */
  static Transfer of(NetworkModel link, List<Integer> flights, int effort) {
    int packets = flights.stream().mapToInt(link::packets).sum();
    int extra = flights.stream().mapToInt(link::extraRoundTrips).sum();
    if (link.isNone() || flights.isEmpty()) {
      return new Transfer(packets, extra, 0, 0, 0);
    }
    List<Integer> messages =
        flights.size() == 1 ? List.of(SHORT_REQUEST_BYTES, flights.get(0)) : flights;
    int sent = messages.stream().mapToInt(link::packets).sum();
    double lossless = exchangeNs(link, messages, () -> false);
    double logKept = Math.log1p(-link.loss());
    double anyLoss = -Math.expm1(2 * sent * logKept);
    double[] lossy = new double[anyLoss > 0 ? Math.max(LEAST_TRIALS, effort / sent) : 0];
    SplittableRandom random = new SplittableRandom(SEED);
    for (int trial = 0; trial < lossy.length; trial++) {
      // The trials spread evenly over the geometric distribution of the first loss.
      long first = (long) (Math.log1p(-anyLoss * (trial + 0.5) / lossy.length) / logKept);
      lossy[trial] = exchangeNs(link, messages, new Drops(first, link.loss(), random.split()));
    }
    Arrays.sort(lossy);
    DoubleUnaryOperator quantile =
        share ->
            1 - share >= anyLoss
                ? lossless
                : lossy[
                    Math.min(lossy.length - 1, (int) (lossy.length * (1 - (1 - share) / anyLoss)))];
    return new Transfer(
        packets,
        extra,
        quantile.applyAsDouble(0.5),
        lossless + anyLoss * (Arrays.stream(lossy).average().orElse(0) - lossless),
        quantile.applyAsDouble(0.99));
  }

  private static double exchangeNs(
      NetworkModel link, List<Integer> messages, BooleanSupplier drops) {
    double ns = 0;
    for (int bytes : messages) {
      ns += new TcpSender(link, bytes, drops).deliveryNs();
    }
    return ns;
  }

  /** Drops packets at random, from a first one on. */
  private static final class Drops implements BooleanSupplier {
    private final double loss;
    private final SplittableRandom random;
    private long beforeFirst;

    Drops(long beforeFirst, double loss, SplittableRandom random) {
      this.beforeFirst = beforeFirst;
      this.loss = loss;
      this.random = random;
    }

    @Override
    public boolean getAsBoolean() {
      long left = beforeFirst--;
      return left == 0 || (left < 0 && random.nextDouble() < loss);
    }
  }
}

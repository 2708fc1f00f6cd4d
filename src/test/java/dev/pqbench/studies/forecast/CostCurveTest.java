package dev.pqbench.studies.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.stats.Interval;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CostCurveTest {
  private static final long[] USUAL = {64, 256, 1024, 4096};
  private static final long[] WIDE = LongStream.range(0, 10).map(i -> 16L << (2 * i)).toArray();

  /** AES-256-GCM in one real run, in nanoseconds. */
  private static final CostCurve AES = curve(USUAL, 3799.4, 7661.3, 23585.7, 85062.3);

  private static CostCurve curve(long[] sizes, double... costs) {
    SortedMap<Long, Double> bySize = new TreeMap<>();
    IntStream.range(0, sizes.length).forEach(i -> bySize.put(sizes[i], costs[i]));
    return CostCurve.through(bySize);
  }

  private static CostCurve following(long[] sizes, DoubleUnaryOperator cost) {
    return curve(sizes, Arrays.stream(sizes).asDoubleStream().map(cost).toArray());
  }

  /**
   * From SciPy: {@code least_squares} on both coefficients, and for each end {@code brentq} on the
   * sum of squares of a refit with the further point.
   */
  @ParameterizedTest
  @CsvSource({
    "0, 2495.789, 2289.303, 2715.353",
    "1500, 32979.424, 31217.262, 34840.642",
    "1000000, 20324919.294, 19182489.855, 21533066.787"
  })
  void forecastAndInterval_matchSciPy(double size, double value, double low, double high) {
    assertThat(AES.at(size)).isCloseTo(value, withinPercentage(1e-3));
    assertThat(AES.interval(size).low()).isCloseTo(low, withinPercentage(1e-3));
    assertThat(AES.interval(size).high()).isCloseTo(high, withinPercentage(1e-3));
  }

  /** With little noise, weighted least squares must say nearly the same. */
  @Test
  void interval_isCloseToThatOfStatsmodelsWls() {
    assertThat(AES.interval(1500).low()).isCloseTo(31165.8, withinPercentage(0.5));
    assertThat(AES.interval(1500).high()).isCloseTo(34796.1, withinPercentage(0.5));
  }

  @Test
  void scores_matchNumPy() {
    Validation scores = AES.validate();

    assertThat(scores.rSquared()).isCloseTo(0.999874150, within(1e-7));
    assertThat(scores.meanAbsoluteError()).isCloseTo(476.708, withinPercentage(1e-2));
    assertThat(scores.meanRelativeError()).isCloseTo(0.0117745, withinPercentage(1e-2));
  }

  /** A signature at small sizes: the time at 1 MB is anybody's guess, and the interval says so. */
  @Test
  void costPerByteLostInNoise_givesAWideButPositiveInterval() {
    Interval far = curve(USUAL, 816e3, 790e3, 845e3, 822e3).interval(1e6);

    assertThat(far.low()).isCloseTo(700179.4, withinPercentage(0.01));
    assertThat(far.high()).isCloseTo(41738864.5, withinPercentage(0.01));
  }

  @Property(tries = 100, seed = "7")
  void exactLine_isRecovered(
      @ForAll @DoubleRange(min = 0, max = 1e6) double fixed,
      @ForAll @DoubleRange(min = 0.01, max = 100) double perByte,
      @ForAll @IntRange(min = 1, max = 64 << 20) int size) {
    CostCurve line = following(USUAL, bytes -> fixed + perByte * bytes);

    assertThat(line.at(size)).isCloseTo(fixed + perByte * size, withinPercentage(0.01));
    assertThat(line.interval(size).high()).isCloseTo(line.at(size), withinPercentage(0.1));
  }

  @Property(tries = 200, seed = "7")
  void anyCosts_giveAPositiveIntervalAroundTheForecast(
      @ForAll long seed, @ForAll @IntRange(min = 0, max = 64 << 20) int size) {
    Random random = new Random(seed);
    long[] sizes = random.longs(0, 1L << (4 + random.nextInt(22))).distinct().limit(6).toArray();
    CostCurve wild = following(sizes, bytes -> Math.exp(8 + 3 * random.nextGaussian()));

    Interval ends = wild.interval(size);
    assertThat(ends.low()).isPositive();
    assertThat(ends.high()).isFinite();
    assertThat(wild.at(size)).isBetween(ends.low(), ends.high());
  }

  /** Three standard errors of 1,000 trials are 2%. A bound on a cost makes intervals cautious. */
  @ParameterizedTest
  @CsvSource({
    "false, 2500, 0.05, 1500, 970",
    "false, 2500, 0.05, 1000000, 970",
    "false, 2500, 0.2, 16, 985",
    "false, 800000, 0.05, 1000000, 990",
    "true, 2500, 0.05, 100000, 970",
    "true, 200000, 0.1, 3000, 985"
  })
  void interval_holds95OfAHundredFurtherMeasurements(
      boolean wide, double fixed, double noise, double size, int most) {
    Random random = new Random(1);
    DoubleUnaryOperator measure =
        bytes -> (fixed + 20 * bytes) * Math.exp(noise * random.nextGaussian());
    int held = 0;
    for (int trial = 0; trial < 1000; trial++) {
      Interval ends = following(wide ? WIDE : USUAL, measure).interval(size);
      double further = measure.applyAsDouble(size);
      held += further >= ends.low() && further <= ends.high() ? 1 : 0;
    }

    assertThat(held).isBetween(930, most);
  }

  @Test
  void costPerByteThatDoublesPastACache_isFollowedOnBothSides() {
    DoubleUnaryOperator bent = bytes -> 300 + bytes * (bytes > 8192 ? 4 : 2);
    CostCurve curve = following(WIDE, bent);

    assertThat(curve.at(100)).isCloseTo(bent.applyAsDouble(100), withinPercentage(1));
    assertThat(curve.at(2e6)).isCloseTo(bent.applyAsDouble(2e6), withinPercentage(1));
  }

  @Test
  void sizesThatLieCloseTogether_doNotDecideTheSlope() {
    long[] sizes = {64, 5000, 5001, 5002, 5003, 5004};
    CostCurve curve = curve(sizes, 1640, 51_900, 51_500, 51_000, 50_500, 50_200);

    assertThat(curve.at(1e6)).isCloseTo(1e7, withinPercentage(2));
  }

  @Test
  void heldOutSize_takesNoPartInItsOwnPrediction() {
    Validation scores = curve(USUAL, 1640, 3560, 99_999, 41_960).validate();

    assertThat(scores.sizes().get(2).predicted()).isCloseTo(11_240, withinPercentage(1e-3));
  }

  @Test
  void missesAtSmallSizes_areNotHiddenByTheLargest() {
    Validation scores =
        new Validation(
            List.of(
                new Validation.HeldOut(64, 100, 1000),
                new Validation.HeldOut(256, 4000, 400),
                new Validation.HeldOut(1 << 20, 1e6, 1e6)));

    assertThat(scores.rSquared()).isLessThan(0.8);
    assertThat(scores.meanRelativeError()).isCloseTo(3.3, within(1e-9));
  }

  @Test
  void constantCost_hasNoRSquared() {
    CostCurve constant = curve(USUAL, 48, 48, 48, 48);

    assertThat(constant.validate().rSquared()).isNull();
    assertThat(constant.at(1e6)).isCloseTo(48, within(1e-3));
  }
}

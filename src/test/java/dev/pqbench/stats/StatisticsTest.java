package dev.pqbench.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/** Expected values are from SciPy and NumPy unless a test says otherwise. */
class StatisticsTest {
  private static final double[] A = {101.2, 98.7, 103.9, 100.4, 99.1, 107.3};
  private static final double[] B = {95.5, 97.9, 94.2, 99.0, 96.1};
  private static final Offset<Double> CLOSE = within(1e-7);

  @Test
  void descriptiveStatistics() {
    Descriptive all = Descriptive.of(Histogram.of(A));
    assertThat(all.mean()).isCloseTo(101.76666667, CLOSE);
    assertThat(all.median()).isCloseTo(100.8, CLOSE);
    assertThat(List.of(all.min(), all.max())).containsExactly(98.7, 107.3);
    assertThat(all.interquartileRange()).isCloseTo(103.225 - 99.425, CLOSE);
    assertThat(all.sd()).isCloseTo(3.28247874, CLOSE);
    assertThat(all.coefficientOfVariation()).isCloseTo(3.28247874 / 101.76666667, CLOSE);
    assertEnds(Objects.requireNonNull(all.interval()), 98.32191649, 105.21141684);
  }

  @Test
  void oneValueHasNoSpread() {
    Descriptive one = Descriptive.of(Histogram.of(7));
    assertThat(one.median()).isEqualTo(7);
    assertThat(one.sd()).isNull();
    assertThat(one.interval()).isNull();
  }

  @Test
  void histogramCountsEachCall_andTheTrimmedMeanDropsTheOutlier() {
    Histogram calls = new Histogram();
    Map.of(10, 50, 20, 40, 30, 9, 1000, 1).forEach(calls::add);
    Descriptive all = Descriptive.of(calls);
    assertThat(all.median()).isEqualTo(15);
    assertThat(calls.quantile(0.99)).isCloseTo(39.7, CLOSE);
    assertThat(all.sd()).isCloseTo(98.62954871, CLOSE);
    assertThat(all.dropped()).isEqualTo(1);
    assertThat(all.trimmedMean()).isCloseTo(1570 / 99.0, CLOSE);
    assertThat(all.max()).isEqualTo(1000);
  }

  @Test
  void welch() {
    Student test = Student.logRatioOfMeans(A, B);
    assertThat(Math.exp(test.estimate())).isCloseTo(1.05413991, CLOSE);
    assertThat(test.degreesOfFreedom()).isCloseTo(8.40237614, CLOSE);
    assertThat(test.p()).isCloseTo(0.00981567, CLOSE);
    assertEnds(test.around(0.05), Math.log(1.01655681), Math.log(1.09311249));
  }

  @Test
  void valuesThatNeverVaryAreCertain() {
    assertThat(Student.mean(0, 0, 0).p()).isEqualTo(1);
    assertThat(Student.logRatioOfMeans(new double[] {2, 2}, new double[] {1, 1}).p()).isZero();
  }

  @Test
  void sampleSize_isThatOfPowerTables() {
    // A paired effect of one standard deviation takes 10 pairs for 80% power (Cohen's tables).
    assertThat(new Student(1, 0.5, 3).valuesToResolve(1, 0.05, 0, 4, 200)).hasValue(10);
    assertThat(new Student(1, 0.5, 3).valuesToResolve(1, 0.05, 0.4, 4, 200)).isEmpty();
    assertThat(new Student(1, 0.5, 3).valuesToResolve(0.01, 0.05, 0, 4, 200)).isEmpty();
  }

  @Test
  void mannWhitney() {
    MannWhitney test = new MannWhitney(A, B);
    assertThat(test.p()).isCloseTo(0.00865801, CLOSE);
    assertThat(test.estimate()).isCloseTo(4.9, CLOSE);
    // The tabled critical U for 6 and 5 is 3: the fourth difference from each end.
    assertEnds(test.interval(0.05).orElseThrow(), 1.2, 9.7);
  }

  @Test
  void mannWhitney_needsFourASide() {
    assertThat(new MannWhitney(new double[] {7, 8, 9}, new double[] {1, 2, 3}).interval(0.05))
        .isEmpty();
    assertThat(new MannWhitney(new double[] {7, 7, 7}, new double[] {1, 1, 1}).p())
        .isCloseTo(0.1, CLOSE);
    assertThat(MannWhitney.leastP(4, 4)).isCloseTo(2 / 70.0, CLOSE);
  }

  @Test
  void kruskalWallis_withATie() {
    KruskalWallis test = KruskalWallis.of(List.of(A, B, new double[] {98.7, 102, 104, 110, 111.5}));
    assertThat(test.h()).isCloseTo(9.02319588, CLOSE);
    assertThat(test.p()).isCloseTo(0.01098090, CLOSE);
  }

  @Test
  void bootstrapOfASkewedMedian() {
    Bootstrap test =
        Bootstrap.median(
            1.2, .4, 2.9, .8, 1.1, 5.3, .2, 1.9, .7, 3.4, 1.5, .9, 2.2, .6, 4.1, 1.3, .5, 2.6, 1.7,
            1.0);
    assertThat(test.estimate()).isEqualTo(1.25);
    assertEnds(test.interval(0.05).orElseThrow(), 0.85, 2.05);
  }

  @Test
  void bootstrap_takesFiveValuesForNoProof() {
    assertThat(Bootstrap.median(1, 2, 3, 4, 5).p()).isEqualTo(0.0625);
    assertThat(Bootstrap.median(1, 2, 3, 4, 5).interval(0.05)).isEmpty();
    assertThat(Bootstrap.median(1, 2, 3, 4, 5, 6).interval(0.05)).isPresent();
  }

  @Test
  void corrections_workedByHand() {
    double[] raw = {0.04, 0.01, 0.03, 0.005};
    assertThat(adjusted(Correction.HOLM, raw))
        .containsExactly(new double[] {.06, .03, .06, .02}, CLOSE);
    assertThat(adjusted(Correction.BONFERRONI, raw))
        .containsExactly(new double[] {.16, .04, .12, .02}, CLOSE);
    assertThat(adjusted(Correction.NONE, raw)).containsExactly(raw);
    assertThat(Correction.HOLM.adjust(raw, 6))
        .containsExactly(new double[] {.12, .05, .12, .03}, CLOSE);
  }

  @Test
  void correlation() {

    assertThat(Correlation.spearman(new double[] {1, 2, 2, 4, 9}, new double[] {3, 1, 4, 4, 20}))
        .hasValueCloseTo(0.76315789, CLOSE);
    assertThat(Correlation.spearman(new double[] {3, 3, 3, 3, 3}, B)).isEmpty();
  }

  private static double[] adjusted(Correction correction, double[] raw) {
    return correction.adjust(raw, raw.length);
  }

  private static void assertEnds(Interval interval, double low, double high) {
    assertThat(new double[] {interval.low(), interval.high()})
        .containsExactly(new double[] {low, high}, CLOSE);
  }
}

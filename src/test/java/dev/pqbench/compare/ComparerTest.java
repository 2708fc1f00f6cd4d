package dev.pqbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.common.Message;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.Metric;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.stats.Correction;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ComparerTest {
  private static final double[] DRIFTING = {100, 110, 93, 122, 100};
  private static final double[] FIVE_PERCENT_MORE = {106, 117, 96.5, 131, 104};

  @Test
  void takingTurnsCancelsDrift() {
    Comparison paired = only(Rows.of("A").means(DRIFTING), Rows.of("B").means(FIVE_PERCENT_MORE));
    // From SciPy's t distribution, with the delta method's error of the ratio of means.
    assertThat(paired.ratio()).isCloseTo(554.5 / 525, within(1e-9));
    assertThat(paired.low()).isCloseTo(1.0367478, within(1e-6));
    assertThat(paired.high()).isCloseTo(1.0759978, within(1e-6));
    assertThat(paired.p()).isCloseTo(0.0012224, within(1e-6));
    assertThat(paired.verdict()).isEqualTo(Verdict.SLOWER);
    assertThat(paired.basis()).isEqualTo(RatioBasis.PAIRED);
  }

  @Test
  void forksOfOtherGroupsOrFilesNeverPair() {
    Row baseline = Rows.of("A").means(DRIFTING);
    List<Comparison> unpaired =
        List.of(
            only(baseline, Rows.of("B").group(1).means(FIVE_PERCENT_MORE)),
            only(
                Rows.of("A").group(null).means(DRIFTING),
                Rows.of("B").group(null).means(FIVE_PERCENT_MORE)),
            Comparer.compare(
                    List.of(
                        Rows.set("same", baseline),
                        Rows.set("same", Rows.of("A").means(FIVE_PERCENT_MORE))),
                    CompareOptions.DEFAULT)
                .get(0));
    assertThat(unpaired)
        .allSatisfy(
            one -> {
              assertThat(one.basis()).isNotEqualTo(RatioBasis.PAIRED);
              assertThat(one.ratio()).isCloseTo(554.5 / 525, within(1e-9));
              assertThat(one.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
              assertThat(one.note().toString()).contains("unpaired");
            });
  }

  @Test
  void aBaselineInTwoPartsOfAGroupMeetsEachCaseInItsOwnPart() {
    Row baseline = Rows.of("A").forks(List.of(Rows.fork(0, 0, 100), Rows.fork(1, 0, 150)));
    assertThat(
            compare(
                CompareOptions.DEFAULT,
                baseline,
                Rows.of("B").group(0).means(200),
                Rows.of("C").group(1).means(300)))
        .hasSize(2)
        .allSatisfy(
            one -> {
              assertThat(one.ratio()).isCloseTo(2, within(1e-9));
              assertThat(one.machine())
                  .isCloseTo(one.row().timing().meanNs() / 125 / 2, within(1e-9));
              assertThat(one.low()).isNull();
              assertThat(one.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
              assertThat(one.note().toString()).isEqualTo("no interval from one fork");
            });
  }

  @Test
  void aRatioIsThatOfTheTimes_slowTurnsIncluded() {
    Comparison one =
        only(
            Rows.of("A").forks(List.of(turns(0, 100), turns(1, 100))),
            Rows.of("B").forks(List.of(turns(0, 1100), turns(1, 3100))));
    assertThat(one.ratio()).isCloseTo(3, within(1e-9));
    assertThat(one.measuredRatio(Metric.MEAN)).isCloseTo(3, within(1e-9));
    assertThat(one.machine()).isCloseTo(1, within(1e-9));
  }

  @Test
  void sameWinsOverADifferenceInsideTheTolerance() {
    Comparison tiny = only(Rows.of("A").near(1000), Rows.of("B").near(1010));
    assertThat(tiny.p()).isLessThan(0.05);
    assertThat(tiny.verdict()).isEqualTo(Verdict.SAME);
    assertThat(only(Rows.of("A").near(1000), Rows.of("B").near(970)).verdict())
        .isEqualTo(Verdict.FASTER);
  }

  @Test
  void aRankTestSaysHowManyForksWouldDo() {
    CompareOptions ranks = options(StatisticalTest.MANN_WHITNEY, Correction.HOLM, 0.02);
    Row a = Rows.of("A").means(10, 11, 12);
    Row b = Rows.of("B").means(20, 21, 22);
    assertThat(compare(ranks, a, b).get(0).forksNeeded()).isEqualTo(4);
    assertThat(compare(ranks, a, b, Rows.of("C").means(30, 31, 32)).get(0).note().toString())
        .contains("too few forks for this test", "needs 5 forks");
  }

  @Test
  void aRowsOwnWarningStaysWithItsComparison() {
    Row calm = Rows.of("ML-DSA-44").payload(32).near(100);
    Row busy = SampleRun.row("ML-DSA-65", Operation.SIGN, 32L, "average", Status.OK, "busy", 900);
    assertThat(only(calm, busy).caveats()).containsExactly(Message.text("busy"));
    assertThat(only(busy, calm).note()).hasToString("baseline: busy");
  }

  @Test
  void allocatingNothingStillGivesARatio() {
    CompareOptions allocation =
        new CompareOptions(
            null, 0.02, false, StatisticalTest.T, Correction.HOLM, Metric.ALLOCATION);
    assertThat(
            compare(
                allocation,
                Rows.of("A").means(0.001, 0.002),
                Rows.of("B").means(0.004, 0.009),
                Rows.of("C").means(64, 64)))
        .extracting(Comparison::verdict)
        .containsExactly(Verdict.SAME, Verdict.SLOWER);
  }

  @Property(seed = "1", tries = 150)
  void verdictIntervalAndAdjustedPAgree(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 10) int forks,
      @ForAll StatisticalTest test,
      @ForAll Correction correction,
      @ForAll boolean paired) {
    Random random = new Random(seed);
    Row[] rows = new Row[4];
    Arrays.setAll(
        rows, i -> noisy(Rows.of("A" + i).group(paired ? 0 : i), random, forks, 100 + 3 * i));
    for (Comparison one : compare(options(test, correction, 0), rows)) {
      boolean significant = Objects.requireNonNull(one.p()) < 0.05;
      boolean decided = one.verdict() != Verdict.INCONCLUSIVE;
      // Holm's p values find more than intervals that hold together can show.
      assertThat(decided).isEqualTo(significant && (decided || correction != Correction.HOLM));
      if (one.low() != null && one.high() != null) {
        assertThat(one.low() > 1 || one.high() < 1).isEqualTo(decided);
        assertThat(one.ratio()).isBetween(one.low(), one.high());
      }
    }
  }

  @Property(seed = "2", tries = 100)
  void swappingTheBaselineInvertsTheRatio(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 10) int forks, @ForAll boolean paired) {
    Random random = new Random(seed);
    Row a = noisy(Rows.of("A"), random, forks, 100);
    Row b = noisy(Rows.of("B").group(paired ? 0 : 1), random, forks, 130);
    Comparison forth = only(a, b);
    Comparison back = only(b, a);
    assertThat(back.ratio()).isCloseTo(1 / Objects.requireNonNull(forth.ratio()), within(1e-9));
    assertThat(back.low()).isCloseTo(1 / Objects.requireNonNull(forth.high()), within(1e-9));
    assertThat(back.p()).isCloseTo(Objects.requireNonNull(forth.p()), within(1e-9));
  }

  private static Row noisy(Rows row, Random random, int forks, double ns) {
    return row.means(random.doubles(forks, 0.95 * ns, 1.05 * ns).toArray());
  }

  private static ForkResult turns(int round, double firstNs) {
    return Rows.fork(
        0,
        round,
        IntStream.range(0, 10)
            .mapToObj(i -> new Iteration(i, 100, i == 0 ? firstNs : 100))
            .toList());
  }

  private static CompareOptions options(
      StatisticalTest test, Correction correction, double tolerance) {
    return new CompareOptions(null, tolerance, false, test, correction, Metric.MEAN);
  }

  @Test
  void anotherPairsSecondRoundLeavesAnIntervalAsItIs() {
    List<Double> highs =
        Stream.of(new double[] {100}, new double[] {100, 101})
            .map(
                later ->
                    compare(
                            CompareOptions.DEFAULT,
                            Rows.of("A").status(Status.ROUGH).means(100, 102),
                            Rows.of("B").status(Status.ROUGH).means(200, 201),
                            Rows.of("A").operation("verify").status(Status.ROUGH).means(later),
                            Rows.of("B").operation("verify").status(Status.ROUGH).means(later))
                        .get(0)
                        .high())
            .toList();

    assertThat(highs.get(0)).isNotNull().isEqualTo(highs.get(1));
  }

  private static Comparison only(Row baseline, Row row) {
    return compare(CompareOptions.DEFAULT, baseline, row).get(0);
  }

  private static List<Comparison> compare(CompareOptions options, Row... rows) {
    return Comparer.compare(List.of(Rows.set("run", rows)), options);
  }
}

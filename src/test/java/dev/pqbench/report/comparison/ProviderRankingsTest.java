package dev.pqbench.report.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.Comparisons;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Baseline;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.report.RatioText;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProviderRankingsTest {
  private static final int RUNS = 1000;
  private static final int ROUNDS = 7;

  /** An interval that no ", a tie" follows. */
  private static final Pattern CALLED_SLOWER = Pattern.compile(" to [\\d.]+\\)");

  private static final Row BC = Rows.of("ML-DSA-65").provider("bc").means(300, 330, 315);
  private static final Row JDK = Rows.of("ML-DSA-65").provider("jdk").means(100, 111, 104);
  private static final Row ACCP = Rows.of("ML-DSA-65").provider("accp").means(104, 107, 106);
  private static final Row OTHER = Rows.of("Ed25519").provider("bc").means(50, 51, 52);

  private final Random random = new Random(20_240_813);

  @Test
  void providersThatTie_haveNoLeader() {
    Row failed = Rows.of("ML-DSA-65").provider("conscrypt").failed();

    assertThat(rankings(Rows.set("run", BC, JDK, ACCP, failed, OTHER)))
        .singleElement()
        .asString()
        .matches(
            "ML-DSA-65 \\w+: no clear leader; times relative to jdk: accp 1\\.0\\d+ \\(.*, a tie\\), bc 3\\.00 \\(2\\.\\d+ to 3\\.\\d+\\)\\.");
  }

  @Test
  void aProviderThatBeatsEveryOther_leads() {
    assertThat(rankings(Rows.set("run", BC, JDK, OTHER)))
        .singleElement()
        .asString()
        .startsWith("ML-DSA-65 sign: jdk leads; times relative to it: bc 3.00 (");
  }

  @Test
  void oneFork_makesNoLeader() {
    Row[] rows =
        IntStream.range(0, 3)
            .mapToObj(i -> Rows.of("ML-DSA-65").provider("p" + i).means(102 - i))
            .toArray(Row[]::new);

    assertThat(rankings(Rows.set("run", rows)))
        .containsExactly("ML-DSA-65 sign: no intervals; times relative to p2: p1 1.010, p0 1.020.");
  }

  @Test
  void theRankingAndTheFindings_giveARatioOneInterval() {
    ResultFile run = Rows.set("run", BC, JDK, ACCP, OTHER);
    Comparison jdk = Comparer.compare(List.of(run), CompareOptions.DEFAULT).get(0);
    String interval =
        RatioText.range(
            1 / Objects.requireNonNull(jdk.low()), 1 / Objects.requireNonNull(jdk.high()));

    assertThat(Comparisons.findings(run, Comparisons.within(run)))
        .anyMatch(line -> line.contains("bc 3.00 (" + interval + ")"))
        .anyMatch(
            line ->
                line.contains(
                    "jdk is 3.0 times as fast as bc (± "
                        + Units.percent(jdk.ratio() / jdk.low() - 1)));
  }

  @Test
  void pickingTheWinnerAsTheBaseline_narrowsNoInterval() {
    ResultFile run = Rows.set("run", BC, JDK, ACCP);
    CompareOptions againstJdk = CompareOptions.DEFAULT.against(Baseline.parse("provider=jdk"));
    CompareOptions usual = CompareOptions.DEFAULT;
    CompareOptions allPairs =
        new CompareOptions(
            null, usual.tolerance(), true, usual.test(), usual.correction(), usual.metric());

    assertThat(Stream.of(usual, againstJdk, allPairs))
        .map(options -> Comparer.compare(List.of(run), options).get(0))
        .map(one -> RatioText.ratio(width(one)))
        .containsOnly(RatioText.ratio(width(Comparer.compare(List.of(run), allPairs).get(0))));
  }

  /** The share in 1,000 runs has a standard error of 0.7 points. */
  @ParameterizedTest
  @CsvSource({"1, 4", "1, 6", "3, 3"})
  void equalProviders_areCalledDifferentInAtMostOneRunOfTwenty(int algorithms, int providers) {
    long alarms =
        Stream.generate(() -> equalProviders(algorithms, providers))
            .limit(RUNS)
            .filter(run -> rankings(run).stream().anyMatch(CALLED_SLOWER.asPredicate()))
            .count();

    assertThat((double) alarms / RUNS).isBetween(0.01, 0.06);
  }

  private ResultFile equalProviders(int algorithms, int providers) {
    return Rows.set(
        "simulated",
        IntStream.range(0, algorithms * providers)
            .mapToObj(
                i ->
                    Rows.of("case " + i / providers)
                        .provider("p" + i % providers)
                        .means(
                            DoubleStream.generate(
                                    () -> 1000 * Math.exp(0.05 * random.nextGaussian()))
                                .limit(ROUNDS)
                                .toArray()))
            .toArray(Row[]::new));
  }

  private static double width(Comparison one) {
    return Objects.requireNonNull(one.high()) / Objects.requireNonNull(one.low());
  }

  private static List<String> rankings(ResultFile run) {
    return Comparisons.findings(run, Comparisons.within(run)).stream()
        .filter(line -> line.contains("times relative to"))
        .toList();
  }
}

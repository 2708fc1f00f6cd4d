package dev.pqbench.fork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SteadinessTest {
  private static final Assignment.Warmup ADAPTIVE = new Assignment.Warmup(0, 0, 50, 400, 5000, 0);

  /** Feeds 50 ms iterations until the warm-up is over, and returns how many that took. */
  private static int warm(Steadiness steadiness, IntFunction<Steadiness.Step> script) {
    int taken = 0;
    while (!steadiness.warmupIsOver()) {
      steadiness.warmedUp(script.apply(taken++));
    }
    return taken;
  }

  @Test
  void itWaitsForTheCompiler() {
    Steadiness steadiness = new Steadiness(ADAPTIVE);
    assertThat(warm(steadiness, i -> new Steadiness.Step(500, 50, i < 20 ? 40 : 0))).isEqualTo(28);
    assertThat(steadiness.settled()).isTrue();
  }

  @Test
  void aCalmBeforeEnoughCallsIsNotBelieved_untilPatienceEnds() {
    Assignment.Warmup tls = new Assignment.Warmup(0, 0, 50, 400, 40_000, 9000);
    assertThat(warm(new Steadiness(tls), i -> new Steadiness.Step(20, 50, 0))).isEqualTo(9000 / 20);
    Steadiness slow = new Steadiness(tls);
    assertThat(warm(slow, i -> new Steadiness.Step(2, 50, 0))).isEqualTo(40_000 / 50);
    assertThat(slow.settled()).isTrue();
  }

  @Test
  void itWaitsWhileTheTimeFalls() {
    assertThat(
            warm(
                new Steadiness(ADAPTIVE),
                i -> new Steadiness.Step((long) (100 * Math.pow(1.05, Math.min(i, 30))), 50, 0)))
        .isBetween(32, 38);
  }

  @Test
  void aCaseThatNeverSettlesIsGivenUpAndMarked() {
    Steadiness steadiness = new Steadiness(ADAPTIVE);
    assertThat(warm(steadiness, i -> new Steadiness.Step(500, 50, 30))).isEqualTo(100);
    assertThat(steadiness.settled()).isFalse();
  }

  @Test
  void aSlowOperationIsWarmAfterOneQuietCall() {
    assertThat(warm(new Steadiness(ADAPTIVE), i -> new Steadiness.Step(1, 2000, i == 0 ? 900 : 10)))
        .isEqualTo(2);
  }

  @Test
  void aFixedWarmUpIsKeptToTheLetter() {
    assertThat(
            warm(
                new Steadiness(new Assignment.Warmup(3, 1, 50, 0, 0, 0)),
                i -> new Steadiness.Step(500, 50, 40)))
        .isEqualTo(3);
  }

  @Test
  void aStalledIterationIsRepeatedButNotForEver() {
    Steadiness steadiness = new Steadiness(ADAPTIVE);
    assertThat(steadiness.stalled(50, 1)).isFalse();
    assertThat(IntStream.range(0, 100).filter(i -> steadiness.stalled(80, 30))).hasSize(40);
    assertThat(steadiness.stayedSteady()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"0, true", "20, false"})
  void aFallWhileMeasuringCountsOnlyIfTheCompilerWasAtWork(long compileMillis, boolean steady) {
    Steadiness steadiness = new Steadiness(ADAPTIVE);
    IntStream.range(0, 18)
        .forEach(
            i -> steadiness.measured(new Steadiness.Step(i < 9 ? 300 : 500, 50, compileMillis)));
    assertThat(steadiness.stayedSteady()).isEqualTo(steady);
  }
}

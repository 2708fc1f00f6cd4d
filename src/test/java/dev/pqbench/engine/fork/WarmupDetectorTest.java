package dev.pqbench.engine.fork;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.offset;

import dev.pqbench.engine.protocol.WarmupPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarmupDetectorTest {
  private static final WarmupPolicy ADAPTIVE = WarmupPolicy.adaptive(0, 50, 400, 5000, 0);

  /** Feeds 50 ms iterations until the warm-up is over, and returns how many that took. */
  private static int warm(WarmupDetector detector, IntFunction<WarmupDetector.Step> script) {
    int taken = 0;
    while (!detector.warmupIsOver()) {
      detector.addWarmup(script.apply(taken++), 0);
    }
    return taken;
  }

  @Test
  void itWaitsForABurstOfCompilingThatWouldFallIntoTheTurns_butNotForADistantOne() {
    IntFunction<WarmupDetector.Step> steady = taken -> new WarmupDetector.Step(500, 50, 0);
    int usual = warm(new WarmupDetector(ADAPTIVE, 0), steady);

    assertThat(warm(new WarmupDetector(ADAPTIVE, 500L * (usual + 8)), steady)).isEqualTo(usual + 8);
    assertThat(warm(new WarmupDetector(ADAPTIVE, 500L * (usual + 15)), steady)).isEqualTo(usual);
  }

  @Test
  void itWaitsWhileTheHeapGrows_butThatIsNotUnsteady() {
    WarmupDetector detector = new WarmupDetector(ADAPTIVE, 0);
    int taken = 0;
    while (!detector.warmupIsOver()) {
      detector.addWarmup(new WarmupDetector.Step(500, 50, 0), 10_000_000L * Math.min(++taken, 20));
      assertThat(detector.isSteady()).isEqualTo(taken > 8);
    }
    assertThat(taken).isEqualTo(28);
  }

  @ParameterizedTest
  @CsvSource({"0, 500, 1500", "1, 5000, 8000"})
  void aFixedNumberOfIterationsLastsAsLongAsTheCompilerWorks(int compiling, long least, long most) {
    WarmupDetector detector = new WarmupDetector(WarmupPolicy.adaptive(10, 50, 400, 5000, 0), 0);
    List<Long> lengths = new ArrayList<>();
    while (!detector.warmupIsOver()) {
      long millis = detector.nextIterationMillis();
      lengths.add(millis);
      detector.addWarmup(new WarmupDetector.Step(10 * millis, millis, compiling * millis), 0);
    }
    assertThat(lengths).hasSize(10);
    assertThat(lengths.stream().mapToLong(Long::longValue).sum()).isBetween(least, most);
    assertThat(detector.isSteady()).isEqualTo(compiling == 0);
  }

  @Test
  void aTurnThatTouchesNewMemoryIsRunAgain_butNotForEver() {
    WarmupDetector detector = new WarmupDetector(ADAPTIVE, 0);
    WarmupDetector.Step turn = new WarmupDetector.Step(500, 50, 0);
    detector.addWarmup(turn, 100_000_000);

    assertThat(detector.mustRepeatForMemory(turn, 100_500_000)).isFalse();
    assertThat(
            IntStream.range(11, 100)
                .filter(at -> detector.mustRepeatForMemory(turn, at * 10_000_000L)))
        .hasSize(33);
    assertThat(detector.ranOutOfRepeats()).isFalse();
  }

  @Test
  void itWaitsForTheCompiler() {
    WarmupDetector detector = new WarmupDetector(ADAPTIVE, 0);
    assertThat(warm(detector, i -> new WarmupDetector.Step(500, 50, i < 20 ? 40 : 0)))
        .isEqualTo(28);
    assertThat(detector.isSteady()).isTrue();
  }

  @Test
  void aSteadyStretchBeforeEnoughCallsDoesNotCount_untilTheTimeout() {
    WarmupPolicy tls = WarmupPolicy.adaptive(0, 50, 400, 40_000, 9000);
    assertThat(warm(new WarmupDetector(tls, 0), i -> new WarmupDetector.Step(20, 50, 0)))
        .isEqualTo(9000 / 20);
    WarmupDetector slow = new WarmupDetector(tls, 0);
    assertThat(warm(slow, i -> new WarmupDetector.Step(2, 50, 0))).isEqualTo(40_000 / 50);
    assertThat(slow.isSteady()).isTrue();
  }

  @Test
  void itWaitsWhileTheTimeFalls() {
    assertThat(
            warm(
                new WarmupDetector(ADAPTIVE, 0),
                i ->
                    new WarmupDetector.Step((long) (100 * Math.pow(1.05, Math.min(i, 30))), 50, 0)))
        .isBetween(32, 38);
  }

  @Test
  void aCaseThatNeverSettlesIsGivenUpAndMarked() {
    WarmupDetector detector = new WarmupDetector(ADAPTIVE, 0);
    assertThat(warm(detector, i -> new WarmupDetector.Step(500, 50, 30))).isEqualTo(100);
    assertThat(detector.isSteady()).isFalse();
  }

  @Test
  void aSlowOperationIsWarmAfterOneQuietCall() {
    assertThat(
            warm(
                new WarmupDetector(ADAPTIVE, 0),
                i -> new WarmupDetector.Step(1, 2000, i == 0 ? 900 : 10)))
        .isEqualTo(2);
  }

  @Test
  void aFixedWarmUpIsKeptToTheLetter() {
    assertThat(
            warm(
                new WarmupDetector(WarmupPolicy.iterations(3, 50), 0),
                i -> new WarmupDetector.Step(500, 50, 40)))
        .isEqualTo(3);
  }

  @Test
  void aStalledIterationIsRepeatedButNotForEver() {
    WarmupDetector detector = new WarmupDetector(ADAPTIVE, 0);
    assertThat(detector.mustRepeat(new WarmupDetector.Step(500, 50, 1))).isFalse();
    assertThat(
            IntStream.range(0, 200)
                .filter(i -> detector.mustRepeat(new WarmupDetector.Step(500, 80, 30))))
        .hasSize(100);
    assertThat(detector.ranOutOfRepeats()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "20, 0.4"})
  void aFallWhileMeasuringCountsOnlyIfTheCompilerWasAtWork(long compileMillis, double fall) {
    WarmupDetector detector = new WarmupDetector(ADAPTIVE, 0);
    IntStream.range(0, 18)
        .forEach(
            i ->
                detector.addMeasured(
                    new WarmupDetector.Step(i < 9 ? 300 : 500, 50, compileMillis)));
    assertThat(detector.fallWhileCompiling()).isCloseTo(fall, offset(1e-9));
  }
}

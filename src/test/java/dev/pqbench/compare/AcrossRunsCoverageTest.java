package dev.pqbench.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SimulatedMachine;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Pairs of simulated runs with a known ratio, through the real fit and comparison. A case's weight
 * between runs differs from that between turns, and each run has an effect that no kernel sees.
 */
class AcrossRunsCoverageTest {
  private static final int PAIRS = 2000;
  private static final double WEIGHT_MISMATCH = 0.12;
  private static final double RUN_EFFECT = 0.007;

  private final Random random = new Random(20_261_226);

  @ParameterizedTest
  @CsvSource({
    "5, 0.6, 1.0, 0.02",
    "5, 0.0, 1.0, 0.01",
    "5, 1.0, 1.1, 0.03",
    "3, 0.6, 1.05, 0.02",
    "16, 0.7, 40, 0.02"
  })
  void correctedIntervalsCover93To97Percent(
      int rounds, double weight, double truth, double forkEffect) {
    SimulatedMachine machine = new SimulatedMachine(random, rounds, forkEffect, RUN_EFFECT);

    double covered = coverage(machine, weight, truth, file -> file);

    System.out.printf(
        Locale.ROOT, "%d rounds, weight %.1f: covered %.1f%%%n", rounds, weight, 100 * covered);
    assertThat(covered).isBetween(0.93, 0.97);
  }

  /** Proof that the simulated drift is strong enough to matter. */
  @Test
  void withoutTheReferenceTheyDoNot() {
    SimulatedMachine machine = new SimulatedMachine(random, 5, 0.02, RUN_EFFECT);

    double covered = coverage(machine, 0.6, 1, ResultFile::ignoringReference);

    System.out.printf(Locale.ROOT, "uncorrected: covered %.1f%%%n", 100 * covered);
    assertThat(covered).isLessThan(0.6);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 1})
  void theFitFindsHowACaseFollowsTheKernels(double weight) {
    Row row = new SimulatedMachine(random, 20, 0.01, 0).run(Rows.of("A"), 1e5, weight, weight);

    assertThat(row.timing().reference().weight()).isCloseTo(weight, within(0.06));
  }

  private double coverage(
      SimulatedMachine machine, double weight, double truth, UnaryOperator<ResultFile> opened) {
    int covered = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
      double betweenRuns = weight + WEIGHT_MISMATCH * random.nextGaussian();
      List<ResultFile> files =
          DoubleStream.of(1e5, 1e5 * truth)
              .mapToObj(ns -> Rows.set("run", machine.run(Rows.of("A"), ns, weight, betweenRuns)))
              .map(opened)
              .toList();
      Comparison one = Comparer.compare(files, CompareOptions.DEFAULT).get(0);
      covered += one.low() <= truth && truth <= one.high() ? 1 : 0;
    }
    return (double) covered / PAIRS;
  }
}

package dev.pqbench.studies.advice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.apache.commons.math3.stat.StatUtils;

/**
 * The shares of a function's variance that one of its inputs accounts for.
 *
 * @param first by itself
 * @param total with all of its interactions
 */
record Sobol(double first, double total) {
  /** A power of two, at which a Sobol sequence is balanced. */
  private static final int SAMPLES = 1 << 14;

  /** Below this share of the mean, a standard deviation is rounding error. */
  private static final double CONSTANT = 1e-12;

  /**
   * Estimates the indices of each input, by Saltelli's first-order and Jansen's total estimator. An
   * input of a constant function has none of its variance.
   *
   * @param model takes independent inputs that are uniform from 0 to 1
   * @param seed shifts the Sobol sequence, modulo 1
   */
  static List<Sobol> indices(ToDoubleFunction<double[]> model, int inputs, long seed) {
    SobolSequenceGenerator sequence = new SobolSequenceGenerator(2 * inputs);
    double[] shift = new Random(seed).doubles(2L * inputs).toArray();
    double[] one = new double[SAMPLES];
    double[] other = new double[SAMPLES];
    double[][] crossed = new double[inputs][SAMPLES];
    for (int sample = 0; sample < SAMPLES; sample++) {
      double[] point = sequence.nextVector();
      Arrays.setAll(point, i -> (point[i] + shift[i]) % 1);
      one[sample] = model.applyAsDouble(Arrays.copyOf(point, inputs));
      other[sample] = model.applyAsDouble(Arrays.copyOfRange(point, inputs, 2 * inputs));
      for (int input = 0; input < inputs; input++) {
        double[] mixed = Arrays.copyOf(point, inputs);
        mixed[input] = point[inputs + input];
        crossed[input][sample] = model.applyAsDouble(mixed);
      }
    }
    double[] both = DoubleStream.concat(Arrays.stream(one), Arrays.stream(other)).toArray();
    double mean = StatUtils.mean(both);
    double variance = StatUtils.populationVariance(both, mean);
    if (Math.sqrt(variance) <= CONSTANT * Math.abs(mean)) {
      return Collections.nCopies(inputs, new Sobol(0, 0));
    }
    List<Sobol> indices = new ArrayList<>();
    for (double[] mixed : crossed) {
      double first = 0;
      double total = 0;
      for (int sample = 0; sample < SAMPLES; sample++) {
        double change = mixed[sample] - one[sample];
        // Uncentred, a mean that is large beside the spread would drown the estimate in noise.
        first += (other[sample] - mean) * change;
        total += change * change / 2;
      }
      indices.add(new Sobol(Math.max(0, first / SAMPLES / variance), total / SAMPLES / variance));
    }
    return List.copyOf(indices);
  }
}

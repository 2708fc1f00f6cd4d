package dev.pqbench.studies.forecast;

import dev.pqbench.common.Cancellation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.ojalgo.ann.ArtificialNeuralNetwork;
import org.ojalgo.ann.NetworkTrainer;
import org.ojalgo.array.ArrayR064;

/**
 * A regression by ojAlgo's neural network: two hidden layers of 64 ReLU units and one output,
 * trained by stochastic gradient descent. The same samples give the same network.
 */
final class DenseNetwork {
  static final int EPOCHS = 100;
  private static final int HIDDEN = 64;
  private static final long SEED = 1;
  private static final double FIRST_RATE = 0.02;

  /** An epoch repeats a small set of samples, or training would end long before it converges. */
  private static final int LEAST_STEPS = 200;

  private final ArtificialNeuralNetwork network;
  private final double centre;
  private final double spread;
  private final List<Loss> losses = new ArrayList<>();

  /** Inputs should lie within about 2 of zero. */
  @SuppressWarnings("ArrayRecordComponent") // as the library takes them
  record Sample(double[] inputs, double target) {}

  /** The mean squared errors after an epoch. That of no held-out samples is NaN. */
  record Loss(double training, double heldOut) {}

  /** {@code heldOut} only has its loss recorded; it never steers the training. */
  DenseNetwork(List<Sample> samples, List<Sample> heldOut) {
    centre = samples.stream().mapToDouble(Sample::target).average().orElseThrow();
    double variance =
        samples.stream()
            .mapToDouble(one -> Math.pow(one.target() - centre, 2))
            .average()
            .orElseThrow();
    spread = Math.max(1e-9, Math.sqrt(variance));
    int inputs = samples.get(0).inputs().length;
    network =
        ArtificialNeuralNetwork.builder(inputs)
            .layer(HIDDEN, ArtificialNeuralNetwork.Activator.RELU)
            .layer(HIDDEN, ArtificialNeuralNetwork.Activator.RELU)
            .layer(1, ArtificialNeuralNetwork.Activator.IDENTITY)
            .get();
    NetworkTrainer trainer =
        network.newTrainer().error(ArtificialNeuralNetwork.Error.HALF_SQUARED_DIFFERENCE);
    Random random = new Random(SEED);
    initialise(trainer, new int[] {inputs, HIDDEN, HIDDEN, 1}, random);
    List<Sample> order = new ArrayList<>();
    while (order.size() < LEAST_STEPS) {
      order.addAll(samples);
    }
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Cancellation.check();
      trainer.rate(FIRST_RATE * (EPOCHS - epoch) / EPOCHS);
      Collections.shuffle(order, random);
      for (Sample one : order) {
        trainer.train(
            ArrayR064.wrap(one.inputs()), ArrayR064.wrap((one.target() - centre) / spread));
      }
      losses.add(new Loss(loss(samples), loss(heldOut)));
    }
  }

  double at(double[] inputs) {
    return centre + spread * network.newInvoker().invoke(ArrayR064.wrap(inputs)).doubleValue(0);
  }

  /** One for each epoch. */
  List<Loss> losses() {
    return losses;
  }

  private double loss(List<Sample> samples) {
    return samples.stream()
        .mapToDouble(one -> Math.pow(at(one.inputs()) - one.target(), 2))
        .average()
        .orElse(Double.NaN);
  }

  /** The library's own first weights cannot be seeded. */
  private static void initialise(NetworkTrainer trainer, int[] widths, Random random) {
    for (int layer = 0; layer < widths.length - 1; layer++) {
      double deviation = Math.sqrt(1.0 / Math.max(HIDDEN / 4.0, widths[layer]));
      for (int to = 0; to < widths[layer + 1]; to++) {
        trainer.bias(layer, to, deviation * random.nextGaussian());
        for (int from = 0; from < widths[layer]; from++) {
          trainer.weight(layer, from, to, deviation * random.nextGaussian());
        }
      }
    }
  }
}

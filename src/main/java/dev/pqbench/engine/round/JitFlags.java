package dev.pqbench.engine.round;

import dev.pqbench.engine.protocol.ForkOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * Makes the forks of a round compile alike.
 *
 * <p>Compiling in the background, HotSpot reads a method's profile while it is still changing, and
 * two forks of one benchmark get different code: Keccak varied by 6%. Compiling in the foreground
 * makes the code repeatable. Benchmarks that share code then share its JIT variance, which cancels
 * in their ratio. Each round compiles at other thresholds, so that no one profile decides a figure.
 *
 * @param scale the round's factor on HotSpot's thresholds
 */
record JitFlags(double scale) {
  private static final String SCALING = ForkOptions.THRESHOLD_SCALING;
  private static final double MIN_SCALE = 0.5;
  private static final double SCALE_RANGE = 0.3;

  /**
   * Code that a fork's start runs thousands of times, to load classes and register a provider's
   * services. Waiting for it to be compiled took a third of the start.
   */
  private static final List<String> START_UP_CODE =
      List.of(
          "java/io/",
          "java/lang/",
          "java/nio/",
          "java/util/",
          "java/security/Provider",
          "jdk/internal/",
          "dev/pqbench/engine/");

  private static final String LATE = "-XX:CompileCommand=CompileThresholdScaling,%s*.*,10.0";

  /** The flags for one round. */
  static JitFlags draw(Random random) {
    return new JitFlags(MIN_SCALE + SCALE_RANGE * random.nextDouble());
  }

  List<String> of(Compilation compilation) {
    List<String> flags = new ArrayList<>();
    if (compilation != Compilation.BACKGROUND) {
      flags.addAll(List.of("-Xbatch", SCALING + String.format(Locale.ROOT, "%.3f", scale)));
    }
    if (compilation == Compilation.QUICK_START) {
      START_UP_CODE.forEach(code -> flags.add(LATE.formatted(code)));
    }
    return flags;
  }

  /** A flag as it is recorded, which is the same for every round. */
  static String recorded(String flag) {
    return flag.startsWith(SCALING) ? SCALING + "<by round>" : flag;
  }
}

package dev.pqbench.engine.round;

import dev.pqbench.engine.protocol.ForkOptions;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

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
  private static final double SCALE_RANGE = 0.6;
  private static final double EARLY_SHARE = 0.4;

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

  private static final String LATE = "-XX:CompileCommand=CompileThresholdScaling,%s*.*,20.0";

  /** The flags for one round. */
  static JitFlags draw(Random random) {
    return new JitFlags(MIN_SCALE + SCALE_RANGE * random.nextDouble());
  }

  List<String> of(Compilation compilation) {
    return switch (compilation) {
      case BACKGROUND -> List.of();
      case FOREGROUND -> inForeground(scale).toList();
      case EARLY ->
          Stream.concat(
                  inForeground(EARLY_SHARE * scale), START_UP_CODE.stream().map(LATE::formatted))
              .toList();
    };
  }

  private static Stream<String> inForeground(double factor) {
    return Stream.of("-Xbatch", SCALING + String.format(Locale.ROOT, "%.3f", factor));
  }

  /** A flag as it is recorded, which is the same for every round. */
  static String recorded(String flag) {
    return flag.startsWith(SCALING) ? SCALING + "<by round>" : flag;
  }
}

package dev.pqbench.testing;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Folders with the classes of a tiny benchmark, before and after a patch that plants a slow method.
 */
public final class PatchedBuilds {
  private static final String SOURCE =
      """
      package example;

      import org.openjdk.jmh.annotations.*;

      @State(Scope.Thread)
      public class Text {
        long sum = 1;
        byte[] copy;

        @Benchmark
        public long countWords() {
          for (int i = 0; i < 500; i++) sum = Long.rotateLeft(sum * 31 + i, 7);
          return %s;
        }

        long tidy(long value) {
          copy = new byte[64];
          for (int i = 0; i < 5000; i++) value = Long.rotateLeft(value * 31 + i, 7);
          return value;
        }
      }
      """;

  private PatchedBuilds() {}

  public static Path before() throws IOException, InterruptedException {
    return UserJars.compiled("Text.java", SOURCE.formatted("sum"));
  }

  /** It takes about ten times as long, and allocates. */
  public static Path after() throws IOException, InterruptedException {
    return UserJars.compiled("Text.java", SOURCE.formatted("sum = tidy(sum)"));
  }

  /** Rounds in which the build {@link #after} takes this many times as long. Profiles stay real. */
  public static SimulatedRounds slower(double ratio) {
    return SimulatedRounds.timing(
        fork -> fork.jvm().classPath().contains("build1") ? 1000 * ratio : 1000);
  }
}

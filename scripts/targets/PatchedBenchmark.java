package dev.pqbench.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** A user's benchmarks. A file in their jar says how many times each repeats its work in a call. */
@State(Scope.Thread)
public class PatchedBenchmark {
  static final String REPEATS = "repeats.txt";

  private int repeats;
  private String text;
  private int[] prices;
  private long seed = 1;

  @Setup
  public void setUp() throws IOException {
    try (InputStream in = PatchedBenchmark.class.getResourceAsStream("/" + REPEATS)) {
      repeats = Integer.parseInt(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
    Random random = new Random(1);
    prices = new Random(2).ints(200, 0, 100_000).toArray();
    text =
        Stream.generate(() -> "w" + random.nextInt(30)).limit(60).collect(Collectors.joining(" "));
  }

  /**
   * Allocates, branches and calls into the JDK, so that its compiled code differs between forks.
   */
  @Benchmark
  public void countWords(Blackhole sink) {
    for (int left = repeats; left > 0; left--) {
      Map<String, Integer> counts = new HashMap<>();
      for (String word : text.split(" ")) {
        counts.merge(word, 1, Integer::sum);
      }
      sink.consume(counts);
    }
  }

  /** Another of that kind, on which nothing was tuned: it sorts, allocates and formats. */
  @Benchmark
  public void listCheapest(Blackhole sink) {
    for (int left = repeats; left > 0; left--) {
      int[] sorted = prices.clone();
      Arrays.sort(sorted);
      StringBuilder cheapest = new StringBuilder();
      for (int at = 0; at < 20; at++) {
        cheapest.append(sorted[at] / 100).append('.').append(sorted[at] % 100).append(' ');
      }
      sink.consume(cheapest.toString());
    }
  }

  /** The easy case: one loop on registers. */
  @Benchmark
  public long arithmetic() {
    for (int left = 100 * repeats; left > 0; left--) {
      seed = Long.rotateLeft(seed * 31 + left, 7);
    }
    return seed;
  }
}

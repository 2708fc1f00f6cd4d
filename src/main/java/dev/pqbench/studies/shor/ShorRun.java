package dev.pqbench.studies.shor;

import dev.pqbench.common.BadInputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.math3.primes.Primes;
import org.jspecify.annotations.Nullable;

/**
 * The answer for some numbers.
 *
 * @param explained a sentence for each number that Shor's circuit is not for
 */
public record ShorRun(long seed, List<Factoring> factorings, List<String> explained) {
  static final int MOST_BITS = 10;
  private static final int MOST_NUMBERS = 100;
  private static final Pattern NUMBER = Pattern.compile("\\d{1,2000}");

  /** Hears of each attempt, and is asked between gates whether to stop. */
  public record Watcher(Consumer<String> progress, BooleanSupplier stopped) {}

  /**
   * Factors each number in turn. A number's attempts depend on it and the seed alone.
   *
   * @param typed numbers, with spaces or commas between them
   * @param seed null for a random one
   * @param repeat whether to take the further shots that a chart of outcomes shows
   */
  public static ShorRun of(String typed, @Nullable Long seed, boolean repeat, Watcher watcher) {
    List<Integer> numbers = parse(typed);
    long chosen = seed == null ? new Random().nextInt(1_000_000) : seed;
    List<Factoring> factorings = new ArrayList<>();
    List<String> explained = new ArrayList<>();
    for (int number : numbers) {
      Random random = new Random(new SplittableRandom(chosen << MOST_BITS ^ number).nextLong());
      explanation(number)
          .ifPresentOrElse(
              explained::add, () -> factorings.add(Factoring.of(number, random, repeat, watcher)));
    }
    return new ShorRun(chosen, factorings, explained);
  }

  private static List<Integer> parse(String typed) {
    if (Pattern.compile("\\d,0\\d").matcher(typed).find()) {
      throw new BadInputException(
          "commas separate numbers: write them without thousands separators.");
    }
    List<String> words =
        Pattern.compile("[\\s,;]+")
            .splitAsStream(typed.strip())
            .filter(word -> !word.isEmpty())
            .toList();
    if (words.isEmpty() || words.size() > MOST_NUMBERS) {
      throw new BadInputException(
          "name 1 to " + MOST_NUMBERS + " numbers to factor, such as 15 21 35.");
    }
    return words.stream().map(ShorRun::number).distinct().toList();
  }

  private static int number(String word) {
    String shown = word.length() > 20 ? word.substring(0, 20) + "…" : word;
    BigInteger number = NUMBER.matcher(word).matches() ? new BigInteger(word) : BigInteger.ZERO;
    if (number.bitLength() < 2) {
      throw new BadInputException(
          "'" + shown + "' is not a number to factor. Name a whole number above 1, such as 15.");
    }
    if (number.bitLength() > MOST_BITS) {
      CircuitSize size = CircuitSize.of(number.bitLength());
      throw new BadInputException(
          "%s has %d bits, so its circuit has %d qubits, whose state would take %s of memory. Name a number up to %d."
              .formatted(
                  shown, size.bits(), size.qubits(), size.stateInWords(), (1 << MOST_BITS) - 1));
    }
    return number.intValue();
  }

  /** The cases that Shor's algorithm settles classically, before it builds a circuit. */
  private static Optional<String> explanation(int number) {
    if (Primes.isPrime(number)) {
      return Optional.of(
          number + " is prime, which a classical test shows: there is nothing to factor.");
    }
    if (number % 2 == 0) {
      return Optional.of(
          "%d = 2 × %d. An even number needs no quantum computer.".formatted(number, number / 2));
    }
    for (int exponent = 2; exponent < MOST_BITS; exponent++) {
      int root = (int) Math.round(Math.pow(number, 1.0 / exponent));
      if (Math.pow(root, exponent) == number && Primes.isPrime(root)) {
        return Optional.of(
            "%d = %d^%d. No order gives a factor of a prime power, but taking roots does."
                .formatted(number, root, exponent));
      }
    }
    return Optional.empty();
  }
}

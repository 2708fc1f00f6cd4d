package dev.pqbench.compare;

/** How the values of forks become an interval and a p value. */
public enum StatisticalTest {
  /** Paired on rounds where the cases took turns, else Welch's. */
  T,
  MANN_WHITNEY,
  /** One test across each set of three or more, followed by Mann-Whitney for its pairs. */
  KRUSKAL_WALLIS,
  /** The BCa interval of the median; paired on rounds where the cases took turns. */
  BOOTSTRAP;

  boolean ranksForks() {
    return this == MANN_WHITNEY || this == KRUSKAL_WALLIS;
  }
}

package dev.pqbench.catalog;

/**
 * Parameter sets of one design.
 *
 * @param benchmark the simple name of its JMH class
 * @param retired whether it stays outside {@code --all}
 * @param link the scheme's own page
 * @param stateful whether a private key changes with each signature, and runs out
 */
public record Family(
    String name,
    String benchmark,
    Quantum quantum,
    boolean retired,
    String link,
    boolean stateful) {
  Family(String name, String benchmark, Quantum quantum, boolean retired, String link) {
    this(name, benchmark, quantum, retired, link, false);
  }

  public boolean postQuantum() {
    return quantum == Quantum.RESISTANT;
  }
}

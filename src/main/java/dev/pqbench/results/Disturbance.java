package dev.pqbench.results;

/**
 * How much other work on the machine got in the way of a fork's or a row's turns.
 *
 * @param disturbedTurns those that lost part of their time to other work on their core
 * @param waitingShare that part of all the clocked time; it is not in any saved time
 */
public record Disturbance(int turns, int disturbedTurns, double waitingShare) {
  public boolean hitMostTurns() {
    return 2L * disturbedTurns > turns;
  }
}

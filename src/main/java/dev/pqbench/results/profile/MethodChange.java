package dev.pqbench.results.profile;

/**
 * How much of a call's time, or of its allocation, a method has on the two sides of a comparison.
 *
 * @param before in the baseline, in the unit of the figure that was shared out
 */
public record MethodChange(StackFrame method, Kind kind, double before, double after) {

  /** What a method is to the user, and what its figures include. */
  public enum Kind {
    /** One of the user's methods, with all that it calls. */
    OWN,
    /** The benchmark's method, without what it calls. */
    ITSELF,
    /** Any other that the user's code calls, with all that it calls; or the other threads. */
    LIBRARY,
    /** Any that changed as a part of the likeliest cause, which calls it. */
    PART_OF_CAUSE
  }

  /** Above 0 where the method has gained. */
  public double change() {
    return after - before;
  }
}

package dev.pqbench.pqc.catalog;

/**
 * The parameter sets of one scheme.
 *
 * @param benchmark the simple name of its JMH class
 * @param inclusion only a current family is in {@code --all}
 * @param link the scheme's own page
 */
public record Family(
    String name, String benchmark, FamilyDesign design, Inclusion inclusion, String link) {
  /** Why a family is in the catalog. */
  public enum Inclusion {
    CURRENT,
    /** Researchers ask for it, but it is far from deployment or rare in it. */
    ON_REQUEST,
    /** Published studies measured it. */
    RETIRED
  }

  /** A current family; {@code stem} is the name of its JMH class without "Benchmark". */
  public static Family of(String name, String stem, FamilyDesign design, String link) {
    return new Family(name, stem + "Benchmark", design, Inclusion.CURRENT, link);
  }

  public static Family ofRetired(String name, String stem, FamilyDesign design, String link) {
    return new Family(name, stem + "Benchmark", design, Inclusion.RETIRED, link);
  }

  public static Family onRequest(String name, String stem, FamilyDesign design, String link) {
    return new Family(name, stem + "Benchmark", design, Inclusion.ON_REQUEST, link);
  }

  public boolean retired() {
    return inclusion == Inclusion.RETIRED;
  }

  public QuantumImpact quantum() {
    return design.quantum();
  }

  public boolean postQuantum() {
    return quantum() == QuantumImpact.RESISTANT;
  }

  /** Whether a private key changes with each signature, and runs out. */
  public boolean stateful() {
    return design == FamilyDesign.STATEFUL_HASH_BASED;
  }
}

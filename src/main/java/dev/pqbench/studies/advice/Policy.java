package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Standing;
import java.util.List;
import java.util.Set;

/** A government's rules for the migration: which schemes it admits, and by when. */
public enum Policy {
  NIST(
      "NIST",
      "RSA-2048 is deprecated after 2030, and RSA and elliptic curves are disallowed after 2035. Source: NIST IR 8547 of November 2024, which is still a draft."),
  CNSA2(
      "CNSA 2.0",
      "new systems must comply from 2027, those that cannot are phased out by the end of 2030, and it is mandatory from the end of 2031. Source: CNSSP 15, as the NSA's CNSA 2.0 FAQ 2.1 of December 2024 gives it; not a draft.");

  private static final Set<String> NIST_FAMILIES =
      Set.of(
          "ML-KEM", "ML-DSA", "SLH-DSA", "LMS", "XMSS", "RSA", "ECDH", "ECDSA", "EdDSA", "AES",
          "Ascon");
  private static final Set<String> CNSA2_SETS = Set.of("ML-KEM-1024", "ML-DSA-87", "AES-256-GCM");
  private final String title;
  private final String deadlines;

  Policy(String title, String deadlines) {
    this.title = title;
    this.deadlines = deadlines;
  }

  /** Takes "CNSA 2.0" too. */
  public static Policy parse(String typed) {
    return Names.parse(Policy.class, typed.strip().replaceFirst("\\.0$", ""));
  }

  public String title() {
    return title;
  }

  /** Its deadlines, with their source and its status. */
  public String deadlines() {
    return "Deadlines of " + title + ": " + deadlines;
  }

  /**
   * NIST admits classical schemes beside its own for now, as in a hybrid group. CNSA 2.0 admits no
   * hybrid.
   */
  boolean admits(Algorithm algorithm) {
    if (algorithm.isWorkload()) {
      return algorithm.parts().stream().allMatch(this::admits);
    }
    return this == NIST
        ? algorithm.standing() == Standing.STANDARDISED
            && NIST_FAMILIES.contains(algorithm.family().name())
        : CNSA2_SETS.contains(algorithm.name()) || algorithm.family().stateful();
  }

  /** The last year in which it lets these classical sets be used without a reservation. */
  public int lastYear(List<Algorithm> sets) {
    if (this == CNSA2) {
      return 2030;
    }
    return sets.stream().anyMatch(set -> set.name().startsWith("RSA-2048")) ? 2030 : 2035;
  }
}

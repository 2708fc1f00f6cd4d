package dev.pqbench.pqc.catalog.schemes;

import dev.pqbench.common.Names;
import java.util.List;
import java.util.Optional;

/** Another name that people use for a scheme: an earlier one, or that of a coming standard. */
public record FormerName(String name, String current, String why) {
  private static final String BECAME = ", the standard that it became";
  private static final String HQC = ", the 2025 scheme; in older results that name means round 4";

  private static final String FALCON =
      ", on which that standard is based; FN-DSA itself may differ";

  public static final List<FormerName> ALL =
      List.of(
          new FormerName("Kyber", "ML-KEM", BECAME),
          new FormerName("Kyber-512", "ML-KEM-512", BECAME),
          new FormerName("Kyber-768", "ML-KEM-768", BECAME),
          new FormerName("Kyber-1024", "ML-KEM-1024", BECAME),
          new FormerName("Dilithium", "ML-DSA", BECAME),
          new FormerName("Dilithium-2", "ML-DSA-44", BECAME),
          new FormerName("Dilithium-3", "ML-DSA-65", BECAME),
          new FormerName("Dilithium-5", "ML-DSA-87", BECAME),
          new FormerName("SPHINCS+", "SLH-DSA", BECAME),
          new FormerName("FN-DSA", "Falcon", FALCON),
          new FormerName("FN-DSA-512", "Falcon-512", FALCON),
          new FormerName("FN-DSA-1024", "Falcon-1024", FALCON),
          new FormerName("HQC-128", "HQC-1", HQC),
          new FormerName("HQC-192", "HQC-3", HQC),
          new FormerName("HQC-256", "HQC-5", HQC),
          new FormerName("Classic-McEliece", "McEliece", ""));

  public static Optional<FormerName> find(String typed) {
    return ALL.stream().filter(former -> Names.same(former.name, typed)).findFirst();
  }

  String note() {
    return name + " selects " + current + why + ".";
  }
}

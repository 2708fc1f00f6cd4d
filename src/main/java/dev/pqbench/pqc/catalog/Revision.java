package dev.pqbench.pqc.catalog;

import dev.pqbench.pqc.catalog.ProviderName.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One of the revisions of a scheme that libraries have shipped under the same name and sizes. None
 * can use another's keys or outputs.
 *
 * @param origin the releases that have it, such as "Bouncy Castle 1.85 and 1.86"
 */
public record Revision(String family, String origin) {
  /** Found by cross-checking the releases from 1.76 on. */
  private static final List<Known> KNOWN =
      List.of(
          new Known("HQC", "Bouncy Castle 1.85 and 1.86", "1\\.8[56].*", ""),
          new Known("HQC", "Bouncy Castle 1.87", "1\\.(8[7-9]|9\\d).*", ""),
          new Known("HQC", "liboqs 0.16", "", "0\\.16\\..*"),
          // Falcon's keys have had three object identifiers, and NTRU's two encodings.
          new Known("Falcon", "Bouncy Castle 1.76", "1\\.76.*", ""),
          new Known("Falcon", "Bouncy Castle 1.77 to 1.80", "1\\.(7[7-9]|80).*", ""),
          new Known("Falcon", "Bouncy Castle 1.81", "1\\.(8[1-9]|9\\d).*", "0\\.1[2-6]\\..*"),
          new Known("NTRU", "Bouncy Castle 1.76 to 1.79", "1\\.7[6-9].*", ""),
          new Known("NTRU", "Bouncy Castle 1.80", "1\\.[89]\\d.*", "0\\.1[2-6]\\..*"));

  /** A revision, with a pattern for the versions of each library that have it. */
  private record Known(String family, String origin, String bouncyCastle, String liboqs) {
    boolean isIn(String provider, String version) {
      Library library = Library.of(provider);
      // A named build reports the version of the library that it was built from.
      boolean mayBeBouncyCastle =
          library == Library.BC
              || ProviderName.namesBuild(provider)
              || provider.startsWith("org.bouncycastle.");
      return !version.isEmpty()
          && version.matches(
              mayBeBouncyCastle ? bouncyCastle : library == Library.LIBOQS ? liboqs : "");
    }
  }

  /**
   * The known revisions of a set, or of a workload's sets. Most schemes have none. The arguments
   * are as rows give them.
   */
  public static List<Revision> of(String algorithm, String provider, String providerVersion) {
    List<Algorithm> sets = Catalog.find(algorithm).map(Algorithm::sets).orElse(List.of());
    // A workload has a version for each library that it runs on.
    List<String> versions = new ArrayList<>(List.of(providerVersion.split("\\+")));
    if (provider.equals("bc")) {
      sets.forEach(set -> versions.remove(set.pinnedBc()));
    }
    return KNOWN.stream()
        .filter(known -> sets.stream().anyMatch(set -> set.family().name().equals(known.family)))
        .filter(known -> versions.stream().anyMatch(version -> known.isIn(provider, version)))
        .map(known -> new Revision(known.family, known.origin))
        .toList();
  }

  /**
   * Words such as "different revisions of HQC, from Bouncy Castle 1.87 and from liboqs 0.16"; empty
   * unless the two are known to differ.
   */
  public static Optional<String> difference(List<Revision> ones, List<Revision> others) {
    for (Revision one : ones) {
      for (Revision other : others) {
        if (one.family.equals(other.family) && !one.equals(other)) {
          return Optional.of(
              "different revisions of %s, from %s and from %s"
                  .formatted(one.family, one.origin, other.origin));
        }
      }
    }
    return Optional.empty();
  }
}

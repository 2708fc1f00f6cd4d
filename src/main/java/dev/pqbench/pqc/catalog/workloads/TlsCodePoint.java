package dev.pqbench.pqc.catalog.workloads;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import java.util.List;
import java.util.Optional;

/**
 * A key-exchange group or a signature scheme of TLS 1.3.
 *
 * @param name what pqbench calls it
 * @param jsseName what JSSE calls it
 * @param code its number in IANA's registry, as it goes over the wire
 * @param parts the catalog's sets that it is made of
 */
public record TlsCodePoint(String name, String jsseName, int code, List<String> parts) {
  static final List<TlsCodePoint> GROUPS =
      List.of(
          plain("X25519", "x25519", 0x001d),
          plain("ECDH-P256", "secp256r1", 0x0017),
          plain("ECDH-P384", "secp384r1", 0x0018),
          combined("X25519MLKEM768", 0x11ec, "X25519", "ML-KEM-768"),
          combined("SecP256r1MLKEM768", 0x11eb, "ECDH-P256", "ML-KEM-768"),
          combined("SecP384r1MLKEM1024", 0x11ed, "ECDH-P384", "ML-KEM-1024"),
          plain("ML-KEM-512", "MLKEM512", 0x0200),
          plain("ML-KEM-768", "MLKEM768", 0x0201),
          plain("ML-KEM-1024", "MLKEM1024", 0x0202));

  static final List<TlsCodePoint> SIGNATURES =
      List.of(
          plain("ECDSA-P256", "ecdsa_secp256r1_sha256", 0x0403),
          plain("ECDSA-P384", "ecdsa_secp384r1_sha384", 0x0503),
          plain("Ed25519", "ed25519", 0x0807),
          plain("RSA-2048", "rsa_pss_rsae_sha256", 0x0804),
          plain("RSA-3072", "rsa_pss_rsae_sha256", 0x0804),
          plain("RSA-4096", "rsa_pss_rsae_sha256", 0x0804),
          plain("ML-DSA-44", "mldsa44", 0x0904),
          plain("ML-DSA-65", "mldsa65", 0x0905),
          plain("ML-DSA-87", "mldsa87", 0x0906));

  /** The group of a {@code tls:} workload. */
  public static TlsCodePoint group(Algorithm tls) {
    return named(GROUPS, WorkloadParser.words(tls.name()).get(0));
  }

  /** A group by either of its names. */
  public static Optional<TlsCodePoint> findGroup(String typed) {
    return GROUPS.stream()
        .filter(one -> Names.same(one.name, typed) || Names.same(one.jsseName, typed))
        .findFirst();
  }

  /** The signature schemes of a {@code tls:} workload, the leaf's first. */
  public static List<TlsCodePoint> signatures(Algorithm tls) {
    return CertificateSetup.of(tls).schemes().stream()
        .distinct()
        .map(name -> named(SIGNATURES, name))
        .toList();
  }

  private static TlsCodePoint named(List<TlsCodePoint> codes, String name) {
    return codes.stream().filter(code -> code.name.equals(name)).findFirst().orElseThrow();
  }

  private static TlsCodePoint plain(String name, String jsseName, int code) {
    return new TlsCodePoint(name, jsseName, code, List.of(name));
  }

  private static TlsCodePoint combined(
      String name, int code, String classical, String postQuantum) {
    return new TlsCodePoint(name, name, code, List.of(classical, postQuantum));
  }
}

package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * What a service's handshakes send where a workload's own would differ.
 *
 * @param certificateBytes of each certificate of its real chain, the leaf first; none to keep the
 *     workload's
 * @param helloBytes of its clients' ClientHello, without a ticket; 0 to keep the workload's
 * @param ticketBytes what a ticket adds to the hello of a client that resumes
 */
public record Deployment(List<Integer> certificateBytes, int helloBytes, int ticketBytes) {
  public static final Deployment NONE = new Deployment(List.of(), 0, 0);

  // What a workload's throwaway certificates hold beside their keys and signatures.
  private static final int LEAF_FRAME = 180;
  private static final int ISSUER_FRAME = 168;

  /** TLS sends each certificate with its length, and that of its extensions. */
  private static final int ENTRY_BYTES = 5;

  /** A client's ChangeCipherSpec and Finished, with SHA-384. */
  private static final int CLOSING_BYTES = 80;

  /** The records and headers of its Certificate and CertificateVerify. */
  private static final int CLIENT_PROOF_BYTES = 60;

  /** A server's hello, ChangeCipherSpec, EncryptedExtensions and Finished, less its key share. */
  private static final int RESUMING_BYTES = 220;

  /** That of X25519MLKEM768, which browsers and OpenSSL send whether or not a server takes it. */
  private static final int BROWSERS_SHARE_BYTES = 1216;

  /** Whether a certificate or a ClientHello could have so many bytes. */
  public static boolean isLikelySize(int bytes) {
    return bytes >= 100 && bytes <= 100_000;
  }

  /** The flights of a {@code tls:} or {@code chain:} workload, as this service would have them. */
  List<Integer> flights(List<Integer> measured, Algorithm workload, Algorithm today) {
    if (equals(NONE) || measured.isEmpty()) {
      return measured;
    }
    CertificateSetup setup = CertificateSetup.of(workload);
    if (setup.resumed()) {
      return List.of(
          hello(today, workload) + ticketBytes + CLOSING_BYTES,
          RESUMING_BYTES + keyShare(workload, RawSizes::output));
    }
    List<Integer> throwaway = throwaway(workload);
    List<Integer> real = certificateBytes.isEmpty() ? throwaway : replaced(today, workload);
    if (measured.size() == 1) {
      return List.of(sum(real, 0));
    }
    int more = sum(real, ENTRY_BYTES) - sum(throwaway, ENTRY_BYTES);
    int proof =
        setup.mutual()
            ? sum(real, ENTRY_BYTES) + setup.levels().get(0).sizes().output() + CLIENT_PROOF_BYTES
            : 0;
    int client =
        helloBytes == 0
            ? measured.get(0) + (setup.mutual() ? more : 0)
            : hello(today, workload) + proof + CLOSING_BYTES;
    return List.of(client, measured.get(1) + more);
  }

  /** A hello that has room for the browsers' hybrid key share is taken to have it already. */
  private int hello(Algorithm today, Algorithm other) {
    int hybrid = helloBytes > BROWSERS_SHARE_BYTES ? BROWSERS_SHARE_BYTES : 0;
    int offered = Math.max(hybrid, keyShare(today, RawSizes::publicKey));
    return helloBytes + Math.max(0, keyShare(other, RawSizes::publicKey) - offered);
  }

  private static int keyShare(Algorithm workload, ToIntFunction<RawSizes> ofOneEnd) {
    return TlsCodePoint.group(workload).parts().stream()
        .map(part -> Catalog.get(part).sizes())
        .mapToInt(ofOneEnd)
        .sum();
  }

  /** The real chain, with the keys and signatures of another workload. */
  List<Integer> replaced(Algorithm today, Algorithm other) {
    return IntStream.range(0, certificateBytes.size())
        .mapToObj(
            level ->
                Math.max(0, certificateBytes.get(level) - keyAndSignature(today, level))
                    + keyAndSignature(other, level))
        .toList();
  }

  static List<Integer> throwaway(Algorithm workload) {
    return IntStream.range(0, CertificateSetup.of(workload).sent())
        .mapToObj(
            level -> (level == 0 ? LEAF_FRAME : ISSUER_FRAME) + keyAndSignature(workload, level))
        .toList();
  }

  /** A certificate names the algorithm of its signature twice. */
  private static int keyAndSignature(Algorithm workload, int level) {
    List<Algorithm> levels = CertificateSetup.of(workload).levels();
    Algorithm subject = levels.get(Math.min(level, levels.size() - 1));
    Algorithm issuer = levels.get(Math.min(level + 1, levels.size() - 1));
    return subject.sizes().publicKey()
        + Der.of(subject).aroundKey()
        + issuer.sizes().output()
        + 2 * Der.of(issuer).identifier();
  }

  /** The bytes that X.509 puts around a scheme's raw key, and those that name its signature. */
  private record Der(int aroundKey, int identifier) {
    static Der of(Algorithm scheme) {
      return switch (scheme.family().name()) {
        case "RSA" -> new Der(38, 15);
        case "ECDSA" -> new Der(scheme.name().endsWith("P256") ? 26 : 23, 12);
        case "EdDSA" -> new Der(12, 7);
        default -> new Der(22, 13);
      };
    }
  }

  private static int sum(List<Integer> certificates, int each) {
    return certificates.stream().mapToInt(bytes -> bytes + each).sum();
  }
}

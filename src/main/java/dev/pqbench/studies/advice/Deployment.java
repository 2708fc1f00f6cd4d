package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.results.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a service's handshakes send where a workload's own would differ.
 *
 * @param certificateBytes of each certificate of its real chain, the leaf first; none to keep the
 *     workload's
 * @param helloBytes of its clients' ClientHello without a ticket, and of a second one if the server
 *     asks for that; none to keep the workload's
 * @param hybridShare of those hellos that have the browsers' hybrid key share
 * @param ticketBytes of one of today's session tickets; null to take the provider's usual ones
 * @param provider the one that runs the job today; empty where there is no service
 * @param resumes whether the service resumes sessions
 */
public record Deployment(
    List<Integer> certificateBytes,
    List<Integer> helloBytes,
    double hybridShare,
    @Nullable Integer ticketBytes,
    String provider,
    boolean resumes) {
  /** Keeps each workload's bytes as they were measured. */
  public static final Deployment NONE = new Deployment(List.of(), List.of(), null, null);

  /** Of a certificate, a hello or a ticket. */
  public static final int MOST_BYTES = 100_000;

  /**
   * The key share of X25519MLKEM768, which browsers and OpenSSL send whether or not it is taken.
   */
  static final int HYBRID_SHARE_BYTES = 1216;

  // What a workload's throwaway certificates hold beside their keys and signatures.
  private static final int LEAF_FRAME = 180;
  private static final int ISSUER_FRAME = 168;

  /** What a job's own lines say. Without a share, a hello that has room for the hybrid has it. */
  public Deployment(
      List<Integer> certificateBytes,
      List<Integer> helloBytes,
      @Nullable Double hybridShare,
      @Nullable Integer ticketBytes) {
    this(
        certificateBytes,
        helloBytes,
        hybridShare != null
            ? hybridShare
            : !helloBytes.isEmpty() && helloBytes.get(0) > HYBRID_SHARE_BYTES ? 1 : 0,
        ticketBytes,
        "",
        false);
  }

  /** Whether a certificate or a ClientHello could have so many bytes. */
  public static boolean isLikelySize(int bytes) {
    return bytes >= 100 && bytes <= MOST_BYTES;
  }

  /** With what the rest of the service tells. */
  public Deployment on(String todaysProvider, boolean resumesSessions) {
    return new Deployment(
        certificateBytes, helloBytes, hybridShare, ticketBytes, todaysProvider, resumesSessions);
  }

  /** The bytes of a workload's row, as this service would have them. */
  Traffic traffic(Row row, Algorithm workload, Algorithm today, Side side) {
    List<Integer> measured = UseCase.flights(row.sizes());
    if (workload.is(Primitive.TLS) && measured.size() == 2 && !equals(NONE)) {
      return new HandshakeBytes(this, today, side, workload, row.where())
          .traffic(measured.get(0), measured.get(1));
    }
    return new Traffic(
        certificateBytes.isEmpty() || measured.isEmpty()
            ? measured
            : List.of(chain(today, workload).stream().mapToInt(bytes -> bytes).sum()));
  }

  /** The real chain with the keys and signatures of another workload, or else that one's own. */
  List<Integer> chain(Algorithm today, Algorithm other) {
    if (certificateBytes.isEmpty()) {
      return throwaway(other);
    }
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
}

package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.results.Environment;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;

/** Models what a service's TLS handshakes would send with one workload's group and schemes. */
final class HandshakeBytes {
  /** TLS sends each certificate with its length, and that of its extensions. */
  private static final int ENTRY_BYTES = 5;

  /** A client's ChangeCipherSpec and Finished, with SHA-384. */
  private static final int CLOSING_BYTES = 80;

  /** The records and headers of its Certificate and CertificateVerify. */
  private static final int CLIENT_PROOF_BYTES = 60;

  /** A server's hello, ChangeCipherSpec, EncryptedExtensions and Finished, less its key share. */
  private static final int RESUMING_BYTES = 220;

  /** A HelloRetryRequest. */
  private static final int RETRY_BYTES = 93;

  /** The JDK's has a cookie too. */
  private static final int JDK_RETRY_BYTES = 204;

  /** The key share of X25519, which a client sends first unless it is told otherwise. */
  private static final int USUAL_SHARE_BYTES = 32;

  private final Deployment real;
  private final Algorithm today;
  private final Algorithm workload;
  private final CertificateSetup setup;
  private final Environment where;
  private final boolean isClient;

  /** {@code where} the workload was measured. */
  HandshakeBytes(
      Deployment real, Algorithm today, Side side, Algorithm workload, Environment where) {
    this.real = real;
    this.today = today;
    this.workload = workload;
    this.setup = CertificateSetup.of(workload);
    this.where = where;
    this.isClient = side == Side.CLIENT || side == Side.VERIFIER;
  }

  /** From what the workload's client and server were measured to send. */
  Traffic traffic(int client, int server) {
    return setup.resumed() ? resumed(client, server) : full(client, server);
  }

  private Traffic full(int client, int server) {
    int chain = chainBytes(workload);
    int more = chain - withEntries(Deployment.throwaway(workload));
    if (real.helloBytes().isEmpty()) {
      return new Traffic(
          List.of(client + (setup.mutual() ? more : 0), server + more), tickets().bytes());
    }
    int proof =
        setup.mutual() ? chain + setup.levels().get(0).sizes().output() + CLIENT_PROOF_BYTES : 0;
    return new Traffic(flights(0, proof, server + more), tickets().bytes());
  }

  /** The measured bytes hold the tickets of the workload's own provider. */
  private Traffic resumed(int client, int server) {
    SessionTickets tickets = tickets();
    int reply = Math.min(server, RESUMING_BYTES + keyShare(workload, RawSizes::output));
    if (!real.helloBytes().isEmpty()) {
      return new Traffic(flights(tickets.bytesEach(), 0, reply), tickets.bytes());
    }
    if (!isClient && !isTicketGiven()) {
      return new Traffic(List.of(client, reply), server - reply);
    }
    int own = SessionTickets.of(where, chains(workload), true).bytesEach();
    return new Traffic(
        List.of(Math.max(0, client - own) + tickets.bytesEach(), reply), tickets.bytes());
  }

  /**
   * A server that asks for a second hello goes on doing so while it keeps its group. Clients are
   * taken to send a new group's share in their first.
   */
  private List<Integer> flights(int ticket, int proof, int server) {
    int first = real.helloBytes().get(0);
    boolean retried = real.helloBytes().size() > 1;
    int rest = ticket + proof + CLOSING_BYTES;
    if (retried && TlsCodePoint.group(workload).equals(TlsCodePoint.group(today))) {
      boolean onJdk = ProviderName.Library.of(where.provider()) == ProviderName.Library.JDK;
      return List.of(
          first + ticket,
          onJdk ? JDK_RETRY_BYTES : RETRY_BYTES,
          real.helloBytes().get(1) + rest,
          server);
    }
    int offered = retried ? USUAL_SHARE_BYTES : keyShare(today, RawSizes::publicKey);
    int lacking = Math.max(0, keyShare(workload, RawSizes::publicKey) - offered);
    int lackingBesideHybrid =
        Math.max(0, lacking - Math.max(0, Deployment.HYBRID_SHARE_BYTES - offered));
    double more = real.hybridShare() * lackingBesideHybrid + (1 - real.hybridShare()) * lacking;
    return List.of(first + (int) Math.round(more) + rest, server);
  }

  /** The size that the service gave holds while the same server issues them. */
  private boolean isTicketGiven() {
    return real.ticketBytes() != null && (isClient || where.provider().equals(real.provider()));
  }

  private SessionTickets tickets() {
    if (!isTicketGiven()) {
      return modelled(workload, real.resumes());
    }
    int given = Objects.requireNonNull(real.ticketBytes());
    SessionTickets usual = modelled(workload, true);
    int usualToday = modelled(today, true).bytesEach();
    return usualToday == 0
        ? new SessionTickets(1, given)
        : new SessionTickets(usual.count(), (int) ((long) given * usual.bytesEach() / usualToday));
  }

  /** A client's provider has no say in the tickets that it gets. */
  private SessionTickets modelled(Algorithm of, boolean resumes) {
    return isClient
        ? SessionTickets.ofBoringSsl(chains(of))
        : SessionTickets.of(where, chains(of), resumes);
  }

  private SessionTickets.Chains chains(Algorithm of) {
    return new SessionTickets.Chains(chainBytes(of), setup.mutual() ? chainBytes(of) : 0);
  }

  private int chainBytes(Algorithm of) {
    return withEntries(real.chain(today, of));
  }

  private static int withEntries(List<Integer> certificates) {
    return certificates.stream().mapToInt(bytes -> bytes + ENTRY_BYTES).sum();
  }

  private static int keyShare(Algorithm workload, ToIntFunction<RawSizes> ofOneEnd) {
    return TlsCodePoint.group(workload).parts().stream()
        .map(part -> Catalog.get(part).sizes())
        .mapToInt(ofOneEnd)
        .sum();
  }
}

package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.results.Environment;

/**
 * A model of the tickets that a TLS 1.3 server sends after each handshake. A client that resumes
 * puts one of them into its hello, where it takes about as many bytes.
 */
record SessionTickets(int count, int bytesEach) {
  static final SessionTickets NONE = new SessionTickets(0, 0);

  /** From this version on, the JDK's ticket has checksums in place of the server's chain. */
  private static final int FIRST_JDK_WITHOUT_CHAIN = 25;

  // What a ticket takes beside the certificates in it.
  private static final int OLDER_JDK_BYTES = 315;
  private static final int JDK_BYTES = 230;
  private static final int BORINGSSL_BYTES = 200;

  /** The bytes of the certificates that each end has sent. */
  record Chains(int server, int client) {}

  /**
   * Those of a provider's server. The JDK sends one by default, and Bouncy Castle never does.
   * Conscrypt must be told to, which a service does if it {@code resumes} sessions.
   */
  static SessionTickets of(Environment server, Chains chains, boolean resumes) {
    return switch (ProviderName.Library.of(server.provider())) {
      case JDK ->
          new SessionTickets(
              1,
              chains.client()
                  + (holdsServersChain(server.jvm())
                      ? OLDER_JDK_BYTES + chains.server()
                      : JDK_BYTES));
      case CONSCRYPT -> resumes ? ofBoringSsl(chains) : NONE;
      default -> NONE;
    };
  }

  static SessionTickets ofBoringSsl(Chains chains) {
    return new SessionTickets(2, BORINGSSL_BYTES + chains.client());
  }

  int bytes() {
    return count * bytesEach;
  }

  private static boolean holdsServersChain(String jvm) {
    String major = AdviceNames.major(jvm);
    return major.matches("\\d{1,3}") && Integer.parseInt(major) < FIRST_JDK_WITHOUT_CHAIN;
  }
}

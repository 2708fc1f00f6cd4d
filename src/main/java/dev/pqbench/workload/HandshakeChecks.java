package dev.pqbench.workload;

import dev.pqbench.catalog.TlsCode;
import dev.pqbench.crypto.Examination;
import dev.pqbench.crypto.Toolkit;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;

/** Checks that a handshake finishes, and that it does not once any one message has been changed. */
final class HandshakeChecks {
  private static final List<String> FLIGHTS =
      List.of("client-hello", "server-reply", "client-finish");

  private HandshakeChecks() {}

  static void suite(Toolkit toolkit, Examination exam) throws GeneralSecurityException {
    KeyPair identity = toolkit.parts().get(1).keyPairs().generate();
    run(new Suite(toolkit, () -> identity), exam);
  }

  static void tls(Toolkit toolkit, Examination exam) throws GeneralSecurityException {
    List<byte[]> credentials = Tls.credentials(toolkit);
    exam.keep("certificate", credentials.get(1));
    Tls tls = new Tls(toolkit, credentials);
    run(tls, exam);
    // By now earlier handshakes have left whatever a later one could resume.
    Hello reply = Hello.of(tls.open().step().step().inFlight().get(0));
    TlsCode group = TlsCode.group(toolkit.algorithm());
    exam.expect(
        group.name() + " is negotiated",
        reply.chosenGroup() == group.code(),
        "the server chose group 0x%04x".formatted(reply.chosenGroup()));
    exam.expect("no session is resumed", !reply.resumes(), "the server took a pre-shared key");
    Tls stranger =
        new Tls(
            toolkit,
            List.of(credentials.get(0), credentials.get(1), Tls.credentials(toolkit).get(2)));
    exam.expectRejected("a certificate from another authority", () -> finishes(stranger.open()));
  }

  private static void run(Protocol protocol, Examination exam) throws GeneralSecurityException {
    Conversation honest = protocol.open();
    List<Integer> counts = new ArrayList<>();
    for (String flight : FLIGHTS) {
      counts.add(honest.step().inFlight().size());
      exam.keep(flight, Dem.joined(honest.inFlight()));
    }
    exam.expect(
        "both ends connect",
        Examination.succeeds(() -> finishes(honest)),
        "the server refused the client's finish");
    for (int flight = 0; flight < FLIGHTS.size(); flight++) {
      for (int message = 0; message < counts.get(flight); message++) {
        Conversation attacked = protocol.open();
        for (int step = 0; step <= flight; step++) {
          attacked.step();
        }
        attacked.tamper(message);
        exam.expectRejected(
            "a tampered %s (message %s of %s)"
                .formatted(FLIGHTS.get(flight).replace('-', ' '), message + 1, counts.get(flight)),
            () -> finishes(attacked));
      }
    }
  }

  private static boolean finishes(Conversation conversation) throws GeneralSecurityException {
    conversation.complete();
    return true;
  }
}

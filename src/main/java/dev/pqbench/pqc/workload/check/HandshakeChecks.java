package dev.pqbench.pqc.workload.check;

import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.Dem;
import dev.pqbench.pqc.workload.IssuedChain;
import dev.pqbench.pqc.workload.Peer;
import dev.pqbench.pqc.workload.handshake.HandshakeSuite;
import dev.pqbench.pqc.workload.tls.TlsCredentials;
import dev.pqbench.pqc.workload.tls.TlsHello;
import dev.pqbench.pqc.workload.tls.TlsProtocol;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks that a handshake finishes, and that it fails if any one message is changed. */
final class HandshakeChecks {
  private static final List<String> FLIGHTS =
      List.of("client-hello", "server-reply", "client-finish");

  private HandshakeChecks() {}

  static void suite(Backend backend, CheckRecorder checks) throws GeneralSecurityException {
    KeyPair identity = backend.parts().get(1).keyPairs().generate();
    run(new HandshakeSuite(backend, () -> identity)::open, checks);
  }

  static void tls(Backend backend, CheckRecorder checks) throws GeneralSecurityException {
    CertificateSetup setup = CertificateSetup.of(backend.algorithm());
    TlsCredentials credentials = TlsCredentials.issue(backend);
    IssuedChain server = credentials.server();
    IssuedChain client = credentials.client();
    checks.keep("certificate", server.certificates().get(0));
    TlsProtocol tls = new TlsProtocol(backend, credentials);
    // A handshake that fails uses its ticket up, and the next would then fail for that reason.
    run(setup.resumed() ? () -> new TlsProtocol(backend, credentials).open() : tls::open, checks);
    // The handshakes above would have stored any session that this one could resume.
    Conversation handshake = tls.open().step().step();
    TlsHello reply = TlsHello.of(handshake.inFlight().get(0));
    TlsCodePoint group = TlsCodePoint.group(backend.algorithm());
    checks.expect(
        group.name() + " is negotiated",
        reply.chosenGroup() == group.code(),
        "the server chose group 0x%04x".formatted(reply.chosenGroup()));
    checks.expect(
        setup.resumed() ? "a session is resumed" : "no session is resumed",
        reply.resumes() == setup.resumed(),
        "the server's hello says otherwise");
    int replyBytes =
        Dem.joined(handshake.inFlight().subList(1, handshake.inFlight().size())).length;
    int finishBytes = Dem.joined(handshake.step().inFlight()).length;
    handshake.complete();
    if (setup.resumed()) {
      checks.expect(
          "no certificate is sent",
          replyBytes + finishBytes < server.certificates().get(0).length,
          "the encrypted messages are long enough to hold one");
    } else {
      expectSent("server", server, replyBytes, handshake.peers().get(0), checks);
      if (client != null) {
        expectSent("client", client, finishBytes, handshake.peers().get(1), checks);
      }
    }

    IssuedChain stranger = IssuedChain.issue(backend);
    server
        .broken(stranger)
        .forEach(
            (what, broken) ->
                expectRefused("a " + what, backend, new TlsCredentials(broken, client), checks));
    if (client != null) {
      client
          .broken(stranger)
          .forEach(
              (what, broken) ->
                  expectRefused(
                      "a client's " + what, backend, new TlsCredentials(server, broken), checks));
      IssuedChain withoutKey =
          new IssuedChain(stranger.privateKey(), client.certificates(), client.root());
      expectRefused(
          "a client's certificate without its key",
          backend,
          new TlsCredentials(server, withoutKey),
          checks);
    }
  }

  /**
   * Certificates travel encrypted, so the wire shows their length, and the recipient their bytes.
   */
  private static void expectSent(
      String sender, IssuedChain chain, int encryptedBytes, Peer recipient, CheckRecorder checks)
      throws GeneralSecurityException {
    List<byte[]> received = TlsProtocol.received(recipient);
    checks.expect(
        "the %s sends a chain of %s".formatted(sender, chain.certificates().size()),
        encryptedBytes > chain.bytes()
            && Arrays.equals(Dem.joined(received), Dem.joined(chain.certificates())),
        "%s certificates arrived, in %s bytes".formatted(received.size(), encryptedBytes));
  }

  private static void expectRefused(
      String what, Backend backend, TlsCredentials credentials, CheckRecorder checks) {
    checks.expectThrows(what, () -> new TlsProtocol(backend, credentials).open().complete());
  }

  private static void run(Backend.Attempt<Conversation> open, CheckRecorder checks)
      throws GeneralSecurityException {
    Conversation unaltered = open.run();
    List<Integer> counts = new ArrayList<>();
    for (String flight : FLIGHTS) {
      counts.add(unaltered.step().inFlight().size());
      checks.keep(flight, Dem.joined(unaltered.inFlight()));
    }
    checks.expect(
        "both ends connect",
        CheckRecorder.completes(unaltered::complete),
        "the server refused the client's finish");
    for (int flight = 0; flight < FLIGHTS.size(); flight++) {
      for (int message = 0; message < counts.get(flight); message++) {
        Conversation altered = open.run();
        for (int step = 0; step <= flight; step++) {
          altered.step();
        }
        altered.alter(message, CheckRecorder::tampered);
        checks.expectThrows(
            "a tampered %s (message %s of %s)"
                .formatted(FLIGHTS.get(flight).replace('-', ' '), message + 1, counts.get(flight)),
            altered::complete);
      }
    }
  }
}

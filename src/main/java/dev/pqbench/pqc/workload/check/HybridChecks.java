package dev.pqbench.pqc.workload.check;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.workload.Dem;
import dev.pqbench.pqc.workload.hybrid.Hybrid;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks of hybrid encryption, in sequence and, with two KEMs, in parallel. */
final class HybridChecks {
  private static final byte[] PAYLOAD = SeededMessages.of(5000, 0);

  private final Algorithm algorithm;
  private final Hybrid hybrid;
  private final List<KeyPair> keys;
  private final CheckRecorder checks;

  private HybridChecks(Backend backend, CheckRecorder checks) throws GeneralSecurityException {
    this.algorithm = backend.algorithm();
    this.hybrid = new Hybrid(backend, false, true);
    this.keys = hybrid.generateKeys();
    this.checks = checks;
  }

  static void run(Backend backend, CheckRecorder checks) throws GeneralSecurityException {
    HybridChecks hybrid = new HybridChecks(backend, checks);
    hybrid.roundTrip();
    hybrid.tampering();
    if (backend.algorithm().is(Primitive.COMBINED)) {
      hybrid.agreesWith(new Hybrid(backend, true, false));
    }
  }

  private void roundTrip() throws GeneralSecurityException {
    Hybrid.Envelope envelope = send(hybrid);
    byte[] body = envelope.body().bytes();
    checks.keep("payload", PAYLOAD);
    byte[] whole =
        checks.keep("ciphertext", Dem.joined(List.of(Dem.joined(envelope.ciphertexts()), body)));
    checks.expect(
        "the round trip returns the payload",
        decrypts(hybrid, envelope),
        "it returned other bytes");
    long size = algorithm.outputBytes(Operation.ENCRYPT, PAYLOAD.length);
    checks.expectSize("ciphertext", whole.length, size, size);
    checks.expect(
        "each message has a new key",
        !Arrays.equals(body, send(hybrid).body().bytes()),
        "two had one ciphertext");
  }

  /**
   * Each attempt uses a new envelope. Otherwise a cipher that refuses a repeated nonce would pass
   * for the wrong reason.
   */
  private void tampering() throws GeneralSecurityException {
    for (int kem = 0; kem < keys.size(); kem++) {
      Hybrid.Envelope sent = send(hybrid);
      List<byte[]> ciphertexts = new ArrayList<>(sent.ciphertexts());
      ciphertexts.set(kem, CheckRecorder.tampered(ciphertexts.get(kem)));
      expectUnreadable(
          algorithm.parts().get(kem).name() + " ciphertext",
          new Hybrid.Envelope(ciphertexts, sent.body()));
    }
    Hybrid.Envelope sent = send(hybrid);
    LoadedMessage body = hybrid.dem().memory().load(CheckRecorder.tampered(sent.body().bytes()));
    expectUnreadable("body", new Hybrid.Envelope(sent.ciphertexts(), body));
  }

  private void expectUnreadable(String what, Hybrid.Envelope tampered) {
    if (algorithm.lastPart().isAead()) {
      checks.expectThrows(
          "a tampered " + what, () -> hybrid.decrypt(Hybrid.privateKeys(keys), tampered));
    } else {
      checks.expect(
          "a tampered " + what + " spoils the payload",
          !CheckRecorder.succeeds(() -> decrypts(hybrid, tampered)),
          "the payload came back unchanged");
    }
  }

  private void agreesWith(Hybrid parallel) throws GeneralSecurityException {
    checks.expect(
        "parallel and sequence read each other's messages",
        decrypts(parallel, send(hybrid)) && decrypts(hybrid, send(parallel)),
        "one returned other bytes");
  }

  private Hybrid.Envelope send(Hybrid sender) throws GeneralSecurityException {
    return sender.encrypt(Hybrid.publicKeys(keys), sender.dem().memory().load(PAYLOAD));
  }

  private boolean decrypts(Hybrid recipient, Hybrid.Envelope envelope)
      throws GeneralSecurityException {
    byte[] returned = recipient.decrypt(Hybrid.privateKeys(keys), envelope);
    return Arrays.equals(PAYLOAD, recipient.dem().memory().output(returned).bytes());
  }
}

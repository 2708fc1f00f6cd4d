package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.inputs.EncodedKeyPair.Purpose;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.HandshakeProtocol;
import dev.pqbench.pqc.workload.IssuedChain;
import dev.pqbench.pqc.workload.handshake.HandshakeSuite;
import dev.pqbench.pqc.workload.tls.TlsCredentials;
import dev.pqbench.pqc.workload.tls.TlsProtocol;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;

/** A protocol with the server's long-term keys: a pool of them, or in TLS one chain. */
public class HandshakeInputs extends Inputs {
  public HandshakeProtocol protocol;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    protocol = protocol(trial);
  }

  static HandshakeProtocol protocol(TrialContext trial) throws GeneralSecurityException {
    Backend backend = trial.backend();
    if (trial.algorithm().is(Primitive.TLS)) {
      boolean mutual = CertificateSetup.of(trial.algorithm()).mutual();
      return new TlsProtocol(
          backend,
          new TlsCredentials(chain(trial, "server"), mutual ? chain(trial, "client") : null));
    }
    TrialContext signing = trial.parts().get(1);
    KeyDecoder keys = signing.backend().keyDecoder();
    InputPool<KeyPair> identities =
        new InputPool<>(
            signing.keyCount(),
            index -> {
              EncodedKeyPair encoded = EncodedKeyPair.cached(signing, Purpose.SIGNING, index);
              return new KeyPair(
                  keys.decodePublic(encoded.publicKey()), keys.decodePrivate(encoded.privateKey()));
            });
    return new HandshakeSuite(backend, identities::next);
  }

  private static IssuedChain chain(TrialContext trial, String end) throws GeneralSecurityException {
    return IssuedChain.of(
        trial.cached(
            end,
            () -> {
              TlsProtocol.requireOffered(trial.backend());
              return IssuedChain.issue(trial.backend()).parts();
            }));
  }

  /** The bytes of one handshake. Where signatures vary in length, the first one made counts. */
  static Conversation.Traffic traffic(TrialContext trial) throws GeneralSecurityException {
    ByteBuffer counts = ByteBuffer.wrap(trial.cached("traffic", () -> countTraffic(trial)).get(0));
    return new Conversation.Traffic(counts.getLong(), counts.getLong());
  }

  private static List<byte[]> countTraffic(TrialContext trial) throws GeneralSecurityException {
    Conversation.Traffic sent = protocol(trial).open().complete().traffic();
    ByteBuffer counts = ByteBuffer.allocate(2 * Long.BYTES);
    return List.of(counts.putLong(sent.client()).putLong(sent.server()).array());
  }
}

package dev.pqbench.pqc.workload.handshake;

import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.Dem;
import dev.pqbench.pqc.workload.HandshakeProtocol;
import dev.pqbench.pqc.workload.Peer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A bare authenticated handshake. The client sends a new KEM key. The server encapsulates, and
 * signs the hash of key and ciphertext. The client verifies with the key that it already has,
 * decapsulates, and sends one short message under the derived key, which the server decrypts.
 */
public final class HandshakeSuite implements HandshakeProtocol {
  private static final byte[] FIRST_MESSAGE = SeededMessages.of(64, 0);

  private final KeyPairs kemKeys;
  private final KeyDecoder clientKeys;
  private final Kem kem;
  private final Signer signer;
  private final Dem dem;
  private final Digest sha256;
  private final Supplier<KeyPair> identities;

  /** {@code identities} gives the server's signing keys, once for each handshake. */
  public HandshakeSuite(Backend workload, Supplier<KeyPair> identities)
      throws GeneralSecurityException {
    List<Backend> parts = workload.parts();
    this.kemKeys = parts.get(0).keyPairs();
    // The client's key was made in this JVM, but a real server has never seen it.
    this.clientKeys = parts.get(0).uncachedKeyDecoder();
    this.kem = parts.get(0).kem();
    this.signer = parts.get(1).signer();
    this.dem = new Dem(parts.get(2));
    this.sha256 = workload.with(Catalog.get("SHA-256")).digest();
    this.identities = identities;
  }

  @Override
  public Conversation open() {
    KeyPair identity = identities.get();
    return new Conversation(
        () -> new Client(identity.getPublic()), () -> new Server(identity.getPrivate()), false);
  }

  private byte[] transcript(byte[] publicKey, byte[] ciphertext) {
    return sha256.hash(Dem.joined(List.of(publicKey, ciphertext)));
  }

  private final class Client implements Peer {
    private final PublicKey server;
    private @Nullable PrivateKey ephemeral;
    private byte[] hello = {};
    private boolean connected;

    Client(PublicKey server) {
      this.server = server;
    }

    @Override
    public List<byte[]> answer(List<byte[]> messages) throws GeneralSecurityException {
      if (ephemeral == null) {
        KeyPair pair = kemKeys.generate();
        ephemeral = pair.getPrivate();
        hello = pair.getPublic().getEncoded();
        return List.of(hello);
      }
      byte[] ciphertext = messages.get(0);
      byte[] transcript = transcript(hello, ciphertext);
      if (!signer.verify(server, transcript, messages.get(1))) {
        throw new GeneralSecurityException("the server's signature is wrong");
      }
      Dem.Key key = dem.derive(List.of(kem.decapsulate(ephemeral, ciphertext)), transcript);
      connected = true;
      return List.of(dem.encrypt(key, FIRST_MESSAGE));
    }

    @Override
    public boolean isConnected() {
      return connected;
    }
  }

  private final class Server implements Peer {
    private final PrivateKey identity;
    private Dem.@Nullable Key key;
    private boolean connected;

    Server(PrivateKey identity) {
      this.identity = identity;
    }

    @Override
    public List<byte[]> answer(List<byte[]> messages) throws GeneralSecurityException {
      if (key == null) {
        Kem.Encapsulation sent = kem.encapsulate(clientKeys.decodePublic(messages.get(0)));
        byte[] transcript = transcript(messages.get(0), sent.ciphertext());
        key = dem.derive(List.of(sent.secret()), transcript);
        return List.of(sent.ciphertext(), signer.sign(identity, transcript));
      }
      connected = Arrays.equals(FIRST_MESSAGE, dem.decrypt(key, messages.get(0)));
      return List.of();
    }

    @Override
    public boolean isConnected() {
      return connected;
    }
  }
}

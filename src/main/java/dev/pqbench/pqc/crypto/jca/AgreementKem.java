package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyPairs;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import javax.crypto.KeyAgreement;

/**
 * Diffie-Hellman as a KEM. Encapsulating makes an ephemeral key and agrees; its raw public key is
 * the ciphertext. Decapsulating decodes that key and agrees.
 */
final class AgreementKem implements Kem {
  /**
   * The X.509 bytes before the raw key, by parameter set (RFC 8410 and RFC 5480). They are
   * constants because generating a key to find them would warm up the first encapsulation.
   */
  private static final Map<String, String> HEADERS =
      Map.of(
          "X25519", "302a300506032b656e032100",
          "ECDH-P256", "3059301306072a8648ce3d020106082a8648ce3d030107034200",
          "ECDH-P384", "3076301006072a8648ce3d020106052b81040022036200");

  private final KeyPairs keys;
  private final KeyAgreement agreement;
  private final byte[] header;

  AgreementKem(KeyPairs keys, KeyAgreement agreement, String parameterSet) {
    this.keys = keys;
    this.agreement = agreement;
    this.header =
        HexFormat.of()
            .parseHex(
                Objects.requireNonNull(
                    HEADERS.get(parameterSet), "AgreementKem has no X.509 header for this curve"));
  }

  @Override
  public Encapsulation encapsulate(PublicKey key) throws GeneralSecurityException {
    KeyPair ephemeral = keys.generate();
    byte[] encoded = ephemeral.getPublic().getEncoded();
    return new Encapsulation(
        agree(ephemeral.getPrivate(), key),
        Arrays.copyOfRange(encoded, header.length, encoded.length));
  }

  @Override
  public byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
    byte[] encoded =
        ByteBuffer.allocate(header.length + ciphertext.length).put(header).put(ciphertext).array();
    return agree(key, keys.decodePublic(encoded));
  }

  private byte[] agree(PrivateKey own, PublicKey other) throws GeneralSecurityException {
    agreement.init(own);
    agreement.doPhase(other, true);
    return agreement.generateSecret();
  }
}

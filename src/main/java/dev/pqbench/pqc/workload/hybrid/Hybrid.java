package dev.pqbench.pqc.workload.hybrid;

import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.workload.Dem;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;

/**
 * Hybrid encryption (KEM-DEM): the secrets of one or two KEMs go through HKDF, and its output keys
 * a cipher. Lists hold one item for each KEM.
 */
public final class Hybrid {
  private static final byte[] CONTEXT = "pqbench hybrid".getBytes(StandardCharsets.US_ASCII);

  private final List<KeyPairs> generators = new ArrayList<>();
  private final List<Kem> kems = new ArrayList<>();
  private final Dem dem;
  private final KemExecutor executor;

  /** What the sender sends. In native memory, the body holds until the sender's next message. */
  public record Envelope(List<byte[]> ciphertexts, LoadedMessage body) {}

  /**
   * @param parallel whether the second of two KEMs works on a thread of its own
   * @param generatesKeys whether to set up the generators that {@link #generateKeys} needs
   */
  public Hybrid(Backend workload, boolean parallel, boolean generatesKeys)
      throws GeneralSecurityException {
    List<Backend> parts = workload.parts();
    for (Backend kem : parts.subList(0, parts.size() - 1)) {
      if (generatesKeys) {
        generators.add(kem.keyPairs());
      }
      kems.add(kem.kem());
    }
    dem = new Dem(parts.get(parts.size() - 1));
    executor = new KemExecutor(kems.size(), parallel);
  }

  public Dem dem() {
    return dem;
  }

  public List<KeyPair> generateKeys() throws GeneralSecurityException {
    return executor.each(kem -> generators.get(kem).generate());
  }

  public List<Kem.Encapsulation> encapsulate(List<PublicKey> keys) throws GeneralSecurityException {
    return executor.each(kem -> kems.get(kem).encapsulate(keys.get(kem)));
  }

  public List<byte[]> decapsulate(List<PrivateKey> keys, List<byte[]> ciphertexts)
      throws GeneralSecurityException {
    return executor.each(kem -> kems.get(kem).decapsulate(keys.get(kem), ciphertexts.get(kem)));
  }

  public Dem.Key derive(List<byte[]> secrets) {
    return dem.derive(secrets, CONTEXT);
  }

  public Envelope encrypt(List<PublicKey> keys, LoadedMessage payload)
      throws GeneralSecurityException {
    List<Kem.Encapsulation> sent = encapsulate(keys);
    Dem.Key key = derive(sent.stream().map(Kem.Encapsulation::secret).toList());
    return new Envelope(
        sent.stream().map(Kem.Encapsulation::ciphertext).toList(),
        dem.memory().output(dem.encrypt(key, payload)));
  }

  /** The payload is the output in {@link Dem#memory}. */
  public byte[] decrypt(List<PrivateKey> keys, Envelope envelope) throws GeneralSecurityException {
    return dem.decrypt(derive(decapsulate(keys, envelope.ciphertexts())), envelope.body());
  }

  public static List<PublicKey> publicKeys(List<KeyPair> pairs) {
    return pairs.stream().map(KeyPair::getPublic).toList();
  }

  public static List<PrivateKey> privateKeys(List<KeyPair> pairs) {
    return pairs.stream().map(KeyPair::getPrivate).toList();
  }
}

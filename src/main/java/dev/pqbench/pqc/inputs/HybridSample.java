package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.workload.Dem;
import dev.pqbench.pqc.workload.hybrid.Hybrid;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** One message with the validated output of each stage of a hybrid. */
public record HybridSample(
    List<KeyedInputs.Pair> pairs,
    LoadedMessage message,
    List<byte[]> secrets,
    Dem.Key key,
    Hybrid.Envelope envelope) {
  static InputPool<HybridSample> pool(
      KeyedInputs inputs, TrialContext trial, Hybrid hybrid, PayloadSource payload)
      throws GeneralSecurityException {
    List<TrialContext> parts = trial.parts();
    List<InputPool<KeyedInputs.Pair>> keys = new ArrayList<>();
    for (TrialContext kem : parts.subList(0, parts.size() - 1)) {
      keys.add(inputs.keyPairs(kem, EncodedKeyPair.Purpose.ENCRYPTION));
    }
    return new InputPool<>(
        trial.sampleCount(payload.bytes()),
        index -> {
          List<KeyedInputs.Pair> pairs = keys.stream().map(pool -> pool.get(index)).toList();
          LoadedMessage message = hybrid.dem().memory().load(payload.message(index));
          StringBuilder name = new StringBuilder("sample " + payload.id() + " " + index);
          pairs.forEach(pair -> name.append(' ').append(pair.checksum()));
          List<byte[]> stored =
              trial.cached(
                  name.toString(),
                  () -> {
                    List<byte[]> made = send(hybrid, pairs, message);
                    of(hybrid, pairs, message, made).check(hybrid);
                    return made;
                  });
          return of(hybrid, pairs, message, stored);
        });
  }

  /** Throws unless the recipient gets the sender's secrets, key and message. */
  void check(Hybrid recipient) throws GeneralSecurityException {
    List<byte[]> received = recipient.decapsulate(privateKeys(), envelope.ciphertexts());
    TrialContext.require(Arrays.deepEquals(secrets.toArray(), received.toArray()), "secrets agree");
    Dem.Key derived = recipient.derive(received);
    TrialContext.require(
        key.key().equals(derived.key()) && Arrays.equals(key.nonce(), derived.nonce()),
        "derived keys agree");
    Dem dem = recipient.dem();
    TrialContext.require(
        Arrays.equals(
            message.bytes(), dem.memory().output(dem.decrypt(key, envelope.body())).bytes()),
        "decryption returns the payload");
  }

  public List<PublicKey> publicKeys() throws GeneralSecurityException {
    return halves(pairs, KeyedInputs.Pair::publicKey);
  }

  public List<PrivateKey> privateKeys() throws GeneralSecurityException {
    return halves(pairs, KeyedInputs.Pair::privateKey);
  }

  /** The secrets, the KEMs' ciphertexts, the cipher's key and nonce, and the body. */
  private static List<byte[]> send(
      Hybrid hybrid, List<KeyedInputs.Pair> pairs, LoadedMessage message)
      throws GeneralSecurityException {
    List<Kem.Encapsulation> sent = hybrid.encapsulate(halves(pairs, KeyedInputs.Pair::publicKey));
    List<byte[]> secrets = sent.stream().map(Kem.Encapsulation::secret).toList();
    Dem.Key key = hybrid.derive(secrets);
    List<byte[]> made = new ArrayList<>(secrets);
    sent.forEach(one -> made.add(one.ciphertext()));
    LoadedMessage body = hybrid.dem().memory().output(hybrid.dem().encrypt(key, message));
    made.addAll(List.of(key.key().getEncoded(), key.nonce(), body.bytes()));
    return made;
  }

  /** Builds a sample from the output of {@link #send}. It runs no stage, to keep each cold. */
  private static HybridSample of(
      Hybrid hybrid, List<KeyedInputs.Pair> pairs, LoadedMessage message, List<byte[]> made) {
    int kems = pairs.size();
    List<byte[]> dem = made.subList(2 * kems, made.size());
    return new HybridSample(
        pairs,
        message,
        made.subList(0, kems),
        hybrid.dem().key(dem.get(0), dem.get(1)),
        new Hybrid.Envelope(made.subList(kems, 2 * kems), hybrid.dem().memory().load(dem.get(2))));
  }

  private static <K> List<K> halves(
      List<KeyedInputs.Pair> pairs, Function<KeyedInputs.Pair, KeyedInputs.KeySource<K>> half)
      throws GeneralSecurityException {
    List<K> keys = new ArrayList<>(pairs.size());
    for (KeyedInputs.Pair pair : pairs) {
      keys.add(half.apply(pair).get());
    }
    return keys;
  }
}

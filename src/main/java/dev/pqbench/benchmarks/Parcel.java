package dev.pqbench.benchmarks;

import dev.pqbench.workload.Dem;
import dev.pqbench.workload.Hybrid;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** One message through a hybrid, with what each stage made of it. It is known to arrive. */
@SuppressWarnings("ArrayRecordComponent") // copies would be timed
record Parcel(
    List<KeyedInputs.Pair> pairs,
    byte[] message,
    List<byte[]> secrets,
    Dem.Key key,
    Hybrid.Envelope envelope) {
  static Pool<Parcel> pool(KeyedInputs inputs, Subject subject, Hybrid hybrid, Payload payload)
      throws GeneralSecurityException {
    List<Subject> parts = subject.parts();
    List<Pool<KeyedInputs.Pair>> keys = new ArrayList<>();
    for (Subject kem : parts.subList(0, parts.size() - 1)) {
      keys.add(inputs.keyPairs(kem));
    }
    int kems = keys.size();
    return new Pool<>(
        subject.sampleCount(payload.bytes()),
        index -> {
          List<KeyedInputs.Pair> pairs = keys.stream().map(pool -> pool.get(index)).toList();
          byte[] message = payload.message(index);
          List<byte[]> made =
              subject.stocked(
                  "parcel " + payload.id() + " " + index, () -> send(hybrid, pairs, message));
          List<byte[]> secrets = made.subList(0, kems);
          return new Parcel(
              pairs,
              message,
              secrets,
              hybrid.derive(secrets),
              new Hybrid.Envelope(made.subList(kems, 2 * kems), made.get(2 * kems)));
        });
  }

  List<PublicKey> publicKeys() throws GeneralSecurityException {
    return halves(pairs, KeyedInputs.Pair::publicKey);
  }

  List<PrivateKey> privateKeys() throws GeneralSecurityException {
    return halves(pairs, KeyedInputs.Pair::privateKey);
  }

  /** The secrets, the KEMs' ciphertexts and the body. */
  private static List<byte[]> send(Hybrid hybrid, List<KeyedInputs.Pair> pairs, byte[] message)
      throws GeneralSecurityException {
    Hybrid.Envelope sent = hybrid.encrypt(halves(pairs, KeyedInputs.Pair::publicKey), message);
    List<PrivateKey> recipient = halves(pairs, KeyedInputs.Pair::privateKey);
    Subject.require(
        Arrays.equals(message, hybrid.decrypt(recipient, sent)),
        "the round trip returns the payload");
    List<byte[]> made = new ArrayList<>(hybrid.decapsulate(recipient, sent.ciphertexts()));
    made.addAll(sent.ciphertexts());
    made.add(sent.body());
    return made;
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

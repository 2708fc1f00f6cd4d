package dev.pqbench.benchmarks;

import dev.pqbench.crypto.Kem;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;

/** Key pairs, and ciphertexts that are known to decapsulate. */
public class KemInputs extends KeyedInputs {
  Kem kem;
  Pool<Sample> samples;

  @Override
  void prepare(Subject subject) throws GeneralSecurityException {
    kem = subject.toolkit().kem();
    samples =
        Sample.pool(
            this,
            subject,
            "ciphertext",
            Payload.random(0),
            (to, from, unused) -> ciphertext(to, from));
  }

  private byte[] ciphertext(PublicKey publicKey, PrivateKey privateKey)
      throws GeneralSecurityException {
    Kem.Encapsulation sent = kem.encapsulate(publicKey);
    Subject.require(
        Arrays.equals(sent.secret(), kem.decapsulate(privateKey, sent.ciphertext())),
        "secrets agree");
    return sent.ciphertext();
  }
}

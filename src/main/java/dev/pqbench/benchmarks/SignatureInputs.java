package dev.pqbench.benchmarks;

import dev.pqbench.crypto.Signer;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import org.openjdk.jmh.annotations.Param;

/** Key pairs, messages, and signatures that are known to verify. */
public class SignatureInputs extends KeyedInputs {
  /** The message's length in bytes. */
  @Param("1024")
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(Payload.RANDOM)
  public String file;

  Signer signer;
  Pool<Sample> samples;

  @Override
  void prepare(Subject subject) throws GeneralSecurityException {
    signer = subject.toolkit().signer();
    samples = Sample.pool(this, subject, "signature", Payload.of(payload, file), this::signature);
  }

  private byte[] signature(PublicKey publicKey, PrivateKey privateKey, byte[] message)
      throws GeneralSecurityException {
    byte[] signature = signer.sign(privateKey, message);
    Subject.require(signer.verify(publicKey, message, signature), "signature verifies");
    return signature;
  }
}

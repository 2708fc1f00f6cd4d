package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.inputs.EncodedKeyPair.Purpose;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Param;

/** Key pairs, messages, and signatures that are known to verify. */
public class SignatureInputs extends KeyPairInputs {
  /** The message's length in bytes. */
  @Param("1024")
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(PayloadSource.RANDOM)
  public String file;

  public Signer signer;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    signer = trial.backend().signer();
    samples = pool(trial, Purpose.SIGNING, "signature", PayloadSource.of(payload, file));
  }

  /** Signs the next sample's message with its key. */
  public final byte[] signNext() throws GeneralSecurityException {
    KeyedSample sample = samples.next();
    return signer.sign(sample.privateKey(), sample.message());
  }

  @Override
  KeyedSample make(Pair pair, byte[] message) throws GeneralSecurityException {
    return new KeyedSample(pair, message, signer.sign(pair.privateKey().get(), message));
  }

  @Override
  public void check(KeyedSample sample) throws GeneralSecurityException {
    TrialContext.require(
        signer.verify(sample.publicKey(), sample.message(), sample.output()), "signature verifies");
  }
}

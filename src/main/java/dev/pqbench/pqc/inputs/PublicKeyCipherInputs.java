package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.crypto.PublicKeyCipher;
import dev.pqbench.pqc.inputs.EncodedKeyPair.Purpose;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Param;

/** Key pairs, short messages, and ciphertexts that are known to decrypt. */
public class PublicKeyCipherInputs extends KeyPairInputs {
  /** The message's length in bytes. */
  @Param("32")
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(PayloadSource.RANDOM)
  public String file;

  public PublicKeyCipher cipher;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    Algorithm algorithm = trial.algorithm();
    if (payload > algorithm.maxPlaintext()) {
      throw new NoSuchAlgorithmException(
          algorithm.name() + " holds at most " + algorithm.maxPlaintext() + " bytes");
    }
    cipher = trial.backend().publicKeyCipher();
    samples = pool(trial, Purpose.ENCRYPTION, "encrypted", PayloadSource.of(payload, file));
  }

  @Override
  KeyedSample make(Pair pair, byte[] message) throws GeneralSecurityException {
    return new KeyedSample(pair, message, cipher.encrypt(pair.publicKey().get(), message));
  }

  @Override
  void check(KeyedSample sample) throws GeneralSecurityException {
    TrialContext.require(
        Arrays.equals(sample.message(), cipher.decrypt(sample.privateKey(), sample.output())),
        "decryption returns the payload");
  }
}

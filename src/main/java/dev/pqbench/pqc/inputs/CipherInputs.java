package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.crypto.Nonces;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import javax.crypto.SecretKey;
import org.openjdk.jmh.annotations.Param;

/** Keys, messages, and ciphertexts that are known to decrypt. */
public class CipherInputs extends KeyedInputs {
  /** The message's length in bytes. */
  @Param({"64", "256", "1024", "4096"})
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(PayloadSource.RANDOM)
  public String file;

  public SymmetricCipher cipher;
  public Nonces nonces;
  public InputPool<Sealed> samples;

  @SuppressWarnings("ArrayRecordComponent") // copies would be timed
  public record Sealed(
      KeySource<SecretKey> key, LoadedMessage message, byte[] nonce, LoadedMessage ciphertext) {}

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    cipher = trial.backend().cipher();
    nonces = new Nonces(trial.algorithm());
    InputPool<KeySource<SecretKey>> secretKeys = secretKeys(trial);
    PayloadSource messages = PayloadSource.of(payload, file);
    samples =
        new InputPool<>(
            trial.sampleCount(payload),
            index -> {
              KeySource<SecretKey> key = secretKeys.get(index);
              LoadedMessage message = cipher.load(messages.message(index));
              List<byte[]> sealed =
                  trial.cached("sealed " + messages.id() + " " + index, () -> seal(key, message));
              return new Sealed(key, message, sealed.get(0), cipher.load(sealed.get(1)));
            });
  }

  /** Uses a new cipher, since the timed one may refuse the key and nonce that it just used. */
  @Override
  void validate(TrialContext trial) throws GeneralSecurityException {
    SymmetricCipher own = trial.backend().cipher();
    samples.validate(trial, sample -> check(own, sample));
  }

  private List<byte[]> seal(KeySource<SecretKey> key, LoadedMessage message)
      throws GeneralSecurityException {
    byte[] nonce = nonces.next();
    LoadedMessage ciphertext = cipher.output(cipher.encrypt(key.get(), nonce, message));
    check(cipher, new Sealed(key, message, nonce, ciphertext));
    return List.of(nonce, ciphertext.bytes());
  }

  private static void check(SymmetricCipher cipher, Sealed sample) throws GeneralSecurityException {
    LoadedMessage opened =
        cipher.output(cipher.decrypt(sample.key().get(), sample.nonce(), sample.ciphertext()));
    TrialContext.require(
        Arrays.equals(sample.message().bytes(), opened.bytes()), "decryption returns the payload");
  }
}

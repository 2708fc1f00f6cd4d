package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.MessageAuthenticator;
import java.security.GeneralSecurityException;
import javax.crypto.SecretKey;
import org.openjdk.jmh.annotations.Param;

/** Keys and messages. */
public class MacInputs extends KeyedInputs {
  /** The message's length in bytes. */
  @Param({"64", "256", "1024", "4096"})
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(PayloadSource.RANDOM)
  public String file;

  public MessageAuthenticator authenticator;
  public InputPool<KeySource<SecretKey>> secretKeys;
  public InputPool<byte[]> messages;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    authenticator = trial.backend().authenticator();
    secretKeys = secretKeys(trial);
    messages =
        new InputPool<>(trial.sampleCount(payload), PayloadSource.of(payload, file)::message);
  }
}

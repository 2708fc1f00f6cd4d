package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.LoadedMessage;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Param;

/** Messages. */
public class DigestInputs extends Inputs {
  /** The message's length in bytes. */
  @Param({"64", "256", "1024", "4096"})
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(PayloadSource.RANDOM)
  public String file;

  public Digest digest;
  public InputPool<LoadedMessage> messages;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    digest = trial.backend().digest();
    PayloadSource source = PayloadSource.of(payload, file);
    messages =
        new InputPool<>(trial.sampleCount(payload), index -> digest.load(source.message(index)));
  }
}

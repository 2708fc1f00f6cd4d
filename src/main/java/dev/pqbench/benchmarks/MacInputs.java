package dev.pqbench.benchmarks;

import dev.pqbench.crypto.Authenticator;
import java.security.GeneralSecurityException;
import javax.crypto.SecretKey;
import org.openjdk.jmh.annotations.Param;

/** Keys and messages. */
public class MacInputs extends KeyedInputs {
  /** The message's length in bytes. */
  @Param({"64", "256", "1024", "4096"})
  public int payload;

  /** A file of that length to use as the message, or {@code random}. */
  @Param(Payload.RANDOM)
  public String file;

  Authenticator authenticator;
  Pool<KeySource<SecretKey>> secretKeys;
  Pool<byte[]> messages;

  @Override
  void prepare(Subject subject) throws GeneralSecurityException {
    authenticator = subject.toolkit().authenticator();
    secretKeys = secretKeys(subject);
    messages = new Pool<>(subject.sampleCount(payload), Payload.of(payload, file)::message);
  }
}

package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.workload.token.CompactJws;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Param;

/** Key pairs, claims, and tokens that are known to verify. */
public class TokenInputs extends KeyPairInputs {
  /** The length of the claims in bytes. */
  @Param("256")
  public int payload;

  /** A file of that length to use as the claims, or {@code random}. */
  @Param(PayloadSource.RANDOM)
  public String file;

  public CompactJws tokens;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    tokens = new CompactJws(trial.backend());
    samples =
        pool(
            trial.parts().get(0),
            EncodedKeyPair.Purpose.SIGNING,
            "token",
            PayloadSource.of(payload, file));
  }

  @Override
  KeyedSample make(Pair pair, byte[] claims) throws GeneralSecurityException {
    return new KeyedSample(pair, claims, tokens.sign(pair.privateKey().get(), claims));
  }

  @Override
  public void check(KeyedSample sample) throws GeneralSecurityException {
    TrialContext.require(
        tokens.verify(sample.publicKey(), sample.message(), sample.output()), "the token verifies");
  }
}

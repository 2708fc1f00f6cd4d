package dev.pqbench.pqc.inputs;

import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Param;

/** As {@link HybridKeys}, with a payload in the envelopes. */
public class HybridInputs extends HybridKeys {
  /** The payload's length in bytes. */
  @Param({"5000", "50000", "250000", "1000000"})
  public int payload;

  /** A file of that length to use as the payload, or {@code random}. */
  @Param(PayloadSource.RANDOM)
  public String file;

  @Override
  PayloadSource messages() throws GeneralSecurityException {
    return PayloadSource.of(payload, file);
  }
}

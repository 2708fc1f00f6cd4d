package dev.pqbench.pqc.crypto.bc;

import dev.pqbench.pqc.crypto.Kdf;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.HKDFBytesGenerator;
import org.bouncycastle.crypto.params.HKDFParameters;

/** HKDF from the lightweight API, which every version of Bouncy Castle has. */
public final class Hkdf implements Kdf {
  private final HKDFBytesGenerator generator = new HKDFBytesGenerator(new SHA256Digest());

  @Override
  public byte[] derive(byte[] secret, byte[] context, int length) {
    generator.init(new HKDFParameters(secret, null, context));
    byte[] derived = new byte[length];
    generator.generateBytes(derived, 0, length);
    return derived;
  }
}

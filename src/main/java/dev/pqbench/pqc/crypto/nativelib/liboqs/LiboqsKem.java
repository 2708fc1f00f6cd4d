package dev.pqbench.pqc.crypto.nativelib.liboqs;

import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_KEM_decaps;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_KEM_encaps;

import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;

/** A KEM, with one call for each operation. */
final class LiboqsKem implements Kem {
  private final NativeKeys keys;
  private final LiboqsScheme scheme;
  private final NativeBuffer ciphertext = new NativeBuffer();
  private final NativeBuffer secret = new NativeBuffer();

  LiboqsKem(NativeKeys keys, LiboqsScheme scheme) {
    this.keys = keys;
    this.scheme = scheme;
  }

  @Override
  public Encapsulation encapsulate(PublicKey key) throws InvalidKeyException {
    scheme
        .lib()
        .check(
            OQS_KEM_encaps,
            scheme.address(),
            ciphertext.reserve(scheme.outputBytes()),
            secret.reserve(scheme.secretBytes()),
            keys.address(key));
    Reference.reachabilityFence(key);
    Reference.reachabilityFence(this);
    return new Encapsulation(
        secret.read(scheme.secretBytes()), ciphertext.read(scheme.outputBytes()));
  }

  @Override
  public byte[] decapsulate(PrivateKey key, byte[] sent) throws GeneralSecurityException {
    // liboqs is not told the length.
    if (sent.length != scheme.outputBytes()) {
      throw new GeneralSecurityException(
          "the ciphertext has %s bytes, not %s".formatted(sent.length, scheme.outputBytes()));
    }
    scheme
        .lib()
        .check(
            OQS_KEM_decaps,
            scheme.address(),
            secret.reserve(scheme.secretBytes()),
            ciphertext.copyOf(sent),
            keys.address(key));
    Reference.reachabilityFence(key);
    Reference.reachabilityFence(this);
    return secret.read(scheme.secretBytes());
  }
}

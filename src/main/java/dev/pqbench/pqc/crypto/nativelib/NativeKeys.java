package dev.pqbench.pqc.crypto.nativelib;

import dev.pqbench.pqc.catalog.Algorithm;
import java.lang.ref.Reference;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.function.LongFunction;

/** Wraps the keys of one parameter set, which stay in one library's memory, as Java's keys. */
public final class NativeKeys {
  private final Binding binding;
  private final Algorithm algorithm;

  NativeKeys(Binding binding, Algorithm algorithm) {
    this.binding = binding;
    this.algorithm = algorithm;
  }

  /** {@code x509} encodes the key at an address. */
  public PublicKey publicKey(NativeHandle handle, LongFunction<byte[]> x509) {
    return new Public(this, handle, x509);
  }

  public PrivateKey privateKey(NativeHandle handle, LongFunction<byte[]> pkcs8) {
    return new Private(this, handle, pkcs8);
  }

  /** Where the library has the key. It would read any other key's memory as its own, and crash. */
  public long address(Key key) throws InvalidKeyException {
    if (key instanceof Held held
        && held.owner().binding.equals(binding)
        && held.owner().algorithm.name().equals(algorithm.name())) {
      return held.handle().address();
    }
    throw new InvalidKeyException("this is not this library's key for " + algorithm.name());
  }

  private interface Held extends Key {
    NativeKeys owner();

    NativeHandle handle();

    LongFunction<byte[]> encoder();

    @Override
    default String getAlgorithm() {
      return owner().algorithm.keys().names().get(0);
    }

    @Override
    default byte[] getEncoded() {
      try {
        return encoder().apply(handle().address());
      } finally {
        Reference.reachabilityFence(this);
      }
    }
  }

  private record Public(NativeKeys owner, NativeHandle handle, LongFunction<byte[]> encoder)
      implements Held, PublicKey {
    @Override
    public String getFormat() {
      return "X.509";
    }
  }

  private record Private(NativeKeys owner, NativeHandle handle, LongFunction<byte[]> encoder)
      implements Held, PrivateKey {
    @Override
    public String getFormat() {
      return "PKCS#8";
    }
  }
}

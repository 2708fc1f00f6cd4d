package dev.pqbench.pqc.crypto.nativelib.liboqs;

import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_KEM_keypair;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_SIG_keypair;

import com.sun.jna.Native;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.RawKeys;
import dev.pqbench.pqc.crypto.nativelib.KeyRelease;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.function.LongFunction;

/**
 * Keys as raw bytes in native memory. liboqs parses a key when it uses it, so decoding only copies.
 */
final class LiboqsKeyPairs implements KeyPairs {
  private final NativeKeys keys;
  private final LiboqsScheme scheme;
  private final KeyRelease release;
  private final byte[] publicHeader;
  private final byte[] privateHeader;
  private final boolean takesSeedWithKey;
  private final LongFunction<byte[]> x509;
  private final LongFunction<byte[]> pkcs8;

  LiboqsKeyPairs(NativeKeys keys, LiboqsScheme scheme, KeyFraming framing, KeyRelease release) {
    this.keys = keys;
    this.scheme = scheme;
    this.release = release;
    this.publicHeader = framing.publicHeader(scheme.publicKeyBytes());
    this.privateHeader = framing.privateHeader(scheme.privateKeyBytes());
    this.takesSeedWithKey = scheme.name().startsWith("ML-");
    this.x509 = encoder(publicHeader, scheme.publicKeyBytes());
    this.pkcs8 = encoder(privateHeader, scheme.privateKeyBytes());
  }

  @Override
  public KeyPair generate() {
    NativeHandle publicKey = allocate(scheme.publicKeyBytes());
    NativeHandle privateKey = allocate(scheme.privateKeyBytes());
    scheme
        .lib()
        .check(
            scheme.isKem() ? OQS_KEM_keypair : OQS_SIG_keypair,
            scheme.address(),
            publicKey.address(),
            privateKey.address());
    Reference.reachabilityFence(this);
    return new KeyPair(keys.publicKey(publicKey, x509), keys.privateKey(privateKey, pkcs8));
  }

  @Override
  public PublicKey decodePublic(byte[] encoded) throws InvalidKeySpecException {
    if (!isFramed(encoded, publicHeader, scheme.publicKeyBytes())) {
      throw new InvalidKeySpecException("this is not a public key of " + scheme.name());
    }
    return keys.publicKey(copyOfTail(encoded, scheme.publicKeyBytes()), x509);
  }

  /** The standards' form with both the seed and the expanded key ends with the expanded key too. */
  @Override
  public PrivateKey decodePrivate(byte[] encoded) throws InvalidKeySpecException {
    int size = scheme.privateKeyBytes();
    if (!isFramed(encoded, privateHeader, size)
        && !(takesSeedWithKey && RawKeys.holdsSeedAndKey(encoded, size))) {
      throw new InvalidKeySpecException(
          "liboqs takes only the raw private key of %s, of %s bytes"
              .formatted(scheme.name(), size));
    }
    return keys.privateKey(copyOfTail(encoded, size), pkcs8);
  }

  private static boolean isFramed(byte[] encoded, byte[] header, int size) {
    return encoded.length == header.length + size
        && Arrays.equals(encoded, 0, header.length, header, 0, header.length);
  }

  private NativeHandle copyOfTail(byte[] encoded, int size) {
    NativeHandle key = allocate(size);
    NativeBuffer.write(key.address(), encoded, encoded.length - size, size);
    return key;
  }

  private NativeHandle allocate(int bytes) {
    long address = Native.malloc(bytes);
    if (address == 0) {
      throw new OutOfMemoryError("no native memory for a key of " + scheme.name());
    }
    return release.add(address, Native::free);
  }

  private static LongFunction<byte[]> encoder(byte[] header, int size) {
    return address -> NativeBuffer.readAfter(header, address, size);
  }
}

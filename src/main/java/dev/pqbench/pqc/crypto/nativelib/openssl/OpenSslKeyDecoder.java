package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.CRYPTO_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY2PKCS8;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.PKCS8_PRIV_KEY_INFO_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.d2i_AutoPrivateKey;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.d2i_PUBKEY;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.i2d_PKCS8_PRIV_KEY_INFO;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.i2d_PUBKEY;

import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.nativelib.KeyRelease;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;

/** Keys as {@code EVP_PKEY}, from and to DER. */
class OpenSslKeyDecoder implements KeyDecoder {
  /** A key may be encoded on any thread. */
  private static final ThreadLocal<NativeBuffer> ENCODED =
      ThreadLocal.withInitial(NativeBuffer::new);

  private static final byte[] NO_HEADER = {};

  private final LibCrypto lib;
  private final NativeKeys keys;
  private final KeyRelease release;
  private final NativeBuffer der = new NativeBuffer();
  private final NativeBuffer cursor = new NativeBuffer();

  OpenSslKeyDecoder(LibCrypto lib, NativeKeys keys, KeyRelease release) {

    this.lib = lib;
    this.keys = keys;
    this.release = release;
  }

  @Override
  public PublicKey decodePublic(byte[] encoded) throws InvalidKeySpecException {
    long key = lib.call(d2i_PUBKEY, NULL, cursor.holding(der.copyOf(encoded)), encoded.length);
    return keys.publicKey(decoded(key, d2i_PUBKEY), this::x509);
  }

  @Override
  public PrivateKey decodePrivate(byte[] encoded) throws InvalidKeySpecException {
    long key =
        lib.call(d2i_AutoPrivateKey, NULL, cursor.holding(der.copyOf(encoded)), encoded.length);
    return keys.privateKey(decoded(key, d2i_AutoPrivateKey), this::pkcs8);
  }

  /** One {@code EVP_PKEY} holds both halves. */
  KeyPair pair(long key) {
    NativeHandle both = release.add(key, lib.freeing(EVP_PKEY_free));
    return new KeyPair(keys.publicKey(both, this::x509), keys.privateKey(both, this::pkcs8));
  }

  private NativeHandle decoded(long key, OpenSslFunction function) throws InvalidKeySpecException {
    Reference.reachabilityFence(this);
    if (key == NULL) {
      throw new InvalidKeySpecException(lib.failure(function));
    }
    return release.add(key, lib.freeing(EVP_PKEY_free));
  }

  private byte[] x509(long key) {
    return encoded(i2d_PUBKEY, key);
  }

  private byte[] pkcs8(long key) {
    long info = lib.create(EVP_PKEY2PKCS8, key);
    try {
      return encoded(i2d_PKCS8_PRIV_KEY_INFO, info);
    } finally {
      lib.call(PKCS8_PRIV_KEY_INFO_free, info);
    }
  }

  /** The encoder allocates its output. Asking for the length first would encode the key twice. */
  private byte[] encoded(OpenSslFunction encoder, long object) {
    NativeBuffer out = ENCODED.get();
    int length = lib.check(encoder, object, out.holding(NULL));
    long der = out.readPointer();
    try {
      return NativeBuffer.readAfter(NO_HEADER, der, length);
    } finally {
      lib.call(CRYPTO_free, der, NULL, 0);
    }
  }
}

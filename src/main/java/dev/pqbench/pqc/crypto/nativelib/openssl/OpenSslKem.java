package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_new_from_pkey;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_decapsulate;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_decapsulate_init;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_encapsulate;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_encapsulate_init;

import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.function.Supplier;

/** ML-KEM. Each call makes a context for its key, as each call in Java makes an encapsulator. */
final class OpenSslKem implements Kem {
  private final LibCrypto lib;
  private final NativeKeys keys;
  private final RawSizes sizes;
  private final Supplier<OpenSslParams> params;
  private final NativeBuffer ciphertext = new NativeBuffer();
  private final NativeBuffer ciphertextLength = new NativeBuffer();
  private final NativeBuffer secret = new NativeBuffer();
  private final NativeBuffer secretLength = new NativeBuffer();

  /** {@code params} gives the options of each encapsulation. */
  OpenSslKem(LibCrypto lib, NativeKeys keys, RawSizes sizes, Supplier<OpenSslParams> params) {

    this.lib = lib;
    this.keys = keys;
    this.sizes = sizes;
    this.params = params;
  }

  /** An {@code EVP_PKEY_CTX}, which keeps the key alive until the caller frees it. */
  static long context(LibCrypto lib, NativeKeys keys, Key key) throws InvalidKeyException {
    long context = lib.create(EVP_PKEY_CTX_new_from_pkey, NULL, keys.address(key), NULL);
    Reference.reachabilityFence(key);
    return context;
  }

  @Override
  public Encapsulation encapsulate(PublicKey key) throws InvalidKeyException {
    OpenSslParams options = params.get();
    long context = context(lib, keys, key);
    try {
      lib.check(EVP_PKEY_encapsulate_init, context, options.address());
      lib.check(
          EVP_PKEY_encapsulate,
          context,
          ciphertext.reserve(sizes.output()),
          ciphertextLength.holding(sizes.output()),
          secret.reserve(sizes.secret()),
          secretLength.holding(sizes.secret()));
      return new Encapsulation(
          secret.read(secretLength.readSize()), ciphertext.read(ciphertextLength.readSize()));
    } finally {
      lib.call(EVP_PKEY_CTX_free, context);
      Reference.reachabilityFence(options);
    }
  }

  @Override
  public byte[] decapsulate(PrivateKey key, byte[] sent) throws InvalidKeyException {
    long context = context(lib, keys, key);
    try {
      lib.check(EVP_PKEY_decapsulate_init, context, NULL);
      lib.check(
          EVP_PKEY_decapsulate,
          context,
          secret.reserve(sizes.secret()),
          secretLength.holding(sizes.secret()),
          ciphertext.copyOf(sent),
          sent.length);
      return secret.read(secretLength.readSize());
    } finally {
      lib.call(EVP_PKEY_CTX_free, context);
      Reference.reachabilityFence(this);
    }
  }
}

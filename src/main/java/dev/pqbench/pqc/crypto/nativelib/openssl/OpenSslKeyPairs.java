package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_set_params;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_generate;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_keygen_init;

import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.nativelib.KeyRelease;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.KeyPair;

/** Key pairs from an {@code EVP_PKEY_CTX} that is set up once. */
final class OpenSslKeyPairs extends OpenSslKeyDecoder implements KeyPairs {
  private final LibCrypto lib;
  private final NativeHandle context;
  private final NativeBuffer made = new NativeBuffer();

  OpenSslKeyPairs(LibCrypto lib, NativeKeys keys, NativeHandle context, OpenSslParams params) {
    super(lib, keys, KeyRelease.afterAFewMore());
    this.lib = lib;

    this.context = context;
    lib.check(EVP_PKEY_keygen_init, context.address());
    if (params.address() != NULL) {
      lib.check(EVP_PKEY_CTX_set_params, context.address(), params.address());
    }
    Reference.reachabilityFence(params);
  }

  @Override
  public KeyPair generate() {
    return pair(generateUnmanaged());
  }

  /** An {@code EVP_PKEY} that the caller must free. */
  long generateUnmanaged() {
    lib.check(EVP_PKEY_generate, context.address(), made.holding(NULL));
    Reference.reachabilityFence(this);
    return made.readPointer();
  }
}

package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_decrypt;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_decrypt_init_ex;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_encrypt;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_encrypt_init_ex;

import dev.pqbench.pqc.crypto.PublicKeyCipher;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;

/** RSA encryption. */
final class OpenSslRsaCipher implements PublicKeyCipher {
  private final LibCrypto lib;
  private final NativeKeys keys;
  private final int modulusBytes;
  private final OpenSslParams padding;
  private final NativeBuffer input = new NativeBuffer();
  private final NativeBuffer output = new NativeBuffer();
  private final NativeBuffer length = new NativeBuffer();

  OpenSslRsaCipher(LibCrypto lib, NativeKeys keys, int modulusBytes, OpenSslParams padding) {
    this.lib = lib;
    this.keys = keys;
    this.modulusBytes = modulusBytes;
    this.padding = padding;
  }

  @Override
  public byte[] encrypt(PublicKey key, byte[] message) throws InvalidKeyException {
    return apply(EVP_PKEY_encrypt_init_ex, EVP_PKEY_encrypt, key, message);
  }

  @Override
  public byte[] decrypt(PrivateKey key, byte[] ciphertext) throws InvalidKeyException {
    return apply(EVP_PKEY_decrypt_init_ex, EVP_PKEY_decrypt, key, ciphertext);
  }

  private byte[] apply(OpenSslFunction init, OpenSslFunction operation, Key key, byte[] bytes)
      throws InvalidKeyException {
    long context = OpenSslKem.context(lib, keys, key);
    try {
      lib.check(init, context, padding.address());
      lib.check(
          operation,
          context,
          output.reserve(modulusBytes),
          length.holding(modulusBytes),
          input.copyOf(bytes),
          bytes.length);
      return output.read(length.readSize());
    } finally {
      lib.call(EVP_PKEY_CTX_free, context);
      Reference.reachabilityFence(this);
    }
  }
}

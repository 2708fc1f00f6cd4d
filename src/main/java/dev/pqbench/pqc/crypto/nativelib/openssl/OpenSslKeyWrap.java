package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CIPHER_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CIPHER_CTX_new;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CipherInit_ex2;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CipherUpdate;

import dev.pqbench.pqc.crypto.AesKeyWrap;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import java.lang.ref.Reference;
import java.security.Key;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** AES key wrap, which OpenSSL does in one update. */
final class OpenSslKeyWrap implements AesKeyWrap {
  private static final int CHECK_BYTES = 8;
  private final LibCrypto lib;
  private final NativeHandle cipher;
  private final NativeHandle context;
  private final NativeBuffer keyBytes = new NativeBuffer();
  private final NativeBuffer input = new NativeBuffer();
  private final NativeBuffer output = new NativeBuffer();
  private final NativeBuffer written = new NativeBuffer();

  OpenSslKeyWrap(LibCrypto lib, NativeHandle cipher) {

    this.lib = lib;
    this.context =
        new NativeHandle(lib.create(EVP_CIPHER_CTX_new), lib.freeing(EVP_CIPHER_CTX_free));
    this.cipher = cipher;
  }

  @Override
  public byte[] wrap(byte[] wrappingKey, SecretKey key) {
    return process(wrappingKey, key.getEncoded(), 1);
  }

  @Override
  public Key unwrap(byte[] wrappingKey, byte[] wrapped) {
    return new SecretKeySpec(process(wrappingKey, wrapped, 0), "AES");
  }

  private byte[] process(byte[] wrappingKey, byte[] bytes, int wraps) {
    long state = context.address();
    lib.check(
        EVP_CipherInit_ex2,
        state,
        cipher.address(),
        keyBytes.copyOf(wrappingKey),
        NULL,
        wraps,
        NULL);
    lib.check(
        EVP_CipherUpdate,
        state,
        output.reserve(bytes.length + CHECK_BYTES),
        written.holding(0),
        input.copyOf(bytes),
        bytes.length);
    Reference.reachabilityFence(this);
    return output.read(written.readInt());
  }
}

package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CIPHER_CTX_ctrl;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CIPHER_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CIPHER_CTX_new;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CipherFinal_ex;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CipherInit_ex2;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CipherUpdate;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DecryptInit;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_EncryptInit;

import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import dev.pqbench.pqc.crypto.nativelib.BindingTrace;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import dev.pqbench.pqc.crypto.nativelib.NativeMessage;
import java.lang.ref.Reference;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import javax.crypto.BadPaddingException;
import javax.crypto.SecretKey;

/**
 * A symmetric cipher, with one {@code EVP_CIPHER_CTX} that gets a key and a nonce for each message.
 * A message in an array is copied, and then takes the path of a loaded one.
 */
final class OpenSslCipher implements SymmetricCipher {
  private static final int SET_NONCE_LENGTH = 0x9;
  private static final int GET_TAG = 0x10;
  private static final int SET_TAG = 0x11;
  private static final int BLOCK_BYTES = 16;
  private final LibCrypto lib;
  private final NativeHandle context;
  private final RawSizes sizes;
  private final int tagBytes;
  private final byte[] associatedData;
  private final NativeBuffer keyBytes = new NativeBuffer();
  private final NativeBuffer small = new NativeBuffer();
  private final NativeMessage input = new NativeMessage();
  private final NativeMessage sealed = new NativeMessage();
  private final NativeMessage opened = new NativeMessage();
  private final NativeBuffer written = new NativeBuffer();
  private NativeMessage latest = sealed;
  private int nonceBytes;

  /** Only test vectors have {@code associatedData}. */
  OpenSslCipher(
      LibCrypto lib, NativeHandle cipher, RawSizes sizes, int tagBytes, byte[] associatedData) {

    this.lib = lib;
    this.context =
        new NativeHandle(lib.create(EVP_CIPHER_CTX_new), lib.freeing(EVP_CIPHER_CTX_free));
    this.sizes = sizes;
    this.tagBytes = tagBytes;
    this.associatedData = associatedData;
    this.nonceBytes = sizes.nonce();
    lib.check(EVP_CipherInit_ex2, context.address(), cipher.address(), NULL, NULL, 1, NULL);
    Reference.reachabilityFence(cipher);
  }

  @Override
  public LoadedMessage load(byte[] bytes) {
    sealed.reserve(roomFor(bytes.length));
    opened.reserve(roomFor(bytes.length));
    return new NativeMessage().fill(bytes);
  }

  @Override
  public LoadedMessage output(byte[] returned) {
    return latest;
  }

  @Override
  public byte[] encrypt(SecretKey key, byte[] nonce, byte[] message)
      throws GeneralSecurityException {
    return output(encrypt(key, nonce, input.fill(message))).bytes();
  }

  @Override
  public byte[] encrypt(SecretKey key, byte[] nonce, LoadedMessage message)
      throws GeneralSecurityException {
    NativeMessage in = (NativeMessage) message;
    long state = start(EVP_EncryptInit, key, nonce);
    long out = sealed.reserve(roomFor(in.length()));
    lib.check(EVP_CipherUpdate, state, out, written.holding(0), in.address(), in.length());
    int length = written.readInt();
    lib.check(EVP_CipherFinal_ex, state, out + length, written.holding(0));
    length += written.readInt();
    if (tagBytes > 0) {
      lib.check(EVP_CIPHER_CTX_ctrl, state, GET_TAG, tagBytes, out + length);
    }
    latest = sealed.written(length + tagBytes);
    Reference.reachabilityFence(in);
    Reference.reachabilityFence(this);
    return NativeMessage.NOT_COPIED;
  }

  @Override
  public byte[] decrypt(SecretKey key, byte[] nonce, byte[] ciphertext)
      throws GeneralSecurityException {
    return output(decrypt(key, nonce, input.fill(ciphertext))).bytes();
  }

  @Override
  public byte[] decrypt(SecretKey key, byte[] nonce, LoadedMessage ciphertext)
      throws GeneralSecurityException {
    NativeMessage in = (NativeMessage) ciphertext;
    int body = in.length() - tagBytes;
    if (body < 0) {
      throw new BadPaddingException("the ciphertext is shorter than its tag");
    }
    long state = start(EVP_DecryptInit, key, nonce);
    long out = opened.reserve(roomFor(body));
    lib.check(EVP_CipherUpdate, state, out, written.holding(0), in.address(), body);
    int length = written.readInt();
    if (tagBytes > 0) {
      lib.check(EVP_CIPHER_CTX_ctrl, state, SET_TAG, tagBytes, in.address() + body);
    }
    if ((int) lib.call(EVP_CipherFinal_ex, state, out + length, written.holding(0)) <= 0) {
      throw new BadPaddingException(lib.failure(EVP_CipherFinal_ex));
    }
    latest = opened.written(length + written.readInt());
    Reference.reachabilityFence(in);
    Reference.reachabilityFence(this);
    return NativeMessage.NOT_COPIED;
  }

  /** OpenSSL may write a block more than it reads. */
  private int roomFor(int inputBytes) {
    return inputBytes + BLOCK_BYTES + tagBytes;
  }

  /** Each argument of a call costs time, and these two {@code init} functions have the fewest. */
  private long start(OpenSslFunction init, SecretKey key, byte[] nonce)
      throws GeneralSecurityException {
    long state = context.address();
    byte[] raw = key.getEncoded();
    BindingTrace.copyToNewArray(raw.length);
    if (raw.length != sizes.privateKey()) {
      throw new InvalidKeyException(
          "the key has %s bytes, not %s".formatted(raw.length, sizes.privateKey()));
    }
    if (nonce.length != nonceBytes) {
      if (tagBytes == 0
          || (int) lib.call(EVP_CIPHER_CTX_ctrl, state, SET_NONCE_LENGTH, nonce.length, NULL)
              <= 0) {
        throw new InvalidAlgorithmParameterException(lib.failure(EVP_CIPHER_CTX_ctrl));
      }
      nonceBytes = nonce.length;
    }
    lib.check(init, state, NULL, keyBytes.copyOf(raw), small.copyOf(nonce));
    if (associatedData.length > 0) {
      lib.check(
          EVP_CipherUpdate,
          state,
          NULL,
          written.holding(0),
          small.copyOf(associatedData),
          associatedData.length);
    }
    return state;
  }
}

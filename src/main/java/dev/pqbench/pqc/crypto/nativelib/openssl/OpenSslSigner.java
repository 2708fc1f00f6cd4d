package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.ERR_clear_error;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestSign;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestSignInit_ex;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestVerify;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestVerifyInit_ex;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_MD_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_MD_CTX_new;

import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SignatureException;
import java.util.function.Supplier;

/**
 * A signature scheme. Each call initialises a context for its key, as {@code initSign} does in
 * Java.
 */
final class OpenSslSigner implements Signer {
  private final LibCrypto lib;
  private final NativeKeys keys;
  private final int signatureBytes;
  private final OpenSslParams verifying;
  private final Supplier<OpenSslParams> signing;
  private final long digestName;
  private final NativeBuffer input = new NativeBuffer();
  private final NativeBuffer signature = new NativeBuffer();
  private final NativeBuffer length = new NativeBuffer();

  /** {@code digest} is empty for a scheme that takes the message itself. */
  OpenSslSigner(
      LibCrypto lib,
      NativeKeys keys,
      int signatureBytes,
      String digest,
      OpenSslParams verifying,
      Supplier<OpenSslParams> signing) {

    this.lib = lib;
    this.keys = keys;
    this.signatureBytes = signatureBytes;
    this.verifying = verifying;
    this.signing = signing;
    this.digestName = digest.isEmpty() ? NULL : verifying.string(digest);
  }

  @Override
  public byte[] sign(PrivateKey key, byte[] message) throws InvalidKeyException {
    OpenSslParams options = signing.get();
    long context = lib.create(EVP_MD_CTX_new);
    try {
      lib.check(
          EVP_DigestSignInit_ex,
          context,
          NULL,
          digestName,
          NULL,
          NULL,
          keys.address(key),
          options.address());
      lib.check(
          EVP_DigestSign,
          context,
          signature.reserve(signatureBytes),
          length.holding(signatureBytes),
          input.copyOf(message),
          message.length);
      return signature.read(length.readSize());
    } finally {
      lib.call(EVP_MD_CTX_free, context);
      Reference.reachabilityFence(options);
      Reference.reachabilityFence(key);
      Reference.reachabilityFence(this);
    }
  }

  @Override
  public boolean verify(PublicKey key, byte[] message, byte[] signed)
      throws GeneralSecurityException {
    long context = lib.create(EVP_MD_CTX_new);
    try {
      lib.check(
          EVP_DigestVerifyInit_ex,
          context,
          NULL,
          digestName,
          NULL,
          NULL,
          keys.address(key),
          verifying.address());
      int result =
          (int)
              lib.call(
                  EVP_DigestVerify,
                  context,
                  signature.copyOf(signed),
                  signed.length,
                  input.copyOf(message),
                  message.length);
      if (result < 0) {
        throw new SignatureException(lib.failure(EVP_DigestVerify));
      }
      if (result == 0) {
        lib.call(ERR_clear_error);
      }
      return result > 0;
    } finally {
      lib.call(EVP_MD_CTX_free, context);
      Reference.reachabilityFence(key);
      Reference.reachabilityFence(this);
    }
  }
}

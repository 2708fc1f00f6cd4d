package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestFinalXOF;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestFinal_ex;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestInit_ex2;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_DigestUpdate;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_MD_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_MD_CTX_new;

import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.LoadedMessage;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import dev.pqbench.pqc.crypto.nativelib.NativeMessage;
import java.lang.ref.Reference;

/** A hash function, with one {@code EVP_MD_CTX} that is initialised for each message. */
final class OpenSslDigest implements Digest {
  private final LibCrypto lib;
  private final NativeHandle function;
  private final NativeHandle context;
  private final int outputBytes;
  private final boolean extendable;
  private final NativeMessage input = new NativeMessage();
  private final NativeMessage digest = new NativeMessage();

  OpenSslDigest(LibCrypto lib, NativeHandle function, int outputBytes, boolean extendable) {

    this.lib = lib;
    this.context = new NativeHandle(lib.create(EVP_MD_CTX_new), lib.freeing(EVP_MD_CTX_free));
    this.function = function;
    this.outputBytes = outputBytes;
    this.extendable = extendable;
  }

  @Override
  public LoadedMessage load(byte[] bytes) {
    return new NativeMessage().fill(bytes);
  }

  @Override
  public LoadedMessage output(byte[] returned) {
    return digest;
  }

  @Override
  public byte[] hash(byte[] message) {
    return output(hash(input.fill(message))).bytes();
  }

  @Override
  public byte[] hash(LoadedMessage message) {
    NativeMessage in = (NativeMessage) message;
    long state = context.address();
    lib.check(EVP_DigestInit_ex2, state, function.address(), NULL);
    lib.check(EVP_DigestUpdate, state, in.address(), in.length());
    long out = digest.reserve(outputBytes);
    if (extendable) {
      lib.check(EVP_DigestFinalXOF, state, out, outputBytes);
    } else {
      lib.check(EVP_DigestFinal_ex, state, out, NULL);
    }
    digest.written(outputBytes);
    Reference.reachabilityFence(in);
    Reference.reachabilityFence(this);
    return NativeMessage.NOT_COPIED;
  }
}

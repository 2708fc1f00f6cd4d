package dev.pqbench.pqc.crypto.nativelib.liboqs;

import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_SIG_sign;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_SIG_sign_with_ctx_str;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_SIG_verify;
import static dev.pqbench.pqc.crypto.nativelib.liboqs.LiboqsFunction.OQS_SIG_verify_with_ctx_str;

import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;

/** A signature scheme, with one call for each operation. */
final class LiboqsSigner implements Signer {
  private final NativeKeys keys;
  private final LiboqsScheme scheme;
  private final int contextBytes;
  private final NativeBuffer context = new NativeBuffer();
  private final NativeBuffer input = new NativeBuffer();
  private final NativeBuffer signature = new NativeBuffer();
  private final NativeBuffer length = new NativeBuffer();

  /** Only test vectors have a {@code contextString}. */
  LiboqsSigner(NativeKeys keys, LiboqsScheme scheme, byte[] contextString) {
    this.keys = keys;
    this.scheme = scheme;
    this.contextBytes = contextString.length;
    context.copyOf(contextString);
    // Some schemes read a whole signature, whatever length they are told.
    signature.reserve(scheme.outputBytes());
  }

  @Override
  public byte[] sign(PrivateKey key, byte[] message) throws InvalidKeyException {
    long out = signature.reserve(scheme.outputBytes());
    long outLength = length.holding(scheme.outputBytes());
    long in = input.copyOf(message);
    if (contextBytes == 0) {
      scheme
          .lib()
          .check(
              OQS_SIG_sign,
              scheme.address(),
              out,
              outLength,
              in,
              message.length,
              keys.address(key));
    } else {
      scheme
          .lib()
          .check(
              OQS_SIG_sign_with_ctx_str,
              scheme.address(),
              out,
              outLength,
              in,
              message.length,
              context.reserve(contextBytes),
              contextBytes,
              keys.address(key));
    }
    Reference.reachabilityFence(key);
    Reference.reachabilityFence(this);

    return signature.read(length.readSize());
  }

  @Override
  public boolean verify(PublicKey key, byte[] message, byte[] signed) throws InvalidKeyException {
    long in = input.copyOf(message);
    long given = signature.copyOf(signed);
    long status =
        contextBytes == 0
            ? scheme
                .lib()
                .call(
                    OQS_SIG_verify,
                    scheme.address(),
                    in,
                    message.length,
                    given,
                    signed.length,
                    keys.address(key))
            : scheme
                .lib()
                .call(
                    OQS_SIG_verify_with_ctx_str,
                    scheme.address(),
                    in,
                    message.length,
                    given,
                    signed.length,
                    context.reserve(contextBytes),
                    contextBytes,
                    keys.address(key));
    Reference.reachabilityFence(key);
    Reference.reachabilityFence(this);
    return (int) status == LibOqs.SUCCESS;
  }
}

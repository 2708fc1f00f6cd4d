package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_new_from_pkey;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_copy_parameters;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_derive;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_derive_init;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_derive_set_peer;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_get_octet_string_param;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_new;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_set1_encoded_public_key;

import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeKeys;
import java.lang.ref.Reference;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;

/** Diffie-Hellman as a KEM, whose ciphertext is the raw ephemeral public key. */
final class OpenSslAgreement implements Kem {
  private final LibCrypto lib;
  private final NativeKeys keys;
  private final OpenSslKeyPairs generator;
  private final RawSizes sizes;
  private final OpenSslParams names = new OpenSslParams();
  private final long rawKeyName = names.string("encoded-pub-key");
  private final NativeBuffer bytes = new NativeBuffer();
  private final NativeBuffer length = new NativeBuffer();

  OpenSslAgreement(LibCrypto lib, NativeKeys keys, OpenSslKeyPairs generator, RawSizes sizes) {

    this.lib = lib;
    this.keys = keys;
    this.generator = generator;
    this.sizes = sizes;
  }

  @Override
  public Encapsulation encapsulate(PublicKey key) throws InvalidKeyException {
    long ephemeral = generator.generateUnmanaged();
    try {
      lib.check(
          EVP_PKEY_get_octet_string_param,
          ephemeral,
          rawKeyName,
          bytes.reserve(sizes.output()),
          sizes.output(),
          length.holding(0));
      byte[] ciphertext = bytes.read(length.readSize());
      return new Encapsulation(agree(ephemeral, keys.address(key)), ciphertext);
    } finally {
      lib.call(EVP_PKEY_free, ephemeral);
      Reference.reachabilityFence(key);
      Reference.reachabilityFence(this);
    }
  }

  /** Imports the sender's key as OpenSSL's own TLS does. */
  @Override
  public byte[] decapsulate(PrivateKey key, byte[] ciphertext) throws InvalidKeyException {
    long own = keys.address(key);
    long sender = lib.create(EVP_PKEY_new);
    try {
      lib.check(EVP_PKEY_copy_parameters, sender, own);
      lib.check(
          EVP_PKEY_set1_encoded_public_key, sender, bytes.copyOf(ciphertext), ciphertext.length);
      return agree(own, sender);
    } finally {
      lib.call(EVP_PKEY_free, sender);
      Reference.reachabilityFence(key);
    }
  }

  private byte[] agree(long own, long other) {
    long context = lib.create(EVP_PKEY_CTX_new_from_pkey, NULL, own, NULL);
    try {
      lib.check(EVP_PKEY_derive_init, context);
      lib.check(EVP_PKEY_derive_set_peer, context, other);
      lib.check(
          EVP_PKEY_derive, context, bytes.reserve(sizes.secret()), length.holding(sizes.secret()));
      return bytes.read(length.readSize());
    } finally {
      lib.call(EVP_PKEY_CTX_free, context);
    }
  }
}

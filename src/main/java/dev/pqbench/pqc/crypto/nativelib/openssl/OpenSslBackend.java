package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.ERR_clear_error;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CIPHER_fetch;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_CIPHER_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_MD_fetch;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_MD_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_free;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.EVP_PKEY_CTX_new_from_name;
import static dev.pqbench.pqc.crypto.nativelib.openssl.OpenSslFunction.RAND_priv_bytes;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.FamilyDesign;
import dev.pqbench.pqc.catalog.JcaService;
import dev.pqbench.pqc.catalog.JcaService.Api;
import dev.pqbench.pqc.catalog.KeyGenSpec;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.AesKeyWrap;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.PublicKeyCipher;
import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import dev.pqbench.pqc.crypto.TransportKem;
import dev.pqbench.pqc.crypto.nativelib.KeyRelease;
import dev.pqbench.pqc.crypto.nativelib.NativeBackend;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import dev.pqbench.pqc.crypto.nativelib.NativeHandle;
import dev.pqbench.pqc.crypto.nativelib.NativeProvider;
import dev.pqbench.pqc.crypto.provider.NativeFiles;
import java.lang.ref.Reference;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Set;
import java.util.function.Supplier;
import javax.crypto.SecretKey;

/**
 * Picks OpenSSL's adapters. It knows the catalog's algorithms by the catalog's names, or not at
 * all.
 */
final class OpenSslBackend extends NativeBackend {
  private static final Set<String> SINCE_3_5 = Set.of("ML-KEM", "ML-DSA", "SLH-DSA");
  private static final String SHA256 = "SHA256";

  /** The randomness of one call in ML-KEM and ML-DSA, and the salt of PSS. */
  private static final int RANDOM_BYTES = 32;

  private final LibCrypto lib;

  OpenSslBackend(LibCrypto lib, Algorithm algorithm, NativeProvider provider) {
    super(algorithm, provider);
    this.lib = lib;
  }

  @Override
  public Backend with(Algorithm other) {
    return provider.backend(other);
  }

  @Override
  public OpenSslKeyPairs keyPairs() throws NoSuchAlgorithmException {
    KeyGenSpec spec = algorithm.keys();
    OpenSslParams params = new OpenSslParams();
    if (spec.curve() != null) {
      params.text("group", spec.curve().replaceFirst("secp(\\d+)r1", "P-$1"));
    } else if (spec.bits() > 0) {
      params.number("bits", spec.bits());
    }
    return new OpenSslKeyPairs(lib, keys, keyContext(), params);
  }

  @Override
  public KeyPair keyPair(SecureRandom random) throws NoSuchAlgorithmException {
    int seedBytes =
        isHashBased()
            ? 3 * hashBytes()
            : algorithm.is(Primitive.KEM) ? 2 * RANDOM_BYTES : RANDOM_BYTES;
    OpenSslParams seed = new OpenSslParams().bytes("seed", draw(random, seedBytes));
    return new OpenSslKeyPairs(lib, keys, keyContext(), seed).generate();
  }

  @Override
  protected KeyDecoder decoder(KeyRelease release) throws NoSuchAlgorithmException {
    requireKeyType();
    return new OpenSslKeyDecoder(lib, keys, release);
  }

  @Override
  public Kem kem() throws GeneralSecurityException {
    requireKeyType();
    OpenSslParams none = new OpenSslParams();
    return switch (algorithm.service(Primitive.KEM).api()) {
      case KEY_AGREEMENT -> new OpenSslAgreement(lib, keys, keyPairs(), algorithm.sizes());
      case KEY_TRANSPORT -> new TransportKem(publicKeyCipher(), algorithm.sizes().secret());
      default -> new OpenSslKem(lib, keys, algorithm.sizes(), () -> none);
    };
  }

  @Override
  public Kem kem(SecureRandom random) throws NoSuchAlgorithmException {
    requireKeyType();
    return new OpenSslKem(
        lib,
        keys,
        algorithm.sizes(),
        () -> new OpenSslParams().bytes("ikme", draw(random, RANDOM_BYTES)));
  }

  @Override
  public Signer signer() throws NoSuchAlgorithmException {
    requireKeyType();
    JcaService service = algorithm.service(Primitive.SIGNATURE);
    OpenSslParams params = new OpenSslParams();
    String jcaName = service.names().get(0);
    String digest = jcaName.substring(0, Math.max(0, jcaName.indexOf("with")));
    if (service.api() == Api.PSS) {
      digest = SHA256;
      params.text("pad-mode", "pss").text("saltlen", String.valueOf(RANDOM_BYTES));
    }
    return new OpenSslSigner(lib, keys, algorithm.sizes().output(), digest, params, () -> params);
  }

  @Override
  public Signer signer(SecureRandom random, byte[] context) throws NoSuchAlgorithmException {
    requireKeyType();
    Supplier<OpenSslParams> withContext =
        () -> new OpenSslParams().bytes("context-string", context);
    int entropyBytes = isHashBased() ? hashBytes() : RANDOM_BYTES;
    return new OpenSslSigner(
        lib,
        keys,
        algorithm.sizes().output(),
        "",
        withContext.get(),
        () -> withContext.get().bytes("test-entropy", draw(random, entropyBytes)));
  }

  @Override
  public PublicKeyCipher publicKeyCipher() {
    OpenSslParams padding = new OpenSslParams();
    if (algorithm.service(Primitive.PUBLIC_KEY_CIPHER).api() == Api.OAEP) {
      padding.text("pad-mode", "oaep").text("digest", SHA256).text("mgf1-digest", SHA256);
    }
    return new OpenSslRsaCipher(lib, keys, algorithm.sizes().output(), padding);
  }

  @Override
  public SymmetricCipher cipher(int tagBits, byte[] associatedData)
      throws NoSuchAlgorithmException {
    return new OpenSslCipher(
        lib, fetchCipher(algorithm.name()), algorithm.sizes(), tagBits / 8, associatedData);
  }

  @Override
  public AesKeyWrap aesKeyWrap() throws NoSuchAlgorithmException {
    return new OpenSslKeyWrap(lib, fetchCipher("AES-256-WRAP"));
  }

  @Override
  public Digest digest() throws NoSuchAlgorithmException {
    String name = algorithm.name();
    NativeHandle function = fetch(EVP_MD_fetch, name, EVP_MD_free);
    return new OpenSslDigest(lib, function, algorithm.sizes().output(), name.startsWith("SHAKE"));
  }

  @Override
  public Supplier<SecretKey> secretKeys() throws NoSuchAlgorithmException {
    fetchCipher(algorithm.name()).free();
    NativeBuffer key = new NativeBuffer();
    int length = algorithm.sizes().privateKey();
    return () -> {
      lib.check(RAND_priv_bytes, key.reserve(length), length);
      return secretKey(key.read(length));
    };
  }

  private void requireKeyType() throws NoSuchAlgorithmException {
    keyContext().free();
  }

  private NativeHandle keyContext() throws NoSuchAlgorithmException {
    String type =
        algorithm.family().postQuantum() ? algorithm.name() : algorithm.keys().names().get(0);
    return fetch(EVP_PKEY_CTX_new_from_name, type, EVP_PKEY_CTX_free);
  }

  private NativeHandle fetchCipher(String name) throws NoSuchAlgorithmException {
    return fetch(EVP_CIPHER_fetch, name, EVP_CIPHER_free);
  }

  private NativeHandle fetch(OpenSslFunction lookup, String name, OpenSslFunction free)
      throws NoSuchAlgorithmException {
    NativeBuffer text = new NativeBuffer();
    long address = lib.call(lookup, NULL, text.copyOf(name), NULL);
    Reference.reachabilityFence(text);
    if (address == NULL) {
      lib.call(ERR_clear_error);
      throw lacks(
          SINCE_3_5.contains(algorithm.family().name())
              ? name + ", which came with 3.5. " + NativeFiles.remedy(provider().library())
              : algorithm.name());
    }
    return new NativeHandle(address, lib.freeing(free));
  }

  private boolean isHashBased() {
    return algorithm.family().design() == FamilyDesign.HASH_BASED;
  }

  /** SLH-DSA's parameter n. */
  private int hashBytes() {
    return algorithm.sizes().publicKey() / 2;
  }

  private static byte[] draw(SecureRandom random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}

package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.common.BadInputException;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.JcaService;
import dev.pqbench.pqc.catalog.JcaService.Api;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.ProviderName.Library;
import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.pqc.catalog.workloads.TlsCodePoint;
import dev.pqbench.pqc.crypto.AesKeyWrap;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.CertificateIssuer;
import dev.pqbench.pqc.crypto.ChainValidator;
import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.Kdf;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.MessageAuthenticator;
import dev.pqbench.pqc.crypto.PublicKeyCipher;
import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import dev.pqbench.pqc.crypto.TlsStack;
import dev.pqbench.pqc.crypto.TransportKem;
import dev.pqbench.pqc.crypto.provider.LoadedProvider;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.List;
import java.util.function.Supplier;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;

/** The back end for JCA providers. It picks each adapter by the catalog's {@link Api}. */
public record JcaBackend(Algorithm algorithm, LoadedProvider jca) implements Backend {
  private static final String SHA256 = "SHA-256";
  private static final AlgorithmParameterSpec OAEP =
      new OAEPParameterSpec(SHA256, "MGF1", MGF1ParameterSpec.SHA256, PSource.PSpecified.DEFAULT);
  private static final AlgorithmParameterSpec PSS =
      new PSSParameterSpec(SHA256, "MGF1", MGF1ParameterSpec.SHA256, 32, 1);

  public static JcaBackend of(Algorithm algorithm, ProviderName provider)
      throws NoSuchAlgorithmException {
    return new JcaBackend(algorithm, LoadedProvider.of(provider.pinnedFor(algorithm)));
  }

  @Override
  public ProviderName provider() {
    return jca.name();
  }

  @Override
  public String libraryVersion() {
    return jca.version();
  }

  @Override
  public Backend with(Algorithm other) throws NoSuchAlgorithmException {
    return of(other, provider());
  }

  @Override
  public KeyPairs keyPairs() throws GeneralSecurityException {
    return new JcaKeyPairs(jca, algorithm.keys());
  }

  @Override
  public KeyPair keyPair(SecureRandom random) throws GeneralSecurityException {
    return new JcaKeyPairs(jca, algorithm.keys()).generateFrom(random, algorithm.name());
  }

  @Override
  public KeyDecoder keyDecoder() throws GeneralSecurityException {
    return new JcaKeyDecoder(jca, JcaKeyPairs.maker(jca, algorithm.keys()), algorithm.keys());
  }

  @Override
  public KeyDecoder uncachedKeyDecoder() throws GeneralSecurityException {
    return JcaKeyCaches.uncached(keyDecoder(), this);
  }

  @Override
  public Kem kem(SecureRandom random) throws GeneralSecurityException {
    JcaService service = algorithm.service(Primitive.KEM);
    RawSizes sizes = algorithm.sizes();
    // The LTS edition's javax.crypto.KEM throws a ClassCastException of its own, as of 2.73.12.1.
    boolean viaKeyGenerator = service.api() == Api.KEM && provider().library() == Library.BC_LTS;
    return switch (viaKeyGenerator ? Api.KEM_AS_KEY_GENERATOR : service.api()) {
      case KEM_AS_KEY_GENERATOR ->
          jca.linkedAdapter(
              "KeyGeneratorKem",
              Kem.class,
              fromKeyMaker("KeyGenerator", service, KeyGenerator::getInstance),
              sizes.secret(),
              random);
      case KEY_AGREEMENT ->
          new AgreementKem(
              keyPairs(),
              jca.find("KeyAgreement", service.names(), KeyAgreement::getInstance),
              algorithm.name());
      case KEY_TRANSPORT -> new TransportKem(publicKeyCipher(), sizes.secret());
      default -> new JcaKem(jca, service.names(), random);
    };
  }

  @Override
  public AesKeyWrap aesKeyWrap() throws GeneralSecurityException {
    return new JcaKeyWrap(
        jca.find("Cipher", List.of("AESWrap", "AES/KW/NoPadding"), Cipher::getInstance));
  }

  @Override
  public Signer signer(SecureRandom random, byte[] context) throws GeneralSecurityException {
    AlgorithmParameterSpec contextSpec = context.length == 0 ? null : jca.signingContext(context);
    JcaService service = algorithm.service(Primitive.SIGNATURE);
    Signature signature = fromKeyMaker("Signature", service, Signature::getInstance);
    // The longer JCA name carries these parameters already.
    if (service.api() == Api.PSS && !signature.getAlgorithm().contains("with")) {
      signature.setParameter(PSS);
    }
    return new JcaSigner(signature, random, contextSpec);
  }

  @Override
  public PublicKeyCipher publicKeyCipher() throws GeneralSecurityException {
    JcaService service = algorithm.service(Primitive.PUBLIC_KEY_CIPHER);
    return new JcaPublicKeyCipher(cipherObject(service), service.api() == Api.OAEP ? OAEP : null);
  }

  @Override
  public SymmetricCipher cipher(int tagBits, byte[] associatedData)
      throws GeneralSecurityException {
    JcaService service = algorithm.service(Primitive.CIPHER);
    if (service.api() == Api.ASCON_ENGINE) {
      return jca.linkedAdapter("Ascon128a", SymmetricCipher.class);
    }

    return new JcaCipher(
        cipherObject(service),
        cipherObject(service),
        service.api() == Api.GCM
            ? nonce -> new GCMParameterSpec(tagBits, nonce)
            : IvParameterSpec::new,
        associatedData);
  }

  @Override
  public MessageAuthenticator authenticator() throws GeneralSecurityException {
    return jca.linkedAdapter("TwofishCmac", MessageAuthenticator.class);
  }

  @Override
  public Digest digest() throws GeneralSecurityException {
    List<String> names = algorithm.service(Primitive.DIGEST).names();
    MessageDigest digest = jca.find("MessageDigest", names, MessageDigest::getInstance);
    return digest::digest;
  }

  @Override
  public Supplier<SecretKey> secretKeys() throws GeneralSecurityException {
    return jca.find(
        "KeyGenerator",
        algorithm.keys().names(),
        (name, part) -> {
          KeyGenerator generator = KeyGenerator.getInstance(name, part);
          generator.init(algorithm.keys().bits(), new SecureRandom());
          return generator::generateKey;
        });
  }

  /** Always Bouncy Castle's, since Java 17 and the native providers have no HKDF in common. */
  @Override
  public Kdf kdf() throws GeneralSecurityException {
    return bouncyCastle().linkedAdapter("Hkdf", Kdf.class);
  }

  /** RSA certificates are signed with PKCS #1 v1.5, as real authorities sign them. */
  @Override
  public CertificateIssuer issuer() throws GeneralSecurityException {
    Algorithm scheme = Catalog.find(algorithm.name() + "-PKCS1").orElse(algorithm);
    String jcaName = scheme.service(Primitive.SIGNATURE).names().get(0);
    Signer signer = with(scheme).signer();
    return bouncyCastle().linkedAdapter("X509Issuer", CertificateIssuer.class, signer, jcaName);
  }

  @Override
  public ChainValidator chainValidator(byte[] root) throws GeneralSecurityException {
    return new JcaChainValidator(jca, root);
  }

  @Override
  public KeyCaches certificateCaches() throws GeneralSecurityException {
    return JcaKeyCaches.ofCertificates(this);
  }

  @Override
  public TlsStack tls() throws GeneralSecurityException {
    String group = TlsCodePoint.group(algorithm).jsseName();
    if (provider().library() == Library.JDK) {
      // Java 17 takes its groups only from this property, and reads it once. So a JVM can run one
      // group only, and the check in each handshake refuses any other.
      System.setProperty("jdk.tls.namedGroups", group);
      return new TlsStack(Security.getProvider("SunJSSE"), Security.getProvider("SUN"));
    }
    if (provider().library() == Library.CONSCRYPT) {
      return ConscryptTls.of(jca, group, CertificateSetup.of(algorithm).resumed());
    }
    if (!provider().library().isBouncyCastle()) {
      throw TlsStack.notOn(provider());
    }
    boolean named = ProviderName.namesBuild(provider().id());
    if (named && !jca.hasClass("org.bouncycastle.jsse.provider.BouncyCastleJsseProvider")) {
      throw new NoSuchAlgorithmException(
          "TLS needs the bctls and bcutil jars on the class path of " + provider().id());
    }
    try {
      if (!named) {
        ProviderJars.tls(provider());
      }
    } catch (BadInputException missing) {
      throw new NoSuchAlgorithmException(missing.getMessage(), missing);
    }
    List<String> schemes =
        TlsCodePoint.signatures(algorithm).stream().map(TlsCodePoint::jsseName).toList();
    return jca.linkedAdapter("JsseTls", TlsStack.class, jca.main(), group, schemes);
  }

  private LoadedProvider bouncyCastle() throws NoSuchAlgorithmException {
    return provider().library() == Library.BC ? jca : LoadedProvider.of(ProviderName.parse("bc"));
  }

  private Cipher cipherObject(JcaService service) throws NoSuchAlgorithmException {
    return jca.find("Cipher", service.names(), Cipher::getInstance);
  }

  /** Looks a service up, first in the part of the provider that makes the keys. */
  private <T> T fromKeyMaker(String type, JcaService service, LoadedProvider.Lookup<T> lookup)
      throws GeneralSecurityException {
    Provider maker = JcaKeyPairs.maker(jca, algorithm.keys());
    return jca.preferring(maker).find(type, service.names(), lookup);
  }
}

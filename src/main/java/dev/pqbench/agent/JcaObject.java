package dev.pqbench.agent;

import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Signature;
import java.security.cert.Certificate;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * What a signature, cipher, MAC, digest, key agreement or KEM is set up for, and how far its
 * message has come.
 */
final class JcaObject {
  private final Tracked owner;
  private String operation = "";
  private String algorithm = "";
  private String provider = "";
  private String key = "";

  private boolean begun;
  private boolean token;
  private long bytes;
  private @Nullable Tally tally;

  private JcaObject(Tracked owner) {
    this.owner = owner;
  }

  static JcaObject of(Tracked object) {
    JcaObject known = (JcaObject) object.pqbenchState();
    if (known != null && known.owner == object) {
      return known;
    }
    JcaObject fresh = new JcaObject(object);
    if (known != null) {
      // A clone starts with its original's field.
      fresh.setUp(known.operation, known.algorithm, known.provider, known.key);
      fresh.begun = known.begun;
      fresh.token = known.token;
      fresh.bytes = known.bytes;
    } else if (object instanceof MessageDigest digest) {
      fresh.setUp(
          "digest",
          named("MessageDigest", digest.getAlgorithm(), digest.getProvider()),
          name(digest.getProvider()),
          "");
    }
    object.pqbenchState(fresh);
    return fresh;
  }

  /**
   * {@code called} is the owner, or the KEM that has made it; {@code given} a key or a certificate.
   */
  void init(Object called, @Nullable Object given, int mode) throws ReflectiveOperationException {
    // A test against an interface would cost as much as all the rest.
    String name =
        given instanceof SecretKeySpec secret
            ? KeyNames.ofSpec(secret)
            : KeyNames.of(
                given instanceof Certificate certificate
                    ? certificate.getPublicKey()
                    : (Key) given);
    if (called instanceof Cipher cipher) {
      boolean encrypts = mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE;
      setUp(
          encrypts ? "encrypt" : "decrypt",
          named("Cipher", cipher.getAlgorithm(), cipher.getProvider()),
          name(cipher.getProvider()),
          name);
    } else if (called instanceof Mac mac) {
      setUp(
          "mac",
          named("Mac", mac.getAlgorithm(), mac.getProvider()),
          name(mac.getProvider()),
          name);
    } else if (called instanceof Signature signature) {
      setUp(
          given instanceof PrivateKey ? "sign" : "verify",
          named("Signature", signature.getAlgorithm(), signature.getProvider()),
          name(signature.getProvider()),
          name);
    } else if (called instanceof KeyAgreement agreement) {
      setUp(
          "agree",
          named("KeyAgreement", agreement.getAlgorithm(), agreement.getProvider()),
          name(agreement.getProvider()),
          name);
    } else {
      setUp(
          given instanceof PrivateKey ? "decapsulate" : "encapsulate",
          Members.text(called, "getAlgorithm"),
          Members.text(owner, "providerName"),
          name);
    }
    reset();
  }

  /** A cipher counts from its first bytes on, as a stream may never be finished. */
  void update(int more, boolean startsToken) {
    if (owner instanceof Cipher) {
      if (!begun) {
        tally().count();
      }
      tally().add(Tally.PAYLOAD, more);
    } else {
      if (!begun) {
        setToken(startsToken && !(owner instanceof MessageDigest));
      }
      bytes += more;
    }
    begun = true;
  }

  void finish(int more, boolean startsToken) {
    update(more, startsToken);
    if (!(owner instanceof Cipher)) {
      Tally counted = tally();
      counted.count();
      counted.add(Tally.PAYLOAD, bytes);
    }
    reset();
  }

  void reset() {
    begun = false;
    bytes = 0;
  }

  /** Counts what a generator or a key derivation has returned. */
  static void made(Object maker, @Nullable Object result) throws ReflectiveOperationException {
    String name =
        KeyNames.of(
            result instanceof KeyPair pair
                ? pair.getPublic()
                : result instanceof Key one ? one : null);
    if (maker instanceof KeyGenerator keys) {
      count("generate", keys.getAlgorithm(), name(keys.getProvider()), name);
    } else if (maker instanceof KeyPairGenerator pairs) {
      count("generate", pairs.getAlgorithm(), name(pairs.getProvider()), name);
    } else if (maker instanceof SecretKeyFactory factory) {
      // The other factories only change a key's form.
      if (factory.getAlgorithm().matches("(?i)PBKDF.*|scrypt|argon.*|HKDF.*")) {
        count("derive", factory.getAlgorithm(), name(factory.getProvider()), "");
      }
    } else if (maker.getClass().getName().equals("javax.crypto.KDF")) {
      count(
          "derive",
          Members.text(maker, "getAlgorithm"),
          Members.text(maker, "getProviderName"),
          "");
    }
  }

  private static void count(String operation, String algorithm, String provider, String key) {
    Tally.of(new Tally.Call(operation, algorithm, provider, key, false)).count();
  }

  private void setUp(String doing, String called, String by, String with) {
    if (!(doing.equals(operation)
        && called.equals(algorithm)
        && by.equals(provider)
        && with.equals(key))) {
      operation = doing;
      algorithm = called;
      provider = by;
      key = with;
      tally = null;
    }
  }

  private void setToken(boolean isToken) {
    if (isToken != token) {
      token = isToken;
      tally = null;
    }
  }

  private Tally tally() {
    Tally known = tally;
    if (known == null) {
      if (operation.isEmpty()) {
        throw new IllegalStateException("it was set up out of sight");
      }
      known = Tally.of(new Tally.Call(operation, algorithm, provider, key, token));
      tally = known;
    }
    return known;
  }

  private static String name(@Nullable Provider provider) {
    return provider == null ? "" : provider.getName();
  }

  /** Code for CMS and certificates asks for an algorithm by its object identifier. */
  private static String named(
      String type, @Nullable String algorithm, @Nullable Provider provider) {
    if (algorithm == null || algorithm.isEmpty()) {
      return "unnamed";
    }
    Provider.Service service =
        provider != null && Character.isDigit(algorithm.charAt(0))
            ? provider.getService(type, algorithm)
            : null;
    return service == null ? algorithm : service.getAlgorithm();
  }
}

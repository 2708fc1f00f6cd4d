package dev.pqbench.pqc.crypto.acvp;

import static dev.pqbench.pqc.crypto.acvp.TestVector.skipIf;

import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.RawKeys;
import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** ACVP test cases of ML-KEM, ML-DSA and SLH-DSA. */
final class PublicKeyVectors {
  private static final int ML_DSA_RANDOM_BYTES = 32;

  private final Backend backend;

  /** A generated key, whose encoding shows how to frame a raw key of this parameter set. */
  private @Nullable PublicKey model;

  PublicKeyVectors(Backend backend) {
    this.backend = backend;
  }

  boolean passes(String mode, TestVector vector) throws GeneralSecurityException {
    String function = mode.equals("encapDecap") ? vector.text("function") : mode;
    return switch (function) {
      case "keyGen" -> keyGeneration(vector);
      case "encapsulation" -> encapsulation(vector);
      case "decapsulation" ->
          Arrays.equals(
              vector.bytes("k"),
              backend.kem().decapsulate(expandedKey(vector.bytes("dk")), vector.bytes("c")));
      case "encapsulationKeyCheck", "decapsulationKeyCheck" ->
          keyCheck(function.startsWith("en"), vector);
      case "sigGen" -> signing(vector);
      case "sigVer" -> verification(vector);
      default ->
          throw new NoSuchAlgorithmException("pqbench does not read " + function + " vectors");
    };
  }

  private boolean keyGeneration(TestVector vector) throws GeneralSecurityException {
    boolean kem = backend.algorithm().is(Primitive.KEM);
    byte[] seed =
        kem
            ? vector.bytes("d", "z")
            : isHashBased() ? vector.bytes("skSeed", "skPrf", "pkSeed") : vector.bytes("seed");
    PrescribedRandom random = new PrescribedRandom(seed);
    KeyPair pair = backend.keyPair(random);
    random.requireUsed();
    byte[] expected = vector.bytes(kem ? "dk" : "sk");
    byte[] encoded = pair.getPrivate().getEncoded();
    // Where a provider encodes only the seed, that is all there is to compare.
    byte[] tail = encoded.length < expected.length ? seed : expected;
    return Arrays.equals(vector.bytes(kem ? "ek" : "pk"), RawKeys.raw(pair.getPublic()))
        && Arrays.equals(
            tail, Arrays.copyOfRange(encoded, encoded.length - tail.length, encoded.length));
  }

  private boolean encapsulation(TestVector vector) throws GeneralSecurityException {
    PrescribedRandom random = new PrescribedRandom(vector.bytes("m"));
    Kem.Encapsulation sent = backend.kem(random).encapsulate(publicKey(vector.bytes("ek")));
    random.requireUsed();
    return Arrays.equals(vector.bytes("c"), sent.ciphertext())
        && Arrays.equals(vector.bytes("k"), sent.secret());
  }

  /** A provider may refuse a bad key when it loads it or when it uses it. */
  private boolean keyCheck(boolean ofPublicKey, TestVector vector) throws GeneralSecurityException {
    Kem kem = backend.kem();
    // Throws if the provider lacks the set. Below, that would count as refusing the key.
    model();

    byte[] raw = vector.bytes(ofPublicKey ? "ek" : "dk");
    byte[] ciphertext = new byte[backend.algorithm().sizes().output()];
    Backend.Steps use =
        ofPublicKey
            ? () -> kem.encapsulate(publicKey(raw))
            : () -> kem.decapsulate(privateKey(raw), ciphertext);
    return CheckRecorder.completes(use) == vector.flag("testPassed");
  }

  private boolean signing(TestVector vector) throws GeneralSecurityException {
    byte[] key = vector.bytes("sk");
    byte[] randomness;
    if (!vector.flag("deterministic")) {
      randomness = vector.bytes(isHashBased() ? "additionalRandomness" : "rnd");
    } else {
      // The standards' deterministic variants use the public seed, and zeros.
      randomness =
          isHashBased()
              ? Arrays.copyOfRange(key, key.length / 2, 3 * key.length / 4)
              : new byte[ML_DSA_RANDOM_BYTES];
    }
    PrescribedRandom random = new PrescribedRandom(randomness);
    byte[] signature = signer(vector, random).sign(expandedKey(key), vector.bytes("message"));
    random.requireUsed();
    return Arrays.equals(vector.bytes("signature"), signature);
  }

  private boolean verification(TestVector vector) throws GeneralSecurityException {
    Signer signer = signer(vector, new SecureRandom());

    byte[] key = vector.bytes("pk");
    byte[] message = vector.bytes("message");
    byte[] signature = vector.bytes("signature");
    return vector.flag("testPassed")
        == CheckRecorder.succeeds(() -> signer.verify(publicKey(key), message, signature));
  }

  private Signer signer(TestVector vector, SecureRandom random) throws GeneralSecurityException {
    skipIf(
        !vector.text("signatureInterface").equals("external"),
        "the timed calls do not use the internal interface");
    skipIf(
        !vector.text("preHash").equals("pure"),
        "the pre-hash variant is another algorithm than the one that is timed");
    byte[] context = vector.text("context").isEmpty() ? new byte[0] : vector.bytes("context");
    return backend.signer(random, context);
  }

  private PublicKey publicKey(byte[] raw) throws GeneralSecurityException {
    return backend.keyPairs().decodePublic(RawKeys.x509(RawKeys.algorithm(model()), raw));
  }

  private PrivateKey privateKey(byte[] raw) throws GeneralSecurityException {
    byte[] pkcs8 = RawKeys.pkcs8(RawKeys.algorithm(model()), raw, !isHashBased());
    return backend.keyPairs().decodePrivate(pkcs8);
  }

  /** Some providers load private keys from their seeds only, which these vectors do not give. */
  private PrivateKey expandedKey(byte[] raw) throws GeneralSecurityException {
    try {
      return privateKey(raw);
    } catch (InvalidKeySpecException e) {
      byte[] own = backend.keyPairs().generate().getPrivate().getEncoded();
      skipIf(own.length < raw.length, "the provider does not load expanded private keys");
      throw e;
    }
  }

  private PublicKey model() throws GeneralSecurityException {
    if (model == null) {
      model = backend.keyPairs().generate().getPublic();
    }
    return model;
  }

  private boolean isHashBased() {
    return backend.algorithm().family().name().equals("SLH-DSA");
  }
}

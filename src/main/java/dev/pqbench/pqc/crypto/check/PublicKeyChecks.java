package dev.pqbench.pqc.crypto.check;

import static dev.pqbench.pqc.crypto.check.CheckRecorder.tampered;

import dev.pqbench.pqc.catalog.JcaService;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.PublicKeyCipher;
import dev.pqbench.pqc.crypto.RawKeys;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.Signer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.Arrays;

/** Checks of KEMs, signatures and public-key ciphers, with keys that were encoded and decoded. */
final class PublicKeyChecks {
  /** Older Bouncy Castle versions wrap some raw keys in a further ASN.1 structure. */
  private static final int OLD_FRAMING_BYTES = 24;

  /** Bouncy Castle's key generators cut a secret to the strength of its parameter set. */
  private static final int SHORTEST_SECRET_BYTES = 16;

  private static final int SHORT_MESSAGE_BYTES = 32;

  private final Backend backend;
  private final CheckRecorder checks;
  private final RawSizes sizes;

  PublicKeyChecks(Backend backend, CheckRecorder checks) {
    this.backend = backend;
    this.checks = checks;
    this.sizes = backend.algorithm().sizes();
  }

  /** A key that encrypts never signs: FIPS 186 forbids it, and certified providers refuse. */
  void run() {
    boolean encrypts = is(Primitive.KEM) || is(Primitive.PUBLIC_KEY_CIPHER);
    if (encrypts) {
      checks.attempt("key generation", () -> encryptWith(keyPair("")));
    }
    if (is(Primitive.SIGNATURE)) {
      String role = encrypts ? "signing " : "";
      checks.attempt(role + "key generation", () -> signWith(keyPair(role)));
    }
  }

  private boolean is(Primitive primitive) {
    return backend.algorithm().is(primitive);
  }

  /** {@code role} prefixes the names of checks and artifacts: "signing " for a second pair. */
  private KeyPair keyPair(String role) throws GeneralSecurityException {
    KeyPairs keys = backend.keyPairs();
    KeyPair made = keys.generate();
    String prefix = role.replace(' ', '-');
    byte[] publicKey = checks.keep(prefix + "public-key", made.getPublic().getEncoded());
    byte[] privateKey = checks.keep(prefix + "private-key", made.getPrivate().getEncoded());
    int framing = backend.algorithm().pinnedBc() == null ? 0 : OLD_FRAMING_BYTES;
    checks.expectSize(
        role + "public key",
        RawKeys.publicKeyBytes(made.getPublic(), sizes.publicKey()),
        sizes.publicKey(),
        sizes.publicKey() + framing);
    return new KeyPair(keys.decodePublic(publicKey), keys.decodePrivate(privateKey));
  }

  private void encryptWith(KeyPair pair) {
    if (is(Primitive.KEM)) {
      checks.attempt("encapsulation", () -> kem(pair));
    }
    if (is(Primitive.PUBLIC_KEY_CIPHER)) {
      checks.attempt("encryption", () -> cipher(pair));
    }
  }

  private void signWith(KeyPair pair) {
    checks.attempt("signing", () -> signature(pair));
  }

  private void kem(KeyPair pair) throws GeneralSecurityException {
    Kem kem = backend.kem();
    Kem.Encapsulation sent = kem.encapsulate(pair.getPublic());
    byte[] ciphertext = checks.keep("ciphertext", sent.ciphertext());
    byte[] secret = checks.keep("shared-secret", sent.secret());
    checks.expect(
        "secrets agree",
        Arrays.equals(secret, kem.decapsulate(pair.getPrivate(), ciphertext)),
        "decapsulation gave another secret");
    checks.expect(
        "secrets are fresh",
        !Arrays.equals(secret, kem.encapsulate(pair.getPublic()).secret()),
        "two encapsulations gave one secret");
    checks.expectSize("ciphertext", ciphertext.length, sizes.output(), sizes.output());
    boolean cut =
        backend.algorithm().service(Primitive.KEM).api() == JcaService.Api.KEM_AS_KEY_GENERATOR;
    checks.expectSize(
        "secret", secret.length, cut ? SHORTEST_SECRET_BYTES : sizes.secret(), sizes.secret());
    checks.expectRejected(
        "a tampered ciphertext",
        () -> Arrays.equals(secret, kem.decapsulate(pair.getPrivate(), tampered(ciphertext))));
  }

  private void signature(KeyPair pair) throws GeneralSecurityException {
    Signer signer = backend.signer();
    PublicKey key = pair.getPublic();
    byte[] message = checks.keep("payload", SeededMessages.of(AlgorithmChecks.PAYLOAD_BYTES, 0));
    byte[] signature = checks.keep("signature", signer.sign(pair.getPrivate(), message));
    checks.expect("signature verifies", signer.verify(key, message, signature), "it was refused");
    checks.expectSize(
        "signature", signature.length, sizes.outputVaries() ? 1 : sizes.output(), sizes.output());
    checks.expectRejected(
        "a tampered message", () -> signer.verify(key, tampered(message), signature));
    checks.expectRejected(
        "a tampered signature", () -> signer.verify(key, message, tampered(signature)));
    boolean repeats = Arrays.equals(signature, signer.sign(pair.getPrivate(), message));
    checks.note("randomised signing", repeats ? "no: the same signature twice" : "yes");
  }

  private void cipher(KeyPair pair) throws GeneralSecurityException {
    PublicKeyCipher cipher = backend.publicKeyCipher();
    byte[] message = SeededMessages.of(SHORT_MESSAGE_BYTES, 0);
    byte[] ciphertext = cipher.encrypt(pair.getPublic(), message);
    checks.expect(
        "decryption returns the payload",
        Arrays.equals(message, cipher.decrypt(pair.getPrivate(), ciphertext)),
        "it returned other bytes");
  }
}

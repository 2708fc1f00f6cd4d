package dev.pqbench.pqc.crypto.check;

import static dev.pqbench.pqc.crypto.check.CheckRecorder.tampered;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.MessageAuthenticator;
import dev.pqbench.pqc.crypto.Nonces;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import javax.crypto.SecretKey;

/** Checks of ciphers, MACs and hashes. Their messages are loaded, as those of timed calls are. */
final class SymmetricChecks {
  private final Backend backend;
  private final CheckRecorder checks;
  private final Algorithm algorithm;
  private final byte[] message = SeededMessages.of(AlgorithmChecks.PAYLOAD_BYTES, 0);

  SymmetricChecks(Backend backend, CheckRecorder checks) {
    this.backend = backend;
    this.checks = checks;
    this.algorithm = backend.algorithm();
  }

  void run() {
    checks.keep("payload", message);
    switch (algorithm.primitives().get(0)) {
      case CIPHER -> checks.attempt("encryption", this::cipher);
      case MAC -> checks.attempt("authentication", this::mac);
      default -> checks.attempt("hashing", this::digest);
    }
  }

  private SecretKey key() {
    byte[] bytes = new byte[algorithm.sizes().privateKey()];
    new SecureRandom().nextBytes(bytes);
    return backend.secretKey(bytes);
  }

  private void cipher() throws GeneralSecurityException {
    SymmetricCipher cipher = backend.cipher();
    Nonces nonces = new Nonces(algorithm);
    SecretKey key = key();
    checks.keep("secret-key", key.getEncoded());
    byte[] nonce = checks.keep("nonce", nonces.next());
    byte[] ciphertext = checks.keep("ciphertext", encrypt(cipher, key, nonce, message));
    checks.expect(
        "decryption returns the payload",
        Arrays.equals(message, decrypt(cipher, key, nonce, ciphertext)),
        "it returned other bytes");
    long size = algorithm.outputBytes(Operation.ENCRYPT, message.length);
    checks.expectSize("ciphertext", ciphertext.length, size, size);

    byte[] nextNonce = nonces.next();
    byte[] next = encrypt(cipher, key, nextNonce, message);
    checks.expect(
        "a new nonce gives a new ciphertext",
        !Arrays.equals(ciphertext, 0, message.length, next, 0, message.length),
        "it gave the same one");
    if (algorithm.isAead()) {
      checks.expectThrows(
          "a tampered ciphertext", () -> decrypt(cipher, key, nextNonce, tampered(next)));
    } else {
      checks.expect(
          "a tampered ciphertext changes the payload",
          !Arrays.equals(message, decrypt(cipher, key, nextNonce, tampered(next))),
          "the payload came back unchanged");
    }
  }

  private void mac() throws GeneralSecurityException {
    MessageAuthenticator authenticator = backend.authenticator();
    SecretKey key = key();
    checks.keep("secret-key", key.getEncoded());
    byte[] tag = checks.keep("tag", authenticator.mac(key, message));
    checks.expect(
        "tags agree",
        Arrays.equals(tag, authenticator.mac(key, message)),
        "one message had two tags");
    checks.expectSize("tag", tag.length, algorithm.sizes().output(), algorithm.sizes().output());
    checks.expectRejected(
        "a tampered message", () -> Arrays.equals(tag, authenticator.mac(key, tampered(message))));
    checks.expectRejected(
        "another key", () -> Arrays.equals(tag, authenticator.mac(key(), message)));
  }

  private void digest() throws GeneralSecurityException {
    Digest digest = backend.digest();
    byte[] hash = checks.keep("digest", hash(digest, message));
    String abc = HexFormat.of().formatHex(hash(digest, "abc".getBytes(StandardCharsets.US_ASCII)));
    checks.expect(
        "the known answer matches",
        abc.startsWith(Objects.requireNonNull(algorithm.knownAnswer())),
        "\"abc\" hashed to " + abc);
    checks.expectSize(
        "digest", hash.length, algorithm.sizes().output(), algorithm.sizes().output());
    checks.expectRejected(
        "a tampered message", () -> Arrays.equals(hash, hash(digest, tampered(message))));
  }

  private static byte[] encrypt(SymmetricCipher cipher, SecretKey key, byte[] nonce, byte[] bytes)
      throws GeneralSecurityException {
    return cipher.output(cipher.encrypt(key, nonce, cipher.load(bytes))).bytes();
  }

  private static byte[] decrypt(SymmetricCipher cipher, SecretKey key, byte[] nonce, byte[] bytes)
      throws GeneralSecurityException {
    return cipher.output(cipher.decrypt(key, nonce, cipher.load(bytes))).bytes();
  }

  private static byte[] hash(Digest digest, byte[] bytes) {
    return digest.output(digest.hash(digest.load(bytes))).bytes();
  }
}

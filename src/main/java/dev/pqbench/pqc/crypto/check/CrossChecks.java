package dev.pqbench.pqc.crypto.check;

import dev.pqbench.common.CheckNames;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.Revision;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Backend.Attempt;
import dev.pqbench.pqc.crypto.ExceptionText;
import dev.pqbench.pqc.crypto.Kem;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.Nonces;
import dev.pqbench.pqc.crypto.RawKeys;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.Signer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.crypto.SecretKey;

/** Checks that two providers implement the same algorithm. Comparing their times assumes so. */
public final class CrossChecks {
  private final Backend source;
  private final Backend target;
  private final CheckRecorder checks;
  private final String sources;
  private final String accepts;
  private final byte[] message = SeededMessages.of(AlgorithmChecks.PAYLOAD_BYTES, 0);

  private CrossChecks(Backend source, Backend target, CheckRecorder checks) {
    this.source = source;
    this.target = target;
    this.checks = checks;
    this.sources = source.provider().id() + "'s ";
    this.accepts = target.provider().id() + " accepts " + sources;
  }

  /** Checks that each provider accepts what the other made, or notes that it cannot. */
  public static void run(Backend one, Backend other, Consumer<CheckResult> listener) {
    if (one.algorithm().isWorkload()) {
      runOnParts(one, other, listener);
      return;
    }
    CheckRecorder checks = new CheckRecorder(listener);
    Optional<String> difference = Revision.difference(revisions(one), revisions(other));
    if (difference.isPresent()) {
      checks.note("no cross-check with " + other.provider().id(), "they have " + difference.get());
      return;
    }
    new CrossChecks(one, other, checks).oneWay();
    new CrossChecks(other, one, checks).oneWay();
  }

  private static List<Revision> revisions(Backend set) {
    return Revision.of(set.algorithm().name(), set.provider().id(), set.libraryVersion());
  }

  /** Another revision of a scheme passes a workload's own checks, since both ends have it. */
  private static void runOnParts(Backend one, Backend other, Consumer<CheckResult> listener) {
    new CheckRecorder(listener)
        .attempt(
            "the parts",
            () -> {
              for (Backend part : one.parts()) {
                if (part.provider().library().isNative() || !revisions(part).isEmpty()) {
                  String name = part.algorithm().name() + ": ";
                  run(
                      part,
                      other.with(part.algorithm()),
                      result ->
                          listener.accept(
                              new CheckResult(
                                  name + result.check(), result.result(), result.detail())));
                }
              }
            });
  }

  /** Checks given the source's key pair, and its two keys as the target decodes them. */
  private interface KeyChecks {
    void run(KeyPair pair, PublicKey imported, Attempt<PrivateKey> moved)
        throws GeneralSecurityException;
  }

  /** Each purpose has a key pair of its own, since a key that encrypts may not sign. */
  private void oneWay() {
    Algorithm algorithm = source.algorithm();
    if (algorithm.is(Primitive.KEM)) {
      checks.attempt(
          accepts + "public key", () -> keys("public key", sources + "ciphertext", this::kem));
    }
    if (algorithm.is(Primitive.SIGNATURE)) {
      String key = algorithm.is(Primitive.KEM) ? "signing public key" : "public key";
      checks.attempt(accepts + key, () -> keys(key, accepts + "signature", this::signature));
    }
    if (algorithm.is(Primitive.CIPHER)) {
      checks.attempt(accepts + "ciphertext", this::cipher);
    }
  }

  private void keys(String key, String use, KeyChecks keyChecks) throws GeneralSecurityException {
    int size = source.algorithm().sizes().publicKey();
    KeyPairs targetKeys = target.keyPairs();
    KeyPair pair = source.keyPairs().generate();
    PublicKey imported = targetKeys.decodePublic(pair.getPublic().getEncoded());
    checks.expect(
        accepts + key,
        RawKeys.publicKeyBytes(imported, size) == RawKeys.publicKeyBytes(pair.getPublic(), size),
        "it changed size");
    Attempt<PrivateKey> moved = () -> targetKeys.decodePrivate(pair.getPrivate().getEncoded());
    checks.attempt(use, () -> keyChecks.run(pair, imported, moved));
  }

  private void kem(KeyPair pair, PublicKey imported, Attempt<PrivateKey> moved)
      throws GeneralSecurityException {
    Kem theirs = target.kem();
    Kem.Encapsulation sent = theirs.encapsulate(imported);
    checks.expect(
        "%s accepts %s's ciphertext".formatted(source.provider().id(), target.provider().id()),
        agree(sent.secret(), source.kem().decapsulate(pair.getPrivate(), sent.ciphertext())),
        "the secrets differ");
    carriesOver(
        "decapsulates",
        () -> agree(sent.secret(), theirs.decapsulate(moved.run(), sent.ciphertext())));
  }

  /**
   * Bouncy Castle's key generators cut a secret short. Each provider's own checks test its length.
   */
  private static boolean agree(byte[] secret, byte[] other) {
    int length = Math.min(secret.length, other.length);
    return Arrays.equals(secret, 0, length, other, 0, length);
  }

  private void signature(KeyPair pair, PublicKey imported, Attempt<PrivateKey> moved)
      throws GeneralSecurityException {
    Signer ours = source.signer();
    Signer theirs = target.signer();
    checks.expect(
        accepts + "signature",
        theirs.verify(imported, message, ours.sign(pair.getPrivate(), message)),
        "it was refused");
    carriesOver(
        "signs", () -> ours.verify(pair.getPublic(), message, theirs.sign(moved.run(), message)));
  }

  /** Only noted: a fair comparison does not need it, but a team that changes provider does. */
  private void carriesOver(String use, Attempt<Boolean> works) {
    String check =
        "%s%s: %s %s with it"
            .formatted(sources, CheckNames.CARRIES_OVER, target.provider().id(), use);
    try {
      checks.note(check, works.run() ? "yes" : "no: it loads, but gives a wrong result");
    } catch (GeneralSecurityException | RuntimeException e) {
      checks.note(check, "no: " + ExceptionText.describe(e));
    }
  }

  private void cipher() throws GeneralSecurityException {
    SecretKey key = source.secretKey(SeededMessages.of(source.algorithm().sizes().privateKey(), 1));
    byte[] nonce = new Nonces(source.algorithm()).next();
    byte[] ciphertext = source.cipher().encrypt(key, nonce, message);
    checks.expect(
        accepts + "ciphertext",
        Arrays.equals(message, target.cipher().decrypt(key, nonce, ciphertext)),
        "it decrypted to other bytes");
  }
}

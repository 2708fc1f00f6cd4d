package dev.pqbench.pqc.crypto.acvp;

import static dev.pqbench.pqc.crypto.acvp.TestVector.skipIf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.Digest;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.crypto.BadPaddingException;
import javax.crypto.SecretKey;

/** ACVP test cases of SHA-3 and AES-GCM. */
final class SymmetricVectors {
  private static final String WHOLE_BYTES = "the timed call takes whole bytes only";
  private static final int MONTE_CARLO_STEPS = 1000;

  private SymmetricVectors() {}

  static boolean sha3(Backend backend, TestVector vector) throws GeneralSecurityException {
    Digest digest = backend.digest();
    String type = vector.text("testType");
    skipIf(type.equals("LDT"), "messages of gigabytes do not fit the one call that is timed");
    skipIf(vector.number("len") % 8 != 0 || vector.number("outLen") % 8 != 0, WHOLE_BYTES);
    // An empty message is written as one zero byte.
    byte[] message = Arrays.copyOf(vector.bytes("msg"), vector.number("len") / 8);
    boolean extendable = backend.algorithm().name().startsWith("SHAKE");
    String fixedLength = "the timed call fixes the length of SHAKE's output";
    if (type.equals("MCT")) {
      skipIf(extendable, fixedLength);
      return monteCarlo(digest, message, vector);
    }
    byte[] expected = vector.bytes("md");
    byte[] hash = digest.hash(message);
    skipIf(extendable && expected.length > hash.length, fixedLength);
    return Arrays.equals(expected, extendable ? Arrays.copyOf(hash, expected.length) : hash);
  }

  /**
   * Each answer is the previous one hashed 1,000 times. In the alternate form, each input is cut or
   * padded to the length of the seed.
   */
  private static boolean monteCarlo(Digest digest, byte[] seed, TestVector vector) {
    boolean alternate = vector.text("mctVersion").equals("alternate");
    JsonNode answers = vector.test().path("resultsArray");
    byte[] hash = seed;
    for (JsonNode answer : answers) {
      for (int step = 0; step < MONTE_CARLO_STEPS; step++) {
        hash = digest.hash(alternate ? Arrays.copyOf(hash, seed.length) : hash);
      }
      if (!Arrays.equals(hash, new TestVector(vector.test(), answer).bytes("md"))) {
        return false;
      }
    }
    return !answers.isEmpty();
  }

  static boolean gcm(Backend backend, TestVector vector) throws GeneralSecurityException {
    skipIf(
        Stream.of("payloadLen", "aadLen", "ivLen", "tagLen")
            .anyMatch(bits -> vector.number(bits) % 8 != 0),
        WHOLE_BYTES);
    SymmetricCipher cipher = backend.cipher(vector.number("tagLen"), vector.bytes("aad"));
    SecretKey key = backend.secretKey(vector.bytes("key"));
    byte[] nonce = vector.bytes("iv");
    byte[] sealed = vector.bytes("ct", "tag");
    boolean genuine = !vector.text("testPassed").equals("false");
    try {
      if (vector.text("direction").equals("encrypt")) {
        return Arrays.equals(sealed, cipher.encrypt(key, nonce, vector.bytes("pt")));
      }
      byte[] opened = cipher.decrypt(key, nonce, sealed);
      return genuine && Arrays.equals(vector.bytes("pt"), opened);
    } catch (BadPaddingException rejected) {
      return !genuine;
    } catch (InvalidAlgorithmParameterException e) {
      throw new NoSuchAlgorithmException(
          "the provider refuses a %s-bit tag with a %s-bit nonce"
              .formatted(vector.number("tagLen"), vector.number("ivLen")),
          e);
    }
  }
}

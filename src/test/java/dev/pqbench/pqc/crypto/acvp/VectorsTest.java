package dev.pqbench.pqc.crypto.acvp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pqbench.common.CheckStatus;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.Signature;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  private static Path sample(String name) {
    return SharedData.file("acvp/" + name + "/internalProjection.json");
  }

  /** Passed, failed and skipped. */
  private static List<Long> counts(Path file) {
    List<CheckResult> results = new ArrayList<>();
    new VectorFile(file).run("bc", results::add);
    return Stream.of(CheckStatus.PASSED, CheckStatus.FAILED, CheckStatus.UNSUPPORTED)
        .map(status -> results.stream().filter(result -> result.result() == status).count())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "ACVP-AES-GCM-1.0, tag, 6, 0",
    "ML-DSA-keyGen-FIPS204, sk, 6, 0",
    "ML-DSA-sigVer-FIPS204, signature, 6, 18",
    "ML-KEM-encapDecap-FIPS203, c, 24, 0",
    "ML-KEM-keyGen-FIPS203, ek, 6, 0",
    "SHA3-256-2.0, md, 5, 2",
    "SLH-DSA-keyGen-FIPS205, pk, 12, 0"
  })
  void theSamplesPassAndOneFlippedByteFails(String name, String field, long passed, long skipped)
      throws IOException {
    assertThat(counts(sample(name))).containsExactly(passed, 0L, skipped);
    assertThat(counts(flipped(name, field))).containsExactly(0L, 1L, 0L);
  }

  /** The first test case of a sample alone, with one bit of a field changed. */
  private Path flipped(String name, String field) throws IOException {
    ObjectNode root = (ObjectNode) JSON.readTree(sample(name).toFile());
    ObjectNode group = (ObjectNode) root.get("testGroups").get(0);
    ObjectNode test = (ObjectNode) group.get("tests").get(0);
    test.put(
        field,
        HexFormat.of()
            .formatHex(CheckRecorder.tampered(HexFormat.of().parseHex(test.get(field).asText()))));
    group.putArray("tests").add(test);
    root.putArray("testGroups").add(group);
    return saved(root);
  }

  /**
   * The samples hold no signing vectors, so the answers come from Bouncy Castle's own deterministic
   * mode.
   */
  @ParameterizedTest
  @CsvSource({"ML-DSA, ML-DSA-44, 2560", "SLH-DSA, SLH-DSA-SHA2-128f, 64"})
  void deterministicSigningVectorsPass(String family, String set, int keyBytes)
      throws GeneralSecurityException, IOException {
    Provider bc = new BouncyCastleProvider();
    PrivateKey key = KeyPairGenerator.getInstance(set, bc).generateKeyPair().getPrivate();
    Signature signer = Signature.getInstance(set, bc);
    signer.initSign(key);
    signer.update((byte) 7);
    byte[] encoded = key.getEncoded();
    ObjectNode root = JSON.createObjectNode().put("algorithm", family).put("mode", "sigGen");
    root.putArray("testGroups")
        .addObject()
        .put("parameterSet", set)
        .put("deterministic", true)
        .put("signatureInterface", "external")
        .put("preHash", "pure")
        .putArray("tests")
        .addObject()
        .put("tcId", 1)
        .put("message", "07")
        .put("context", "")
        .put("sk", HexFormat.of().formatHex(encoded, encoded.length - keyBytes, encoded.length))
        .put("signature", HexFormat.of().formatHex(signer.sign()));
    assertThat(counts(saved(root))).containsExactly(1L, 0L, 0L);
  }

  @Test
  void theCommandCountsAndExitsWithOneOnAFailure() throws IOException {
    Invocation good =
        Invocation.of("verify", "--vectors", sample("SHA3-256-2.0").getParent(), "--format", "csv");
    assertThat(good.status()).isZero();
    assertThat(good.out())
        .contains("SHA3-256,bc,", ",5,0,2,", "1 skipped: the timed call takes whole bytes only");
    Invocation bad = Invocation.of("verify", "--vectors", flipped("SHA3-256-2.0", "md"));
    assertThat(bad.status()).isEqualTo(1);
    assertThat(bad.out()).contains("test case 19: the answer differs");
  }

  @ParameterizedTest
  @CsvSource({"'{\"algorithm\": ', :1: this is not whole", "'[]', has no", "'', has no"})
  void aFileOfAnotherKindIsRefused(String content, String cause) throws IOException {
    Invocation verify =
        Invocation.of("verify", "--vectors", Files.writeString(folder.resolve("x.json"), content));
    assertThat(verify.status()).isEqualTo(2);
    assertThat(verify.err()).contains(cause, "internalProjection.json");
  }

  private Path saved(JsonNode root) throws IOException {
    return Files.writeString(folder.resolve("internalProjection.json"), root.toString());
  }
}

package dev.pqbench.pqc.crypto.acvp;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileProblem;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.crypto.check.CheckResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** One of NIST's ACVP {@code internalProjection.json} files, with inputs and their answers. */
public final class VectorFile {
  private static final long MAX_BYTES = 256_000_000;
  private static final String WANTED =
      "Name an internalProjection.json of NIST's ACVP-Server, or a folder of them";

  private final JsonNode root;

  /** Reads it, or says why it is not such a file. */
  public VectorFile(Path file) {
    try {
      if (Files.size(file) > MAX_BYTES) {
        throw new BadInputException(file + " is over the limit of 256 MB");
      }
      root = new ObjectMapper().readTree(file.toFile());
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw new BadInputException(
          "%s:%s: this is not whole, valid JSON. %s".formatted(file, line, WANTED), e);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot read %s: %s. %s".formatted(file, FileProblem.reason(e), WANTED), e);
    }
    if (!root.hasNonNull("algorithm") || root.path("testGroups").isEmpty()) {
      throw new BadInputException("%s has no \"algorithm\" with \"testGroups\". %s", file, WANTED);
    }
  }

  /** Such as "ML-KEM encapDecap". */
  public String title() {
    return (root.path("algorithm").asText() + " " + root.path("mode").asText("")).strip();
  }

  /** Runs each test case through the timed adapters. A skipped case is {@code UNSUPPORTED}. */
  public void run(String provider, Consumer<CheckResult> listener) {
    Map<Algorithm, PublicKeyVectors> publicKey = new HashMap<>();
    for (JsonNode group : root.path("testGroups")) {
      for (JsonNode test : group.path("tests")) {
        TestVector vector = new TestVector(group, test);
        String name = "test case " + vector.text("tcId");
        CheckRecorder checks = new CheckRecorder(listener);
        checks.attempt(
            name,
            () -> checks.expect(name, passes(vector, provider, publicKey), "the answer differs"));
      }
    }
  }

  private boolean passes(
      TestVector vector, String provider, Map<Algorithm, PublicKeyVectors> publicKey)
      throws GeneralSecurityException {
    String algorithm = root.path("algorithm").asText();
    if (algorithm.equals("ACVP-AES-GCM")) {
      return SymmetricVectors.gcm(
          backend("AES-" + vector.number("keyLen") + "-GCM", provider), vector);
    }
    if (algorithm.startsWith("SHA3-") || algorithm.startsWith("SHAKE")) {
      return SymmetricVectors.sha3(backend(algorithm, provider), vector);
    }
    TestVector.skipIf(
        !Set.of("ML-KEM", "ML-DSA", "SLH-DSA").contains(algorithm),
        "pqbench does not read vectors for " + algorithm);
    Backend backend = backend(vector.text("parameterSet"), provider);
    return publicKey
        .computeIfAbsent(backend.algorithm(), unused -> new PublicKeyVectors(backend))
        .passes(root.path("mode").asText(), vector);
  }

  private static Backend backend(String algorithm, String provider)
      throws NoSuchAlgorithmException {
    TestVector.skipIf(Catalog.find(algorithm).isEmpty(), algorithm + " is not in the catalog");
    return Backends.of(algorithm, provider);
  }
}

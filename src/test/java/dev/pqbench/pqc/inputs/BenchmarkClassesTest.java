package dev.pqbench.pqc.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.benchmarks.HybridBenchmark;
import dev.pqbench.benchmarks.LmsBenchmark;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

class BenchmarkClassesTest {
  @Test
  void eachClassHasItsUsualSetsAndAllTheirOperations() throws ReflectiveOperationException {
    Map<String, List<Algorithm>> byClass =
        Catalog.algorithms().stream().collect(Collectors.groupingBy(Algorithm::benchmark));
    for (Map.Entry<String, List<Algorithm>> family : byClass.entrySet()) {
      Class<?> type = Class.forName("dev.pqbench.benchmarks." + family.getKey());
      List<String> defaults =
          family.getValue().stream()
              .filter(set -> set.isDefault() || family.getValue().size() == 1)
              .map(Algorithm::name)
              .toList();
      assertThat(type.getField("algorithm").getAnnotation(Param.class).value())
          .containsExactlyElementsOf(defaults);
      List<String> methods =
          Arrays.stream(type.getMethods())
              .filter(m -> m.isAnnotationPresent(Benchmark.class))
              .map(Method::getName)
              .toList();
      for (Algorithm set : family.getValue()) {
        assertThat(methods)
            .as(set.name())
            .containsExactlyInAnyOrderElementsOf(
                set.operations().stream().map(Operation::method).toList());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ML-KEM-512",
        "X25519",
        "Kyber-512-r3",
        "RSA-2048",
        "Ed25519",
        "AES-128-CBC",
        "Ascon-128a",
        "Twofish-256-CMAC",
        "SHAKE128",
        "hybrid:X25519+ML-KEM-512+ChaCha20-Poly1305",
        "handshake:X25519+Ed25519+Ascon-128a",
        "tls:X25519+Ed25519"
      })
  void everyOperationRunsWithFreshKeysAndAnEmptyPayload(String name)
      throws GeneralSecurityException {
    Backend backend = Backends.of(name, "bc");
    for (Operation operation : backend.algorithm().operations()) {
      Map<String, String> params = Map.of("keys", "fresh", "payload", "0");
      assertThatCode(() -> DryRun.run(backend, operation, params))
          .as(operation.id())
          .doesNotThrowAnyException();
    }
  }

  /** JMH leaves a public field alone unless it is a parameter. */
  public static class InputsWithAPlainField extends DigestInputs {
    public int calls = 7;
  }

  @Test
  void aDryRunSetsOnlyParamFields() throws IllegalAccessException {
    InputsWithAPlainField in = new InputsWithAPlainField();
    DryRun.setParams(in, Map.of("payload", "5", "calls", "9"));
    assertThat(List.<Object>of(in.payload, in.provider, in.calls)).containsExactly(5, "bc", 7);
  }

  @Test
  void callsRotateThroughKeysAndMessages() throws GeneralSecurityException {
    SignatureInputs in = prepared("ML-DSA-44", "reused");
    Set<PublicKey> keys = new HashSet<>();
    Set<ByteBuffer> messages = new HashSet<>();
    for (int call = 0; call < 256; call++) {
      KeyedSample sample = in.samples.next();
      keys.add(sample.publicKey());
      messages.add(ByteBuffer.wrap(sample.message()));
    }
    assertThat(keys).hasSize(32);
    assertThat(messages).hasSize(128);
  }

  @Test
  void onlyFreshKeysAreDecodedForEachCall() throws GeneralSecurityException {
    KeyedSample reused = prepared("Ed25519", "reused").samples.next();
    KeyedSample fresh = prepared("Ed25519", "fresh").samples.next();
    assertThat(reused.privateKey()).isSameAs(reused.privateKey());
    assertThat(fresh.privateKey()).isNotSameAs(fresh.privateKey()).isEqualTo(reused.privateKey());
  }

  @Test
  void aStatefulKeyIsRenewedBeforeItRunsOut() throws GeneralSecurityException {
    StatefulSignatureInputs in = new StatefulSignatureInputs();
    in.keys = "reused";
    in.file = PayloadSource.RANDOM;
    in.prepare(new TrialContext(Backends.of("LMS-SHA256-H10-W4", "bc"), 1));
    byte[] signature = new byte[0];
    for (int call = 0; call < 1100; call++) {
      in.renewSpentKeys();
      signature = new LmsBenchmark().sign(in);
    }
    KeyedSample sample = in.samples.next();
    assertThat(in.signer.verify(sample.publicKey(), sample.message(), signature)).isTrue();
  }

  @Test
  void aFileIsEveryMessage_andMustHaveThePlannedSize(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("a letter.txt"), "Dear reader");
    HybridInputs in = new HybridInputs();
    in.keys = "reused";
    in.kems = "parallel";
    in.payload = 11;
    in.file = file.toUri().toString();
    TrialContext trial = TrialContext.checked("hybrid:X25519+ML-KEM-512+AES-128-GCM", "bc", null);
    in.prepare(trial);
    HybridBenchmark benchmark = new HybridBenchmark();
    assertThat(
            List.of(
                benchmark.decrypt(in),
                benchmark.demDecrypt(in),
                benchmark.roundTrip(in),
                benchmark.keygenRoundTrip(in)))
        .allSatisfy(
            payload ->
                assertThat(payload).asString(StandardCharsets.UTF_8).isEqualTo("Dear reader"));
    Files.writeString(file, "It grew meanwhile");
    assertThatThrownBy(() -> in.prepare(trial))
        .hasMessageContaining("a letter.txt has 17 bytes, where the payload is 11");
  }

  private static SignatureInputs prepared(String algorithm, String keys)
      throws GeneralSecurityException {
    return PreparedInputs.of(
        new SignatureInputs(),
        TrialContext.checked(algorithm, "bc", null),
        Map.of("keys", keys, "payload", "64"));
  }
}

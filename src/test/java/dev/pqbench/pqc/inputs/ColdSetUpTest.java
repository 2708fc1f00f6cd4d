package dev.pqbench.pqc.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.JvmSpec;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.backends.Backends;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a new JVM has loaded by the time of its cold call. */
class ColdSetUpTest {
  private static final String PREPARED = "prepared with a pool of ";

  @TempDir Path folder;

  /** Sets up, makes the call, and validates, as a fork does. */
  static final class ColdCall {
    public static void main(String[] args) throws Exception {
      Operation operation = Operation.valueOf(args[1]);
      TrialContext trial = TrialContext.checked(args[0], "bc", operation);
      Class<?> type = Class.forName("dev.pqbench.benchmarks." + trial.algorithm().benchmark());
      Method method =
          Arrays.stream(type.getMethods())
              .filter(one -> one.getName().equals(operation.method()))
              .findFirst()
              .orElseThrow();
      Inputs inputs = (Inputs) method.getParameterTypes()[0].getConstructor().newInstance();
      PreparedInputs.of(inputs, trial, Map.of());
      System.out.println(PREPARED + trial.keyCount());
      method.invoke(type.getConstructor().newInstance(), inputs);
      inputs.validate(trial);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "X25519, ENCAPSULATE, .X25519KeyPairGenerator .BCXDHPrivateKey .rfc8032.Ed25519",
    "ML-KEM-512, ENCAPSULATE, .BCMLKEMPrivateKey",
    "ECDSA-P256, DECODE_PUBLIC, .SecP256R1Curve",
    "RSA-2048, DECODE_PUBLIC, .Primes",
    "hybrid:ML-KEM-512+AES-128-GCM, DERIVE, .HKDFParameters .BCMLKEMPrivateKey"
  })
  void setUpLeavesTheseClassesUnloaded(String algorithm, Operation operation, String classes)
      throws GeneralSecurityException, IOException, InterruptedException {
    System.setProperty(ForkSettings.CACHE_FOLDER, folder.toString());
    try {
      DryRun.run(Backends.of(algorithm, "bc"), operation, Map.of());
    } finally {
      System.clearProperty(ForkSettings.CACHE_FOLDER);
    }
    List<String> command = new ArrayList<>();
    command.add(JvmSpec.executable("").toString());
    command.addAll(ForkSettings.flags(folder));
    command.addAll(List.of(ForkSettings.COLD_FLAG, "-XX:TieredStopAtLevel=1", "-Xlog:class+load"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(ColdCall.class.getName(), algorithm, operation.name()));
    Process fork =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String log = new String(fork.getInputStream().readAllBytes(), UTF_8);

    assertThat(fork.waitFor()).isZero();
    int prepared = log.indexOf(PREPARED + 1 + System.lineSeparator());
    assertThat(prepared).as("one key is prepared").isPositive();
    for (String name : classes.split(" ", -1)) {
      assertThat(log.indexOf(name + " source:")).as(name).isGreaterThan(prepared);
    }
  }
}

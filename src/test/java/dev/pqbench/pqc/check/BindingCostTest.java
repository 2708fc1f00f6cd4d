package dev.pqbench.pqc.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.testing.NativeLibraries;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class BindingCostTest {
  @Test
  void aDryRunGivesTheBindingsCost_ofEveryKindOfNativeCaseAndOfNoOther() {
    String openssl = NativeLibraries.systemOpenssl();
    String hybrid = "hybrid:X25519+AES-128-GCM";
    Request.Platforms platforms = Request.Platforms.DEFAULT.withProviders(List.of("jdk", openssl));
    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms());
        Checker checker =
            new Checker(new CaseJvms(platforms, launcher), JvmChoice.RUNNING, line -> {})) {
      assertThat(cost(checker, "AES-256-GCM", openssl, Operation.ENCRYPT)).isPositive();
      assertThat(cost(checker, "X25519", openssl, Operation.KEYGEN)).isPositive();
      assertThat(cost(checker, hybrid, openssl, Operation.ROUND_TRIP)).isPositive();
      assertThat(cost(checker, "handshake:X25519+Ed25519+AES-128-GCM", openssl, Operation.SERVER))
          .isPositive();
      assertThat(cost(checker, hybrid, openssl, Operation.DERIVE)).as("HKDF is Java's").isZero();
      assertThat(cost(checker, "AES-256-GCM", "jdk", Operation.ENCRYPT)).isNull();
    }
  }

  private static @Nullable Double cost(
      Checker checker, String algorithm, String provider, Operation operation) {
    Checker.Answer answer =
        checker.ask(
            new CheckRequest.Prepare(algorithm, provider, operation, Map.of()),
            Duration.ofMinutes(1));
    assertThat(answer.checks()).isEmpty();
    return answer.done().bindingNs();
  }
}

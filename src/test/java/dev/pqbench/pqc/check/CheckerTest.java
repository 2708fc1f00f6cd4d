package dev.pqbench.pqc.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.plan.Request;
import dev.pqbench.testing.FaultyProvider;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckerTest {
  private static final String PROVIDER = FaultyProvider.class.getName();
  private static final Duration AMPLE = Duration.ofMinutes(1);

  /** The first request starts the JVM and loads the provider, so the timeout can be short. */
  @Test
  void aCheckThatHangsFails_andTheNextGetsANewChecker() {
    Request.Platforms platforms =
        new Request.Platforms(
            List.of(PROVIDER + "=target/test-classes"),
            List.of(),
            List.of("-Dfault=hangs"),
            List.of());
    CheckRequest sound = new CheckRequest.Verify("SHA-512", PROVIDER, "");
    try (JvmLauncher launcher = new JvmLauncher(new ChildJvms());
        Checker checker =
            new Checker(new CaseJvms(platforms, launcher), JvmChoice.RUNNING, line -> {})) {
      assertThat(checker.ask(sound, AMPLE).done().providerVersion()).isEqualTo("6.6");

      ProviderCheckResults hung =
          ProviderCheckResults.of(
              checker, "SHA-256", List.of(PROVIDER), provider -> "", Duration.ofMillis(300));

      assertThat(hung.faults().get(PROVIDER).cause()).hasMessageContainingAll("hung", "--timeout");
      assertThat(hung.faults().get(PROVIDER).mayBeExternal()).isTrue();
      assertThat(ProcessHandle.current().children()).isEmpty();
      assertThat(checker.ask(sound, AMPLE).done().providerVersion()).isEqualTo("6.6");
    }
  }
}

package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Operation;
import java.security.GeneralSecurityException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Everything that an operation needs, made before timing starts. Each thread has its own. */
@State(Scope.Thread)
public abstract class Inputs {
  /** As for {@code --provider}. */
  @Param("bc")
  public String provider;

  private @Nullable TrialContext trial;

  @Setup
  public void setUp(BenchmarkParams params) throws GeneralSecurityException {
    String benchmark = params.getBenchmark();
    String method = benchmark.substring(benchmark.lastIndexOf('.') + 1);
    Operation operation = Operation.find(method).orElse(null);
    trial = TrialContext.checked(params.getParam("algorithm"), provider, operation);
    prepare(trial);
  }

  /**
   * Checks that inputs made by another process are valid in this one. It runs after the last timed
   * call, so it can neither warm that call up nor change how it is compiled.
   */
  @TearDown
  public void validateSharedInputs() throws GeneralSecurityException {
    if (trial != null && ForkSettings.cacheFolder() != null) {
      validate(trial);
    }
  }

  abstract void prepare(TrialContext trial) throws GeneralSecurityException;

  /** Opens the ciphertexts or verifies the signatures that were prepared, if there are any. */
  void validate(TrialContext trial) throws GeneralSecurityException {}
}

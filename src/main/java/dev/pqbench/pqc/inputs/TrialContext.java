package dev.pqbench.pqc.inputs;

import dev.pqbench.common.CheckStatus;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.CostEstimate;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckResult;
import dev.pqbench.pqc.workload.check.WorkloadChecks;
import java.security.GeneralSecurityException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The algorithm, provider and operation of one trial, and the sizes of its pools.
 *
 * @param operation null where it may be any, as in a dry run
 * @param poolLimit an upper bound on every pool
 * @param cold whether the trial times the JVM's first call, which set-up must not warm up
 */
record TrialContext(Backend backend, @Nullable Operation operation, int poolLimit, boolean cold) {
  private static final int MAX_KEYS = 32;
  private static final int MAX_SAMPLES = 128;
  private static final int MIN_POOL = 2;

  /** A pool is limited to what can be made in about this time. */
  private static final double POOL_MILLIS = 1000;

  /** A pool is limited to this much payload, so that its messages stay in the CPU's caches. */
  private static final int POOL_BYTES = 256 << 10;

  private static final Set<String> CHECKED = new HashSet<>();

  TrialContext(Backend backend, int poolLimit) {
    this(backend, null, poolLimit, false);
  }

  /** Under plain JMH nobody has checked the algorithm yet, so it is checked here. */
  static TrialContext checked(String algorithm, String provider, @Nullable Operation operation)
      throws GeneralSecurityException {
    Backend backend = Backends.of(algorithm, provider);
    if (!ForkSettings.isChecked()) {
      checkOnce(backend);
    }
    boolean cold = ForkSettings.isCold();
    return new TrialContext(backend, operation, cold ? 1 : MAX_SAMPLES, cold);
  }

  private static synchronized void checkOnce(Backend backend) throws GeneralSecurityException {
    if (CHECKED.contains(name(backend))) {
      return;
    }
    for (CheckResult result : WorkloadChecks.run(backend, unused -> {}).results()) {
      require(result.result() != CheckStatus.FAILED, result.check() + ": " + result.detail());
    }
    CHECKED.add(name(backend));
  }

  private static String name(Backend backend) {
    return backend.provider().id() + " " + backend.algorithm().name();
  }

  static void require(boolean holds, String check) throws GeneralSecurityException {
    if (!holds) {
      throw new GeneralSecurityException("check failed: " + check);
    }
  }

  Algorithm algorithm() {
    return backend.algorithm();
  }

  /** A context for each of a workload's sets, so that they share cached keys with other cases. */
  List<TrialContext> parts() throws GeneralSecurityException {
    return backend.parts().stream()
        .map(part -> new TrialContext(part, operation, poolLimit, cold))
        .toList();
  }

  /** Whether the timed operation is, or may be, one of these. */
  boolean times(Predicate<Operation> operations) {
    return operation == null || operations.test(operation);
  }

  /** Whether to set up what only these operations need. A cold trial sets up only its own. */
  boolean prepares(Predicate<Operation> operations) {
    return !cold || times(operations);
  }

  /** A decoder for use in the timed call, where each key must cost as much as a new one. */
  KeyDecoder freshKeyDecoder() throws GeneralSecurityException {

    // Before a first call the caches are empty, and reaching them would load their classes.
    return cold ? backend.keyDecoder() : backend.uncachedKeyDecoder();
  }

  int keyCount() {
    return bounded(POOL_MILLIS / algorithm().cost().keygen(), MAX_KEYS);
  }

  int sampleCount(int payloadBytes) {
    CostEstimate cost = algorithm().cost();
    double affordable = POOL_MILLIS / (cost.forward() + cost.reverse());
    int count = bounded(Math.min(affordable, POOL_BYTES / (payloadBytes + 1.0)), MAX_SAMPLES);
    // The last sample must not have the key of the first: ciphers keep their last key schedule.
    return count % keyCount() == 1 ? count - 1 : count;
  }

  List<byte[]> cached(String what, InputCache.Maker maker) throws GeneralSecurityException {
    return InputCache.get(name(backend) + " " + what, maker);
  }

  private int bounded(double size, int most) {
    return Math.min(poolLimit, (int) Math.max(MIN_POOL, Math.min(size, most)));
  }
}

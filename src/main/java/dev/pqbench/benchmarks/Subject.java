package dev.pqbench.benchmarks;

import dev.pqbench.catalog.Algorithm;
import dev.pqbench.catalog.Cost;
import dev.pqbench.crypto.Finding;
import dev.pqbench.crypto.Toolkit;
import dev.pqbench.workload.Examiner;
import java.security.GeneralSecurityException;
import java.util.List;

/**
 * The algorithm and provider of one trial, and the sizes of its pools.
 *
 * @param poolLimit an upper bound on every pool
 */
record Subject(Toolkit toolkit, int poolLimit) {
  private static final int MAX_KEYS = 32;
  private static final int MAX_SAMPLES = 128;
  private static final int MIN_POOL = 2;

  /** A pool shrinks to what can be made in about this time... */
  private static final double POOL_MILLIS = 1000;

  /** ...and to about this much payload, so that large messages are not all fetched from memory. */
  private static final int POOL_BYTES = 256 << 10;

  /** Under plain JMH nobody has checked the algorithm yet, so it is checked here. */
  static Subject checked(String algorithm, String provider) throws GeneralSecurityException {
    Subject subject = new Subject(Toolkit.of(algorithm, provider), MAX_SAMPLES);
    if (!Stock.isShared()) {
      subject.stocked("checks", subject::check);
    }
    return subject;
  }

  private List<byte[]> check() throws GeneralSecurityException {
    for (Finding finding : Examiner.run(toolkit, unused -> {}).findings()) {
      require(finding.result() != Finding.Result.FAILED, finding.check() + ": " + finding.detail());
    }
    return List.of();
  }

  static void require(boolean holds, String check) throws GeneralSecurityException {
    if (!holds) {
      throw new GeneralSecurityException("check failed: " + check);
    }
  }

  Algorithm algorithm() {
    return toolkit.algorithm();
  }

  /** A workload's sets, which share their stocked keys with every other use of them. */
  List<Subject> parts() throws GeneralSecurityException {
    return toolkit.parts().stream().map(part -> new Subject(part, poolLimit)).toList();
  }

  int keyCount() {
    return bounded(POOL_MILLIS / algorithm().cost().keygen(), MAX_KEYS);
  }

  int sampleCount(int payloadBytes) {
    Cost cost = algorithm().cost();
    double affordable = POOL_MILLIS / (cost.forward() + cost.reverse());
    return bounded(Math.min(affordable, POOL_BYTES / (payloadBytes + 1.0)), MAX_SAMPLES);
  }

  List<byte[]> stocked(String what, Stock.Maker maker) throws GeneralSecurityException {
    return Stock.get(
        String.join(" ", toolkit.provider().name().id(), algorithm().name(), what), maker);
  }

  private int bounded(double size, int most) {
    return Math.min(poolLimit, (int) Math.max(MIN_POOL, Math.min(size, most)));
  }
}

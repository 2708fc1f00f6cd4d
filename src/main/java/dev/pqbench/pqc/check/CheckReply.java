package dev.pqbench.pqc.check;

import dev.pqbench.pqc.crypto.check.CheckResult;
import org.jspecify.annotations.Nullable;

/** What a checker answers. */
public sealed interface CheckReply {
  /** Its first message. */
  record Started(String jvm) implements CheckReply {}

  /** One check has been made. */
  record Checked(CheckResult finding) implements CheckReply {}

  /**
   * The request is done. What it did not ask for is empty or null.
   *
   * @param clientBytes what a handshake's client sends
   * @param bindingNs what the binding adds to one call of a case on a native library
   */
  record Done(
      String providerVersion,
      String cpuFeatures,
      @Nullable Long retainedBytes,
      @Nullable Long clientBytes,
      @Nullable Long serverBytes,
      @Nullable Long chainBytes,
      @Nullable Double bindingNs)
      implements CheckReply {
    static final Done EMPTY = new Done("", "", null, null, null, null, null);
  }
}

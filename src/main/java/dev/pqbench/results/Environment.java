package dev.pqbench.results;

import dev.pqbench.plan.JvmChoice;
import org.jspecify.annotations.Nullable;

/**
 * What it was timed on; a part that is not known is empty.
 *
 * @param provider as the user named it: {@code bc}, {@code bc@1.85.2}, {@code jdk}
 * @param jvm vendor and full version, and then any variant in brackets
 * @param machine the CPU model, or the user's label
 * @param librarySha256 of a native library's file; otherwise null
 * @param cpuFeatures those that a native library has found; otherwise null
 */
public record Environment(
    String provider,
    String providerVersion,
    String jvm,
    String machine,
    @Nullable String librarySha256,
    @Nullable String cpuFeatures) {
  /** The provider without the version that the user may have put after its name. */
  public String library() {
    return provider.split("@", 2)[0];
  }

  /** Such as "bc 1.87". */
  public String providerAndVersion() {
    return (provider + " " + providerVersion).strip();
  }

  /** The name of its JVM's variant; empty in a run without any. */
  public String variant() {
    return JvmChoice.variantIn(jvm);
  }

  /** Its JVM without the variant. */
  public String jdk() {
    return JvmChoice.jdkIn(jvm);
  }
}

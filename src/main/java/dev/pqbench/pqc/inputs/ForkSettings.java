package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.crypto.KeyCaches;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The system properties through which the runner configures the benchmarks in a child JVM. Under
 * plain JMH none is set.
 */
public final class ForkSettings {
  static final String CACHE_FOLDER = "pqbench.stock";
  static final String CHECKED = "pqbench.checked";
  static final String COLD = "pqbench.cold";

  /** The flag for a JVM whose one timed call is its first. */
  public static final String COLD_FLAG = "-D" + COLD + "=true";

  private ForkSettings() {}

  /** The flags for a JVM that shares its inputs in a folder, and leaves checking to the runner. */
  public static List<String> flags(Path cacheFolder) {
    List<String> flags = new ArrayList<>(KeyCaches.JVM_FLAGS);
    flags.add("-D" + CACHE_FOLDER + "=" + cacheFolder);
    flags.add("-D" + CHECKED + "=true");
    return flags;
  }

  /** Where processes share their inputs; null if each makes its own. */
  static @Nullable Path cacheFolder() {
    String folder = System.getProperty(CACHE_FOLDER);
    return folder == null ? null : Path.of(folder);
  }

  /** Whether the algorithm has passed its checks in another process. */
  static boolean isChecked() {
    return Boolean.getBoolean(CHECKED);
  }

  static boolean isCold() {
    return Boolean.getBoolean(COLD);
  }
}

package dev.pqbench.pqc.crypto.nativelib;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.crypto.Backend;

/** One loaded library. */
public interface Binding {
  String version();

  /** The processor's features that the library has found, in its own words. */
  String cpuFeatures();

  Backend backend(Algorithm algorithm, NativeProvider provider);
}

package dev.pqbench.plan;

import dev.pqbench.engine.process.JvmLauncher;
import dev.pqbench.engine.process.JvmSpec;

/** What starts the JVMs of one job: the user's JDKs, flags and builds, and the launcher. */
public record CaseJvms(Request.Platforms platforms, JvmLauncher launcher) {
  /** The JVM that times a case. */
  public JvmSpec timing(Case timed) {
    return timed.suite().jvm(timed, this);
  }
}

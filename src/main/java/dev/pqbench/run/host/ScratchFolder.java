package dev.pqbench.run.host;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.engine.process.JvmLauncher;
import java.nio.file.Path;

/**
 * A temporary folder that is removed when it is closed, on Ctrl-C, or by the next run after a kill.
 */
public final class ScratchFolder implements AutoCloseable {
  private final JvmLauncher owner = new JvmLauncher(new ChildJvms());

  public Path path() {
    return owner.temp().folder();
  }

  @Override
  public void close() {
    owner.close();
  }
}

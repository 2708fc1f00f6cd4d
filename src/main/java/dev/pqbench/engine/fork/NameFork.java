package dev.pqbench.engine.fork;

import dev.pqbench.engine.protocol.ForkMessage;
import java.util.List;

/** The entry point of a JVM that sends its name, and ends. */
public final class NameFork {
  private NameFork() {}

  public static void main(String[] args) {
    ParentChannel.open().exit(new ForkMessage.Started(ParentChannel.jvmName(), "", "", List.of()));
  }
}

package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.HandshakeProtocol;
import java.security.GeneralSecurityException;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Overlapping handshakes, so that all of one peer's steps can be timed as one call. The peer takes
 * its next step in each handshake that is under way, and the client then starts a new one.
 */
public final class OverlappedHandshakes {
  private final HandshakeProtocol protocol;
  private final Deque<Conversation> underWay = new ArrayDeque<>();

  /** Call {@link #clientSteps} first. */
  OverlappedHandshakes(HandshakeProtocol protocol) throws GeneralSecurityException {
    this.protocol = protocol;
    underWay.add(protocol.open().step().step());
  }

  public void clientSteps() throws GeneralSecurityException {
    step();
    underWay.add(protocol.open().step());
  }

  public void serverSteps() throws GeneralSecurityException {
    step();
  }

  private void step() throws GeneralSecurityException {
    for (Conversation one : underWay) {
      one.step();
    }
    underWay.removeIf(Conversation::isOver);
  }
}

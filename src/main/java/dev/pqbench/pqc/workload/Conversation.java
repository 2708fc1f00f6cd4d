package dev.pqbench.pqc.workload;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One handshake in four steps: the client's hello, the server's reply, the client's finish, and the
 * server's check of that finish. Where the server then sends a ticket, the client reads it in a
 * fifth. Each peer is created in its first step.
 */
public final class Conversation {
  private static final int STEPS = 4;
  private final int length;

  private final List<Supplier<Peer>> makers;
  private final List<Peer> peers = new ArrayList<>();
  private final long[] sent = new long[2];
  private List<byte[]> inFlight = List.of();
  private int steps;

  /** The bytes that each end sent. */
  public record Traffic(long client, long server) {}

  public Conversation(Supplier<Peer> client, Supplier<Peer> server, boolean withTicket) {
    makers = List.of(client, server);
    length = withTicket ? STEPS + 1 : STEPS;
  }

  /** Runs the next step. The fourth fails unless both peers are connected. */
  public Conversation step() throws GeneralSecurityException {
    int side = steps % 2;
    if (steps == side) {
      peers.add(makers.get(side).get());
    }
    inFlight = peers.get(side).answer(inFlight);
    sent[side] += Dem.length(inFlight);
    if (++steps == STEPS && !(peers.get(0).isConnected() && peers.get(1).isConnected())) {
      throw new GeneralSecurityException("the handshake did not finish in one round trip");
    }
    return this;
  }

  /** Takes the steps that are left. */
  public Conversation complete() throws GeneralSecurityException {
    while (!isOver()) {
      step();
    }
    return this;
  }

  public boolean isOver() {
    return steps == length;
  }

  /** The client, and then the server. */
  public List<Peer> peers() {
    return peers;
  }

  public Traffic traffic() {
    return new Traffic(sent[0], sent[1]);
  }

  /** What the last step sent. */
  public List<byte[]> inFlight() {
    return inFlight;
  }

  /** For checks: changes one of the messages that the last step sent. */
  public void alter(int message, UnaryOperator<byte[]> change) {
    inFlight = new ArrayList<>(inFlight);
    inFlight.set(message, change.apply(inFlight.get(message)));
  }
}

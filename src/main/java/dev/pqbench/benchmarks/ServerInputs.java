package dev.pqbench.benchmarks;

import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;

/** Handshakes in which it is always the server's turn. */
public class ServerInputs extends Inputs {
  Relay relay;

  @Override
  void prepare(Subject subject) throws GeneralSecurityException {
    relay = new Relay(HandshakeInputs.protocol(subject));
    connect();
  }

  @TearDown(Level.Invocation)
  public void connect() throws GeneralSecurityException {
    relay.clientTurn();
  }
}

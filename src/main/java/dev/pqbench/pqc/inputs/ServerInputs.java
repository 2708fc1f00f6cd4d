package dev.pqbench.pqc.inputs;

import dev.pqbench.engine.fork.UntimedWork;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;

/** Handshakes for timing the server. The client's steps run between the timed calls. */
public class ServerInputs extends Inputs {
  public OverlappedHandshakes handshakes;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    handshakes = new OverlappedHandshakes(HandshakeInputs.protocol(trial));
    connect();
  }

  @TearDown(Level.Invocation)
  public void connect() throws GeneralSecurityException {
    UntimedWork.begin();
    handshakes.clientSteps();
    UntimedWork.end();
  }
}

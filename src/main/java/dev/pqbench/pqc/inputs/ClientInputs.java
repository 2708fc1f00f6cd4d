package dev.pqbench.pqc.inputs;

import dev.pqbench.engine.fork.UntimedWork;
import java.security.GeneralSecurityException;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.TearDown;

/** Handshakes for timing the client. The server's steps run between the timed calls. */
public class ClientInputs extends Inputs {
  public OverlappedHandshakes handshakes;

  @Override
  void prepare(TrialContext trial) throws GeneralSecurityException {
    handshakes = new OverlappedHandshakes(HandshakeInputs.protocol(trial));
  }

  /** The steps take so long that stopping the clock around each call adds no visible cost. */
  @TearDown(Level.Invocation)
  public void serve() throws GeneralSecurityException {
    UntimedWork.begin();
    handshakes.serverSteps();
    UntimedWork.end();
  }
}

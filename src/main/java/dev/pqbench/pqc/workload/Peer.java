package dev.pqbench.pqc.workload;

import java.security.GeneralSecurityException;
import java.util.List;

/** One end of one handshake. */
public interface Peer {
  /**
   * Reads the other end's messages, and returns those to send next. The client starts with none.
   *
   * @throws GeneralSecurityException if it refuses the messages
   */
  List<byte[]> answer(List<byte[]> messages) throws GeneralSecurityException;

  /** Whether it has accepted the other end and has its keys. */
  boolean isConnected();
}

package dev.pqbench.pqc.workload;

/** A kind of handshake, with its long-term keys. An instance is for one thread. */
public interface HandshakeProtocol {
  /** A new handshake, in which nothing has been done yet. */
  Conversation open();
}

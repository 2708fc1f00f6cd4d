package dev.pqbench.agent;

/** What a hooked method does. */
public enum Site {
  /** Gives an object its key and its direction. */
  INIT,
  /** Takes part of a message. */
  UPDATE,
  /** Takes the last part of a message, and ends the operation. */
  LAST_PART,
  /** Ends the operation; no argument is part of the message. */
  FINISH,
  /** Drops the message so far. */
  RESET,
  /** Returns a new key or key pair. */
  GENERATE,
  /** Returns a key, which it may have derived from a secret. */
  DERIVE,
  /** Handles a handshake message, of the type in its first argument. */
  TLS_MESSAGE,
  /** Ends a TLS handshake. */
  TLS_FINISHED,
  /** Uses cryptography for its own ends, which are not the application's. */
  INTERNAL
}

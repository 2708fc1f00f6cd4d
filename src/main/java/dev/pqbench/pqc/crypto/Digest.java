package dev.pqbench.pqc.crypto;

/** A hash function. */
public interface Digest extends MessageMemory {
  byte[] hash(byte[] message);

  /** The same of a loaded message. {@link #output} gives the digest. */
  default byte[] hash(LoadedMessage message) {
    return hash(message.bytes());
  }
}

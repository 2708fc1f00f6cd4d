package dev.pqbench.pqc.crypto;

/** Bytes that lie where their library reads them. A {@link MessageMemory} puts them there. */
public interface LoadedMessage {
  /** The array itself for a message on the heap, and otherwise a copy. */
  byte[] bytes();

  /** What Java's providers work on. */
  @SuppressWarnings("ArrayRecordComponent") // copies would be timed
  record OnHeap(byte[] bytes) implements LoadedMessage {}
}

package dev.pqbench.pqc.crypto;

/**
 * Where a cipher or hash function keeps messages: on the heap, unless it is a native library's.
 * Copying a long message in and out takes half as long as a fast cipher does, so timed calls take a
 * {@link LoadedMessage} that was loaded beforehand.
 *
 * <p>Those calls return an array, since a wrapper would add to what Java's providers allocate. A
 * native library returns an empty one, and leaves its output where {@link #output} finds it.
 */
public interface MessageMemory {
  /** Puts a message in place, and makes room for its output. */
  default LoadedMessage load(byte[] bytes) {
    return new LoadedMessage.OnHeap(bytes);
  }

  /**
   * The output of the latest call, given what that call returned. It holds until the next call of
   * the same method, or the next {@link #load}.
   */
  default LoadedMessage output(byte[] returned) {
    return new LoadedMessage.OnHeap(returned);
  }
}

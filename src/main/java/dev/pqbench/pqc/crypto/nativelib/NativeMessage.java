package dev.pqbench.pqc.crypto.nativelib;

import dev.pqbench.pqc.crypto.LoadedMessage;

/**
 * A message in native memory, which is freed when this object is no longer reachable. So whoever
 * passes its address to a call must keep it reachable until that call returns.
 */
public final class NativeMessage implements LoadedMessage {
  /** What a call returns whose output stays in native memory. */
  @SuppressWarnings("MutablePublicArray") // it is empty
  public static final byte[] NOT_COPIED = {};

  private final NativeBuffer buffer = new NativeBuffer();
  private int length;

  /** Makes it a copy of these bytes. */
  public NativeMessage fill(byte[] bytes) {
    buffer.copyOf(bytes);
    length = bytes.length;
    return this;
  }

  /** The address at which a call may write this many bytes. */
  public long reserve(int bytes) {
    return buffer.reserve(bytes);
  }

  /** Says how many bytes the call wrote. */
  public NativeMessage written(int bytes) {
    length = bytes;
    return this;
  }

  public long address() {
    return buffer.reserve(length);
  }

  public int length() {
    return length;
  }

  @Override
  public byte[] bytes() {
    return buffer.read(length);
  }
}

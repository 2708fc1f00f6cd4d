package dev.pqbench.pqc.crypto.nativelib;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Native memory that an adapter keeps for one argument of its calls. An address holds until the
 * buffer is next written or reserved.
 */
public final class NativeBuffer {
  private static final int LINE_BYTES = 64;
  private ByteBuffer memory = allocate(LINE_BYTES);
  private long address = addressOf(memory);

  /** The address of at least this many bytes. */
  public long reserve(int bytes) {
    if (bytes > memory.capacity()) {
      memory = allocate(bytes);
      address = addressOf(memory);
    }
    return address;
  }

  /** The address of a copy of these bytes. */
  public long copyOf(byte[] bytes) {
    BindingTrace.copy(bytes.length);
    reserve(bytes.length);
    memory.put(0, bytes);
    return address;
  }

  /** The address of a C string. */
  public long copyOf(String text) {
    return copyOf(Native.toByteArray(text));
  }

  /** The address of a {@code size_t} or pointer with this value. */
  public long holding(long value) {
    memory.putLong(0, value);
    return address;
  }

  /** The {@code size_t} that a call has stored. */
  public int readSize() {
    return Math.toIntExact(memory.getLong(0));
  }

  public long readPointer() {
    return memory.getLong(0);
  }

  public int readInt() {
    return memory.getInt(0);
  }

  public byte[] read(int length) {
    BindingTrace.copyToNewArray(length);
    byte[] bytes = new byte[length];
    memory.get(0, bytes);
    return bytes;
  }

  /** Copies into memory that no buffer owns. */
  public static void write(long address, byte[] bytes, int from, int length) {
    BindingTrace.call(0);
    BindingTrace.copy(length);
    new Pointer(address).write(0, bytes, from, length);
  }

  /** Copies out of memory that no buffer owns, into a new array that starts with a header. */
  public static byte[] readAfter(byte[] header, long address, int length) {
    BindingTrace.call(0);
    BindingTrace.copyToNewArray(length);
    byte[] bytes = Arrays.copyOf(header, header.length + length);
    new Pointer(address).read(0, bytes, header.length, length);
    return bytes;
  }

  /** It starts on a cache line, where copying is fastest. */
  public static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocateDirect(bytes + 2 * LINE_BYTES)
        .alignedSlice(LINE_BYTES)
        .order(ByteOrder.nativeOrder());
  }

  public static long addressOf(ByteBuffer direct) {
    return Pointer.nativeValue(Native.getDirectBufferPointer(direct));
  }
}

package dev.pqbench.pqc.crypto.nativelib.openssl;

import static dev.pqbench.pqc.crypto.nativelib.NativeFunctions.NULL;

import com.sun.jna.Native;
import dev.pqbench.pqc.crypto.nativelib.NativeBuffer;
import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * An array of {@code OSSL_PARAM}, which names the options of a call. It is for a few short values.
 */
final class OpenSslParams {
  private static final int UNSIGNED_INTEGER = 2;
  private static final int UTF8_STRING = 4;
  private static final int OCTET_STRING = 5;
  private static final int ENTRY_BYTES = 40;
  private static final int ARRAY_BYTES = 4 * ENTRY_BYTES;
  private static final int CAPACITY = 1024;

  /** The entries, an empty one that ends them, and then their names and values. */
  private final ByteBuffer memory = NativeBuffer.allocate(CAPACITY).position(ARRAY_BYTES);

  private final long address = NativeBuffer.addressOf(memory);
  private int entries;

  OpenSslParams text(String name, String value) {
    return add(name, UTF8_STRING, string(value), value.length());
  }

  OpenSslParams bytes(String name, byte[] value) {
    return add(name, OCTET_STRING, store(value), value.length);
  }

  OpenSslParams number(String name, long value) {
    memory.position(memory.position() + (-memory.position() & (Long.BYTES - 1)));
    long stored = address + memory.position();
    memory.putLong(value);
    return add(name, UNSIGNED_INTEGER, stored, Long.BYTES);
  }

  /** The address of a C string that lasts as long as this object. */
  long string(String text) {
    return store(Native.toByteArray(text));
  }

  /** A null pointer if there are no options. */
  long address() {
    return entries == 0 ? NULL : address;
  }

  private OpenSslParams add(String name, int type, long value, int length) {
    int at = Objects.checkIndex(entries++ * ENTRY_BYTES, ARRAY_BYTES - ENTRY_BYTES);
    memory
        .putLong(at, string(name))
        .putInt(at + 8, type)
        .putLong(at + 16, value)
        .putLong(at + 24, length)
        .putLong(at + 32, -1);
    return this;
  }

  private long store(byte[] value) {
    long stored = address + memory.position();
    memory.put(value);
    return stored;
  }
}

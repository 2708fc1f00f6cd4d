package dev.pqbench.pqc.crypto.nativelib;

import java.lang.ref.Cleaner;
import java.util.function.LongConsumer;

/**
 * The address of something that a library has allocated. It is freed once: by {@link #free}, or
 * when this object is no longer reachable. So whoever passes the address to a call must keep the
 * object reachable until that call returns.
 */
public final class NativeHandle {
  private static final Cleaner CLEANER = Cleaner.create();
  private final Cleaner.Cleanable cleanable;
  private long address;

  public NativeHandle(long address, LongConsumer free) {
    this.address = address;
    this.cleanable = CLEANER.register(this, () -> free.accept(address));
  }

  public long address() {
    if (address == 0) {
      throw new IllegalStateException("this native object has been freed");
    }
    return address;
  }

  public void free() {
    address = 0;
    cleanable.clean();
  }
}

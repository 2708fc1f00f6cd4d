package dev.pqbench.agent;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What a hooked method calls on its way in and out. Only a thread's outermost call counts: the
 * digest inside a signature belongs to that signature, and that to its handshake. Nothing is thrown
 * from here.
 */
public final class Hooks {
  private static final ThreadLocal<Hooks> OF_THREAD = ThreadLocal.withInitial(Hooks::new);

  private int depth;

  // The outermost call, until it returns.
  private @Nullable Object target;
  private Site site = Site.INTERNAL;
  private @Nullable Object key;
  private int mode;
  private int bytes;
  private boolean token;

  private Hooks() {}

  /**
   * Begins a call.
   *
   * @param target null for a static method
   * @param object the first argument that is an object
   * @param first the first that is a number, or -1
   * @param second the second such, or -1
   */
  public static void enter(
      @Nullable Object target, Site site, @Nullable Object object, int first, int second) {
    try {
      Hooks thread = OF_THREAD.get();
      if (thread.depth++ == 0 && site != Site.INTERNAL) {
        thread.remember(target, site, object, first, second);
      }
      if (site == Site.TLS_MESSAGE && target != null && object != null) {
        Handshakes.received(target, first, object);
      } else if (site == Site.TLS_FINISHED && target != null) {
        Handshakes.finished(target);
      }
    } catch (Throwable fault) {
      Tally.MISSED.increment();
    }
  }

  /** {@code result} is null unless the method returns an object. */
  public static void returned(@Nullable Object result) {
    leave(result, true);
  }

  public static void threw() {
    leave(null, false);
  }

  private static void leave(@Nullable Object result, boolean returned) {
    try {
      Hooks thread = OF_THREAD.get();
      try {
        if (thread.depth == 1 && returned && thread.target != null) {
          thread.record(thread.target, result);
        }
      } finally {
        if (--thread.depth == 0) {
          thread.target = null;
          thread.key = null;
        }
      }
    } catch (Throwable fault) {
      Tally.MISSED.increment();
    }
  }

  /** A buffer is measured now, as the call uses it up. */
  private void remember(
      @Nullable Object called, Site at, @Nullable Object object, int first, int second) {
    target = called;
    site = at;
    bytes = 0;
    token = false;
    if (at == Site.INIT) {
      key = object;
      mode = first;
    } else if (at != Site.UPDATE && at != Site.LAST_PART) {
      return;
    } else if (object instanceof byte[] array) {
      int start = Math.max(0, first);
      bytes = second < 0 ? array.length : second;
      token =
          bytes > 2
              && start < array.length - 2
              && startsToken(array[start], array[start + 1], array[start + 2]);
    } else if (object instanceof ByteBuffer buffer) {
      int start = buffer.position();
      bytes = buffer.remaining();
      token =
          bytes > 2 && startsToken(buffer.get(start), buffer.get(start + 1), buffer.get(start + 2));
    } else if (at == Site.UPDATE) {
      bytes = 1;
    }
  }

  /**
   * What a JSON Web Token signs begins with its header, whose brace and quote are this in Base64.
   */
  private static boolean startsToken(byte first, byte second, byte third) {
    return first == 'e' && second == 'y' && third == 'J';
  }

  private void record(Object called, @Nullable Object result) throws ReflectiveOperationException {
    switch (site) {
      case INIT ->
          JcaObject.of(called instanceof Tracked own ? own : (Tracked) requireNonNull(result))
              .init(called, key, mode);
      case UPDATE -> JcaObject.of((Tracked) called).update(bytes, token);
      case LAST_PART, FINISH -> JcaObject.of((Tracked) called).finish(bytes, token);
      case RESET -> JcaObject.of((Tracked) called).reset();
      case GENERATE, DERIVE -> JcaObject.made(called, result);
      case TLS_MESSAGE, TLS_FINISHED, INTERNAL -> {}
    }
  }
}

package dev.pqbench.pqc.crypto.nativelib;

import dev.pqbench.pqc.crypto.Backend;
import java.security.GeneralSecurityException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts the steps that the binding takes in one operation, and that a C program would not. While
 * nothing is traced, as in every timed fork, a step costs one test of a field.
 */
public final class BindingTrace {
  private static @Nullable BindingTrace current;

  private final ThreadGroup threads = Thread.currentThread().getThreadGroup();
  private final Map<Step, Integer> counts = new ConcurrentHashMap<>();

  /** What a step does. Its size is a number of arguments or of bytes. */
  enum Kind {
    CALL,
    COPY
  }

  record Step(Kind kind, int size) {}

  private BindingTrace() {}

  /** Runs an operation, and tells how often it took each step. */
  static synchronized Map<Step, Integer> of(Backend.Steps operation)
      throws GeneralSecurityException {
    BindingTrace trace = new BindingTrace();
    current = trace;
    try {
      operation.run();
    } finally {
      current = null;
    }
    return Map.copyOf(trace.counts);
  }

  /** Its arguments are copied to native memory first. */
  static void call(int arguments) {
    copy(arguments * Long.BYTES);
    count(Kind.CALL, arguments);
  }

  static void copy(int bytes) {
    count(Kind.COPY, bytes);
  }

  /** Clearing the new array takes about as long as the copy. */
  public static void copyToNewArray(int bytes) {
    copy(bytes);
    copy(bytes);
  }

  private static void count(Kind kind, int size) {
    BindingTrace trace = current;
    // The group has a hybrid's second thread, but not the cleaner that frees what is unreachable.
    if (trace != null && trace.threads.equals(Thread.currentThread().getThreadGroup())) {
      trace.counts.merge(new Step(kind, size), 1, Integer::sum);
    }
  }
}

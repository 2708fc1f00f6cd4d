package dev.pqbench.pqc.inputs;

import dev.pqbench.pqc.catalog.Operation;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.List;

/** Inputs that a benchmark rotates through, so that no single key or message decides the result. */
public final class InputPool<T> {
  private static final long VALIDATION_NANOS = 100_000_000;

  private final List<T> items = new ArrayList<>();
  private int next;

  /** Makes the item at one position. */
  interface Maker<T> {
    T make(int index) throws GeneralSecurityException;
  }

  /** Throws unless an item is valid. */
  interface Validator<T> {
    void validate(T item) throws GeneralSecurityException;
  }

  InputPool(int size, Maker<T> maker) throws GeneralSecurityException {
    for (int index = 0; index < size; index++) {
      items.add(maker.make(index));
    }
  }

  public T next() {
    T item = items.get(next);
    next = next + 1 == items.size() ? 0 : next + 1;
    return item;
  }

  /**
   * Validates the first item and, if the timed call consumes their outputs, as many more as fit in
   * a tenth of a second. The rest were validated when they were made, and have their checksums.
   */
  void validate(TrialContext trial, Validator<T> validator) throws GeneralSecurityException {
    long start = System.nanoTime();
    for (T item : items) {
      validator.validate(item);
      if (!trial.times(Operation::consumesOutput) || System.nanoTime() - start > VALIDATION_NANOS) {
        return;
      }
    }
  }

  T get(int index) {
    return items.get(index % items.size());
  }
}

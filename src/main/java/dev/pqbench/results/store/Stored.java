package dev.pqbench.results.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the parts of a run into the records of {@code run.json}, and back. */
final class Stored {
  private Stored() {}

  static <A, B> List<B> each(List<A> all, Function<A, B> convert) {
    return all.stream().map(convert).toList();
  }

  static <A, B> Map<String, B> each(Map<String, A> all, Function<A, B> convert) {
    Map<String, B> converted = new TreeMap<>();
    all.forEach((name, value) -> converted.put(name, convert.apply(value)));
    return converted;
  }

  static <A, B> @Nullable B ifPresent(@Nullable A value, Function<A, B> convert) {
    return value == null ? null : convert.apply(value);
  }
}

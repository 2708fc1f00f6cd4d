package dev.pqbench.results.profile;

import dev.pqbench.common.Names;
import java.util.Locale;

/**
 * A method on a stack.
 *
 * @param place its package, or a native function's library; may be empty
 * @param name with its class, as in {@code Poly.reduce}
 */
public record StackFrame(String place, String name) {
  /** Stands for the collector and any thread that the benchmark started. */
  static final StackFrame OTHER_THREADS = new StackFrame("", "[other threads]");

  /** Whether its full name contains what was typed, in any letter case. */
  public boolean matches(String typed) {
    return fullName().toLowerCase(Locale.ROOT).contains(typed.strip().toLowerCase(Locale.ROOT));
  }

  /** Not a native function, a stub of the JVM, or an allocated type. */
  boolean isJava() {
    return name.matches("[^.\\s\\[]+\\.[^.\\s]+") && !isLibrary(place);
  }

  static boolean isLibrary(String file) {
    return file.matches(".*\\.(so(\\.\\d+)*|dylib)");
  }

  /** The class of a Java method, with its package. */
  String type() {
    return Names.join(".", place, name.substring(0, name.indexOf('.')));
  }

  public String fullName() {
    return Names.join(".", place, name);
  }
}

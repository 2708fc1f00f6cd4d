package dev.pqbench.engine.round;

/** How a fork's JVM compiles. */
public enum Compilation {
  /** As any JVM does. */
  BACKGROUND,
  /** With the round's {@link JitFlags}. */
  FOREGROUND,
  /** The same, with the JDK's start-up code compiled later. */
  QUICK_START
}

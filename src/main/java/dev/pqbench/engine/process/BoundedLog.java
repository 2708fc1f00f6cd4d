package dev.pqbench.engine.process;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/**
 * Passes on the first lines that a child JVM prints as they come, and its last lines when it has
 * ended: those hold a stack trace, or a profiler's output.
 */
final class BoundedLog {
  /** How many characters each of the two parts may have. */
  private static final int PART = 500_000;

  /** A shorter line counts as this long, so that a part has at most 10,000 lines. */
  private static final int LEAST_LINE = 50;

  private final Consumer<String> log;
  private final Deque<String> last = new ArrayDeque<>();
  private long firstSize;
  private long lastSize;
  private long leftOut;

  BoundedLog(Consumer<String> log) {
    this.log = log;
  }

  synchronized void add(String line) {
    firstSize += size(line);
    if (firstSize <= PART) {
      log.accept(line);
      return;
    }
    last.add(line);
    lastSize += size(line);
    while (lastSize > PART) {
      lastSize -= size(last.remove());
      leftOut++;
    }
  }

  /** Passes the last lines on. */
  synchronized void end() {
    if (leftOut > 0) {
      log.accept("# " + leftOut + " lines are left out here.");
    }
    last.forEach(log);
    last.clear();
    lastSize = 0;
    leftOut = 0;
  }

  private static int size(String line) {
    return Math.max(LEAST_LINE, line.length() + 1);
  }
}

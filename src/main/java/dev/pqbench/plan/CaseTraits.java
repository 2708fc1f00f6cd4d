package dev.pqbench.plan;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a {@link Suite} knows about one of its cases. The defaults suit somebody else's benchmark,
 * which is taken to have little code.
 */
public interface CaseTraits {
  Case timed();

  /** The values of JMH's parameters. */
  default Map<String, String> params() {
    return timed().params();
  }

  /** What the cases that it takes turns with have in common, as a name. */
  default String topic() {
    return timed().subject();
  }

  /** Cases with equal keys take turns. Only forks of one thread are pinned, so they stay apart. */
  default Object groupKey() {
    return List.of(topic(), timed().threads() > 1);
  }

  /** Whether it is also compared with cases of other topics, so that small groups are joined. */
  default boolean joinsGroups() {
    return false;
  }

  /** Stands in for the time of a call until the warm-up has timed one. */
  default double callMillis() {
    return 0.01;
  }

  /** The modelled time that its fork takes to start. */
  default double startMillis() {
    return 500;
  }

  /** The modelled time until it is steady. */
  default double warmupMillis() {
    return 2400;
  }

  /** How many calls a warm-up makes before a steady stretch can end it. */
  default int minWarmupCalls() {
    return 0;
  }

  /** Whether it has so much code that compiling it takes many times as long as is usual. */
  default boolean warmsSlowly() {
    return false;
  }

  /**
   * Whether its calls differ so widely in their work that more of them help, and more JVMs do not.
   */
  default boolean scattersByCall() {
    return false;
  }

  /**
   * Whether its time goes into a library's own arithmetic, so that the JDK's general code may be
   * compiled late.
   */
  default boolean isArithmetic() {
    return false;
  }

  /** How long it may stay silent. This is JMH's own default, since a set-up may take any time. */
  default Duration timeout() {
    return Duration.ofMinutes(10);
  }

  /** The longest that one of its steps is known to take. */
  default Duration longestStep() {
    return Duration.ZERO;
  }

  default HeapSize heap() {
    return HeapSize.declaredBy(timed().benchmark().jvmArgs());
  }

  /** Whether figures of the heap cover the memory that it uses. */
  default boolean staysOnHeap() {
    return true;
  }

  /** Whether it times one of two peers that run in one JVM, and so share the collector. */
  default boolean timesOneSide() {
    return false;
  }

  /** As in {@link dev.pqbench.engine.protocol.ForkOptions}. Such a benchmark may also block. */
  default boolean isExternal() {
    return true;
  }

  /** What its row says, whatever is measured. */
  default List<String> notes() {
    List<String> notes = new ArrayList<>(timed().benchmark().notes());
    if (!timed().benchmark().groupMethods().isEmpty() && timed().groupMethod().isEmpty()) {
      notes.add(
          timed().benchmark().throughput() && timed().mode() == TimingMode.AVERAGE
              ? "the time follows from the throughput of the group's threads together"
              : "the time is the mean over the group's threads");
    }
    return notes;
  }

  /** The suite's own columns of its row, as far as they are known before it is prepared. */
  default Sizes sizes() {
    return Sizes.NONE;
  }
}

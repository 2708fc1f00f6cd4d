package dev.pqbench.engine.fork;

import dev.pqbench.engine.protocol.ForkMessage;
import dev.pqbench.engine.protocol.ForkOptions;
import dev.pqbench.engine.protocol.RecordCodec;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * The entry point of a timed JVM; its arguments are {@link ForkOptions}.
 *
 * <p>pqbench starts this JVM itself, because JMH's launcher can neither end a fork nor vary its
 * iterations, and opens a TCP port for it.
 */
public final class TimedFork {
  private TimedFork() {}

  public static void main(String[] args) {
    ParentChannel parent = ParentChannel.open();
    parent.send(
        new ForkMessage.Started(
            ParentChannel.jvmName(),
            System.getProperty("java.vm.name"),
            collector(),
            ManagementFactory.getRuntimeMXBean().getInputArguments()));
    try {
      ForkOptions options = RecordCodec.parse(ForkOptions.class, List.of(args));
      parent.exit(new TurnTaker(parent, options, new JmhTrial(options, parent::fail)).run());
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      parent.fail(e);
    }
  }

  /** The collector that is at work, which no flag may name. Its first bean is named after it. */
  private static String collector() {
    List<GarbageCollectorMXBean> beans = ManagementFactory.getGarbageCollectorMXBeans();
    String word = beans.isEmpty() ? "" : beans.get(0).getName().split(" ", 2)[0];
    return switch (word) {
      case "Copy" -> "Serial";
      case "PS" -> "Parallel";
      default -> word;
    };
  }
}

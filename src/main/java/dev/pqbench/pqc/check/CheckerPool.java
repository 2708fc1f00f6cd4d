package dev.pqbench.pqc.check;

import dev.pqbench.engine.process.ChildJvms;
import dev.pqbench.plan.CaseJvms;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.run.host.Host;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;

/** Shares untimed work among a few checking JVMs, which are all gone when it returns. */
final class CheckerPool {
  private static final int MAX_CHECKERS = 4;

  /** Work for a checker in a given JVM. */
  record Task(JvmChoice jvm, Consumer<Checker> work) {}

  private CheckerPool() {}

  static void perform(CaseJvms jvms, List<Task> tasks, Consumer<String> log) {
    Queue<Task> waiting = new ConcurrentLinkedQueue<>(tasks);
    Runnable worker =
        () -> {
          Map<JvmChoice, Checker> checkers = new HashMap<>();
          try {
            for (Task task = waiting.poll(); task != null; task = waiting.poll()) {
              task.work()
                  .accept(checkers.computeIfAbsent(task.jvm(), jvm -> new Checker(jvms, jvm, log)));
            }
          } finally {
            checkers.values().forEach(Checker::close);
          }
        };
    int atOnce = Math.min(MAX_CHECKERS, Host.cores());
    ChildJvms.inParallel(atOnce, Collections.nCopies(atOnce, worker));
  }
}

package dev.pqbench.run;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Passes events on, but ends a case's log where its rounds together have printed too much. */
final class LogBudget implements Consumer<RunEvent> {
  private static final long MAX_CHARACTERS = 10_000_000;

  private final Consumer<RunEvent> events;
  private final Map<String, Long> logged = new ConcurrentHashMap<>();

  LogBudget(Consumer<RunEvent> events) {
    this.events = events;
  }

  @Override
  public void accept(RunEvent event) {
    if (!(event instanceof RunEvent.Logged line)) {
      events.accept(event);
      return;
    }
    long length = line.line().length() + 1L;
    long total = logged.merge(line.source(), length, Long::sum);
    if (total <= MAX_CHARACTERS) {
      events.accept(event);
    } else if (total - length <= MAX_CHARACTERS) {
      events.accept(new RunEvent.Logged(line.source(), "# The rest of this log is left out."));
    }
  }
}

package dev.pqbench.cli;

import dev.pqbench.common.Units;
import dev.pqbench.plan.Plan;
import dev.pqbench.report.table.Escape;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.run.RunEvent;
import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A run's progress: a bar on a terminal, and a plain line for each step anywhere else. */
final class ProgressView implements Consumer<RunEvent>, AutoCloseable {
  private static final int STEPS = 100;

  /** Redrawing takes CPU time from the forks. */
  private static final int REDRAW_MILLIS = 1000;

  /** Without a terminal, a long step gets a new line this often. */
  private static final long REPRINT_NANOS = TimeUnit.SECONDS.toNanos(15);

  private final Plan plan;
  private final PrintWriter err;
  private final @Nullable ProgressBar bar;
  private final @Nullable Path folder;
  private final Set<Integer> withRows = new HashSet<>();
  private boolean anyRough;
  private String step = "";
  private long printedAt;

  /** {@code folder} is where the run is saved; null if it is not. */
  ProgressView(Plan plan, @Nullable Path folder, PrintWriter err) {
    this.plan = plan;
    this.folder = folder;
    this.err = err;
    this.bar =
        !isTerminal()
            ? null
            : new ProgressBarBuilder()
                .setInitialMax(STEPS)
                .setUpdateIntervalMillis(REDRAW_MILLIS)
                .setStyle(ProgressBarStyle.ASCII)
                .setRenderer(
                    (state, width) ->
                        line(state.getNormalizedProgress(), state.getExtraMessage(), width))
                .continuousUpdate()
                .clearDisplayOnFinish()
                .build();
  }

  @Override
  public synchronized void accept(RunEvent event) {
    if (event instanceof RunEvent.Advanced now) {
      String left = Units.duration(now.left()) + " left";
      long percent = Math.round(100 * now.stepFraction());
      String done = percent == 0 ? "" : ": " + percent + "%";
      if (bar != null) {
        bar.stepTo(Math.round(STEPS * now.fraction()))
            .setExtraMessage(left + "  " + now.step() + done);
      } else if (!now.step().equals(step) || System.nanoTime() - printedAt > REPRINT_NANOS) {
        printedAt = System.nanoTime();
        err.println(
            String.format(
                Locale.ROOT,
                "[%3d%%] %s%s (%s)",
                Math.round(100 * now.fraction()),
                now.step(),
                done,
                left));
      }
      step = now.step();
    } else if (event instanceof RunEvent.Warned warned) {
      say("Warning: " + warned.message());
    } else if (event instanceof RunEvent.Saved saved) {
      noteRow(saved.index(), saved.row());
    }
  }

  /** Says when a case has failed, and when the picture is whole, if rough. */
  private void noteRow(int index, Row row) {
    if (row.outcome().status() == Status.FAILED) {
      say("Failed: " + plan.cases().get(index).label() + ": " + row.outcome().explanation());
    }
    anyRough |= row.isRough();
    if (withRows.add(index)
        && anyRough
        && folder != null
        && withRows.size() == plan.cases().size()) {
      say(
          "Every case has a first figure, and more rounds sharpen them. To look now: pqbench show \"%s\""
              .formatted(folder));
    }
  }

  private void say(String line) {
    String clearBar = bar == null ? "" : "\r\u001b[K";
    err.println(clearBar + Escape.terminal(line));
  }

  private static String line(double fraction, String message, int width) {
    int cells = 16;
    int filled = (int) Math.round(cells * fraction);
    String line =
        String.format(
            Locale.ROOT,
            "%3d%% [%s%s] %s",
            Math.round(100 * fraction),
            "=".repeat(filled),
            " ".repeat(cells - filled),
            message);
    return (line + " ".repeat(width)).substring(0, width);
  }

  /** Java 22 to 24 have a console even when output is redirected, and a method that tells. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal() {
    Console console = System.console();
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}

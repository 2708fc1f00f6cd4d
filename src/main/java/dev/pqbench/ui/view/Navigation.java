package dev.pqbench.ui.view;

import dev.pqbench.app.ReferenceRun;
import dev.pqbench.plan.Request;
import java.nio.file.Path;

/** What a screen asks of the others, or tells them. No screen knows another one. */
public interface Navigation {
  void showSetup();

  void showSetup(SelectionScope scope);

  void showRun();

  void showResults();

  /** Shows one run by itself. */
  void showResults(Path folder);

  void showReference(ReferenceRun run);

  void showCapacity();

  void showShor();

  /** Starts a run in a new folder below {@code parent}. */
  void start(Request request, Path parent);

  void resume(Path folder);

  /** A run has started, or its last process has gone. */
  void busy(boolean running);

  /** A run has come to its end, and its figures are saved. */
  void completed(Path folder);
}

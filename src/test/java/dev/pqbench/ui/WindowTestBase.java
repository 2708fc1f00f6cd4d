package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.pqbench.app.Settings;
import dev.pqbench.testing.Prerequisite;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Opens the window with a home of its own for each test, and holds it to the event-thread rule. */
abstract class WindowTestBase {
  @TempDir Path home;
  Driver user;
  private EventThreadGuard guard;

  static void requireDisplay() {
    if (Prerequisite.ALL_REQUIRED) {
      assertThat(GraphicsEnvironment.isHeadless()).as("no display: use xvfb-run -a").isFalse();
    }
    assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display");
  }

  @BeforeAll
  static void needsDisplay() {
    requireDisplay();
  }

  @BeforeEach
  void openWindow() {
    guard = new EventThreadGuard(home);
    reopen();
  }

  @AfterEach
  void closeWindow() throws IOException {
    try {
      user.quit();
    } finally {
      assertThat(guard.finish()).isEmpty();
    }
  }

  void reopen() {
    Settings settings = Settings.load(home.resolve("window.properties"));
    settings.setResultsFolder(results());
    user = new Driver(settings);
  }

  void add(Path... files) {
    user.menu("Add File…");
    user.pick(files);
  }

  Path results() {
    return home.resolve("results");
  }

  Path onlyRun() throws IOException {
    try (Stream<Path> runs = Files.list(results())) {
      List<Path> all = runs.toList();
      assertThat(all).hasSize(1);
      return all.get(0);
    }
  }
}

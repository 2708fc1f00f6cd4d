package dev.pqbench.app;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.ClassPath;
import dev.pqbench.studies.inventory.Recording;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user's command, each of whose JVMs runs with the agent. */
public final class WatchedCommand {
  private static final String JVM_OPTIONS = "JAVA_TOOL_OPTIONS";

  /** Ctrl-C reaches the command too, and a second signal would cut some shutdowns short. */
  private static final Duration OWN_SHUTDOWN = Duration.ofSeconds(2);

  private static final Duration ASKED_SHUTDOWN = Duration.ofSeconds(30);

  private final Process process;
  private final Path folder;
  private final CompletableFuture<Void> stopped = new CompletableFuture<>();
  private volatile boolean stopping;

  private WatchedCommand(Process process, Path folder) {
    this.process = process;
    this.folder = folder;
  }

  /** The jar for {@code -javaagent}, which lies beside pqbench's own. */
  public static Path agent() {
    return ClassPath.sourceOf(WatchedCommand.class).resolveSibling("pqbench-agent.jar");
  }

  /**
   * Starts the command.
   *
   * @param parent gets a new folder for the agent's files
   * @param output gets what the command prints; null to leave that on standard output
   */
  public static WatchedCommand start(List<String> command, Path parent, @Nullable Writer output) {
    if (!Files.isRegularFile(agent())) {
      throw new BadInputException("the agent, %s, is missing. `mvn compile` builds it", agent());
    }
    Path folder =
        parent.resolve(
            "inventory-"
                + RunNames.STAMP.format(Instant.now())
                + "-"
                + ProcessHandle.current().pid());
    AtomicFile.requireWritableFolder(folder);
    String flag =
        "-javaagent:" + agent() + "=" + folder.toAbsolutePath().resolve("jvm" + Inventories.ENDING);
    String quote = flag.contains("\"") ? "'" : "\"";
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    // First, as the agent cannot hook what another has loaded.
    builder
        .environment()
        .merge(JVM_OPTIONS, quote + flag + quote, (theirs, ours) -> ours + " " + theirs);
    try {
      Process process =
          builder.redirectOutput(output == null ? Redirect.INHERIT : Redirect.PIPE).start();
      if (output != null) {
        PrintWriter lines = new PrintWriter(output, true);
        Thread copier =
            new Thread(
                () -> process.inputReader().lines().forEach(lines::println), "pqbench-output");
        copier.setDaemon(true);
        copier.start();
      }
      return new WatchedCommand(process, folder);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot start %s: it is not there, or may not be run. Check the command after --"
              .formatted(command.get(0)),
          e);
    }
  }

  /**
   * Waits for the command to end, or for {@link #stop}. Gives its exit status, or 0 if it was
   * stopped.
   */
  public int await() {
    CompletableFuture.anyOf(process.onExit(), stopped).join();
    // A script may end before its JVM has saved for the last time.
    long deadline = System.nanoTime() + OWN_SHUTDOWN.toNanos();
    while (!allSaved() && System.nanoTime() < deadline) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
    }
    if (stopping) {
      stopped.join();
      return 0;
    }
    return process.exitValue();
  }

  /** Ends the command, with what it has started, and waits for their shutdown hooks. */
  public void stop() {
    stopping = true;
    List<ProcessHandle> all =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    awaitAll(all, OWN_SHUTDOWN);
    all.forEach(ProcessHandle::destroy);
    awaitAll(all, ASKED_SHUTDOWN);
    stopped.complete(null);
  }

  public Path folder() {
    return folder;
  }

  public boolean hasCounts() {
    return !Inventories.recordingsIn(folder).isEmpty();
  }

  /** A file for each JVM. */
  public List<Path> recordings() {
    List<Path> files = Inventories.recordingsIn(folder);
    if (files.isEmpty()) {
      throw new BadInputException(
          "the command started no JVM that the agent could count. It needs Java 17 or newer, with %s passed on, which sudo and containers do not do. There, add the agent by hand: -javaagent:%s=app.inventory",
          JVM_OPTIONS, agent());
    }
    return files;
  }

  private boolean allSaved() {
    return Inventories.recordingsIn(folder).stream()
        .allMatch(file -> Recording.parse(file.toString(), KeyFiles.bytes(file)).ended());
  }

  private static void awaitAll(List<ProcessHandle> all, Duration most) {
    CompletableFuture.allOf(
            all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, most.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }
}

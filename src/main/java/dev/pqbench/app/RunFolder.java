package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.ProfileFiles;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.results.store.RunSecrets;
import dev.pqbench.run.RunEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The folder of a run in progress. It is locked, so that two runs never write into one. */
final class RunFolder implements AutoCloseable {

  private static final int MOST_NAMES = 3;
  private static final int MOST_NAME_LENGTH = 80;

  private final Path path;
  private final FileChannel lock;
  private final Set<String> warned = new HashSet<>();
  private final Map<String, StringBuilder> unwrittenLogs = new HashMap<>();

  private RunFolder(Path path) throws IOException {
    this.path = path;
    Files.createDirectories(path.resolve("logs"));
    lock =
        FileChannel.open(
            path.resolve("logs/.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    boolean taken;
    try {
      taken = lock.tryLock() == null;
    } catch (OverlappingFileLockException byThisJvm) {
      taken = true;
    }
    if (taken) {
      lock.close();
      throw new BadInputException(
          path + " is in use by a run that is still going: wait for it, or stop it");
    }
  }

  /** A folder that holds no run yet: the one named, or a new one under {@code parent}. */
  static RunFolder create(@Nullable Path named, Path parent, Plan plan) {
    Path path =
        named != null
            ? named
            : unused(parent, RunNames.STAMP.format(Instant.now()) + "-" + subject(plan));
    requireUnused(path);
    return open(path);
  }

  static void requireUnused(Path path) {
    FileNames.requireUsable(path);
    if (RunFiles.holdsRun(path)) {
      throw new BadInputException(
          "%s already holds a run. Name another folder, or continue that run with %s",
          path, Option.RESUME);
    }
    Outputs.checkRunFolder(path);
  }

  static RunFolder open(Path path) {
    try {
      return new RunFolder(path);
    } catch (IOException e) {
      throw new BadInputException(
          Message.of(
              "cannot write to %s (%s). Name a writable folder with %s",
              path, FileProblem.reason(e), Option.OUT),
          e);
    }
  }

  Path path() {
    return path;
  }

  /** Kept in memory until the next save, so that no disk is busy during a measurement. */
  synchronized void log(RunEvent.Logged logged) {
    unwrittenLogs
        .computeIfAbsent(logged.source(), source -> new StringBuilder())
        .append(logged.line())
        .append('\n');
  }

  /** Each warning is given once. */
  synchronized void save(SavedRun run, Consumer<String> warn) {
    RunFiles.write(path, run).stream().filter(warned::add).forEach(warn);
    Secrets secrets = RunSecrets.of(run);
    try {
      for (Map.Entry<String, StringBuilder> log : unwrittenLogs.entrySet()) {
        Path file = path.resolve("logs").resolve(ProfileFiles.fileName(log.getKey()) + ".log");
        Files.writeString(
            file,
            HomeFolder.hide(secrets.hide(log.getValue().toString())),
            StandardOpenOption.CREATE,
            StandardOpenOption.APPEND);
      }
      unwrittenLogs.clear();
    } catch (IOException e) {
      throw new BadInputException(
          Message.of(
              "cannot write the logs in %s (%s). Fix that, then use %s",
              path, FileProblem.reason(e), Option.RESUME),
          e);
    }
  }

  @Override
  public void close() {
    try {
      lock.close();
      Files.deleteIfExists(path.resolve("logs/.lock"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path unused(Path parent, String name) {
    Path path = parent.resolve(name);
    for (int copy = 2; Files.exists(path); copy++) {
      path = parent.resolve(name + "-" + copy);
    }
    return path;
  }

  private static String subject(Plan plan) {
    if (plan.request().subjects().all()) {
      return "all";
    }
    List<String> names = plan.cases().stream().map(Case::subject).distinct().toList();
    return ProfileFiles.fileName(
        names.size() == 1
                || (names.size() <= MOST_NAMES
                    && String.join("_", names).length() <= MOST_NAME_LENGTH)
            ? String.join("_", names)
            : names.get(0) + "_and_" + (names.size() - 1) + "_more");
  }
}

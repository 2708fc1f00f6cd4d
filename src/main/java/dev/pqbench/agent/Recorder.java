package dev.pqbench.agent;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.instrument.Instrumentation;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Starts the weaver, and keeps this JVM's inventory file up to date. */
public final class Recorder {
  private static final int FORMAT = 1;
  private static final int MOST_FILES = 10_000;
  private static final int MOST_NAME_LENGTH = 200;
  private static final Set<String> UNSEEN = ConcurrentHashMap.newKeySet();

  /** The JDK runs ten slots in order as it ends. It uses 0 to 2, with the service's hooks in 1. */
  private static final int SHUTDOWN_SLOT = 8;

  private static boolean started;

  private final Path file;
  private final long startMillis = System.currentTimeMillis();
  private final long startNanos = System.nanoTime();
  private long savedNanos = startNanos;
  private boolean ended;
  private boolean warned;

  private Recorder(Path file) {
    this.file = file;
  }

  /** {@code weaver} is the folder in the agent's jar that holds the weaver and ASM. */
  public static void start(String file, URL weaver, Instrumentation jvm)
      throws IOException, ReflectiveOperationException {
    if (started) {
      System.err.println("pqbench: the agent is given twice, so " + file + " is not written.");
      return;
    }
    started = true;
    Recorder recorder = new Recorder(claim(Path.of(file).toAbsolutePath()));
    // The loader stays open for as long as classes are loaded.
    Class.forName(
            "dev.pqbench.agent.weaver.Weaver", true, new URLClassLoader(new URL[] {weaver}, null))
        .getMethod("install", Instrumentation.class)
        .invoke(null, jvm);
    System.err.println("pqbench: counting this JVM's cryptography in " + recorder.file);
    recorder.save(false);
    Thread keeper = new Thread(recorder::keep, "pqbench-inventory");
    keeper.setDaemon(true);
    keeper.start();
    runLast(() -> recorder.save(true), jvm);
  }

  /** An ordinary shutdown hook runs beside the service's own, and would miss their calls. */
  private static void runLast(Runnable task, Instrumentation jvm) {
    try {
      jvm.redefineModule(
          Object.class.getModule(),
          Set.of(),
          Map.of("jdk.internal.access", Set.of(Recorder.class.getModule())),
          Map.of(),
          Set.of(),
          Map.of());
      Object access =
          Class.forName("jdk.internal.access.SharedSecrets")
              .getMethod("getJavaLangAccess")
              .invoke(null);
      Class.forName("jdk.internal.access.JavaLangAccess")
          .getMethod("registerShutdownHook", int.class, boolean.class, Runnable.class)
          .invoke(access, SHUTDOWN_SLOT, false, task);
    } catch (ReflectiveOperationException | IllegalArgumentException takenOrGone) {
      Runtime.getRuntime().addShutdownHook(new Thread(task, "pqbench-inventory-end"));
    }
  }

  /** Notes something whose cryptography cannot be counted. */
  public static void cannotSee(String what) {
    UNSEEN.add(what);
  }

  /**
   * A restart or a second JVM takes the next name, such as app-2.inventory, so nothing is
   * overwritten.
   */
  private static Path claim(Path wanted) throws IOException {
    Files.createDirectories(
        requireNonNull(wanted.getParent()).toFile().getCanonicalFile().toPath());
    String name = String.valueOf(wanted.getFileName());
    for (int number = 1; ; number++) {
      try {
        return Files.createFile(
            number == 1
                ? wanted
                : wanted.resolveSibling(name.replaceFirst("(\\.[^.]*)?$", "-" + number + "$1")));
      } catch (FileAlreadyExistsException taken) {
        if (number == MOST_FILES) {
          throw taken;
        }
      }
    }
  }

  private void keep() {
    while (true) {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
      // A container may interrupt every thread that it finds.
      Thread.interrupted();
      save(false);
    }
  }

  private synchronized void save(boolean last) {
    if (ended) {
      return;
    }
    ended = last;
    try {
      long now = System.nanoTime();
      double seconds = (now - savedNanos) / 1e9;
      savedNanos = now;
      List<Object> uses = new ArrayList<>();
      Tally.all()
          .forEach(
              (use, tally) -> uses.add(Map.of("use", use, "counts", tally.closeInterval(seconds))));
      Map<String, Object> whole = new LinkedHashMap<>();
      whole.put("pqbenchInventory", FORMAT);
      whole.put("java", Runtime.version().feature());
      whole.put("javaHome", System.getProperty("java.home", ""));
      whole.put("startMillis", startMillis);
      whole.put("millis", TimeUnit.NANOSECONDS.toMillis(now - startNanos));
      whole.put("ended", last);
      whole.put("missed", Tally.MISSED.sum());
      whole.put("unseen", UNSEEN.stream().sorted().toList());
      whole.put("uses", uses);
      Path draft = file.resolveSibling("." + file.getFileName() + ".tmp");
      Files.writeString(draft, json(whole) + "\n");
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (Throwable problem) {
      if (!warned) {
        System.err.println("pqbench: cannot write " + file + ", and will keep trying: " + problem);
      }
      warned = true;
    }
  }

  /** A library for this would have to lie on the service's boot class path. */
  private static String json(Object value) throws ReflectiveOperationException {
    if (value instanceof Record record) {
      Map<String, Object> fields = new LinkedHashMap<>();
      for (RecordComponent field : record.getClass().getRecordComponents()) {
        fields.put(field.getName(), field.getAccessor().invoke(record));
      }
      return json(fields);
    }
    if (value instanceof Map<?, ?> map) {
      StringJoiner object = new StringJoiner(", ", "{", "}");
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        object.add(json(entry.getKey()) + ": " + json(entry.getValue()));
      }
      return object.toString();
    }
    if (value instanceof List<?> list) {
      StringJoiner array = new StringJoiner(", ", "[", "]");
      for (Object item : list) {
        array.add((item instanceof Map ? "\n  " : "") + json(item));
      }
      return array.toString();
    }
    if (value instanceof String text) {
      StringBuilder quoted = new StringBuilder("\"");
      text.chars()
          .limit(MOST_NAME_LENGTH)
          .forEach(
              c ->
                  quoted.append(
                      c < ' ' || c > '~' || c == '"' || c == '\\'
                          ? "\\u%04x".formatted(c)
                          : Character.toString(c)));
      return quoted + "\"";
    }
    return value.toString();
  }
}

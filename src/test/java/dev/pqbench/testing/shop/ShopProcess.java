package dev.pqbench.testing.shop;

import static java.util.stream.Collectors.joining;

import dev.pqbench.engine.process.JvmSpec;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A service that pqbench has started with its agent, and that listens on loopback until it is
 * closed.
 */
public final class ShopProcess implements AutoCloseable {
  private final Process pqbench;
  private final BufferedReader out;
  private final int port;

  /** {@code arguments} are those of {@code pqbench inventory}, in {@code folder}. */
  public ShopProcess(Path folder, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(java("dev.pqbench.Main", "inventory"));
    for (Object argument : arguments) {
      (argument instanceof List<?> several ? several : List.of(argument))
          .forEach(word -> command.add(word.toString()));
    }
    pqbench =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
    out = pqbench.inputReader();
    port =
        out.lines()
            .filter(line -> line.startsWith("port "))
            .mapToInt(line -> Integer.parseInt(line.substring(5)))
            .findFirst()
            .orElseThrow(() -> new IOException("it did not start; see " + folder.resolve("err")));
  }

  /** The command that runs a class of the tests, with Conscrypt at hand too. */
  public static List<String> java(String mainClass, Object... arguments) {
    String providers = Path.of("target/providers").toAbsolutePath() + File.separator + "*";
    return Stream.concat(
            Stream.of(
                JvmSpec.executable(""),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + providers,
                mainClass),
            Stream.of(arguments))
        .map(String::valueOf)
        .toList();
  }

  public int port() {
    return port;
  }

  /** Signals pqbench alone, and gives what it then prints. */
  public String stop() {
    pqbench.toHandle().destroy();
    return out.lines().collect(joining("\n"));
  }

  @Override
  public void close() {
    pqbench.descendants().forEach(ProcessHandle::destroyForcibly);
    pqbench.destroyForcibly();
  }
}

package dev.pqbench.testing;

import dev.pqbench.engine.process.JvmSpec;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/** Runs pqbench as a process of its own, with a real locale, working folder and standard output. */
public final class Shell {
  /** The command that starts pqbench, in a script of {@link #run} or one that it starts. */
  public static final String PQBENCH =
      "\"$TEST_JAVA\" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \"-Djava.io.tmpdir=$TMPDIR\" dev.pqbench.Main";

  private Shell() {}

  /** Runs a script with {@code sh}, in that folder. It must write little to standard error. */
  public static Invocation run(Path folder, String script)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.put("TEST_JAVA", JvmSpec.executable("").toString());
    environment.put("CLASSPATH", System.getProperty("java.class.path"));
    environment.put("LC_ALL", "C");
    environment.put("TMPDIR", System.getProperty("java.io.tmpdir"));
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Invocation(process.waitFor(), out, err);
  }
}

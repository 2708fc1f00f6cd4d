package dev.pqbench.agent;

import java.lang.instrument.Instrumentation;
import java.net.JarURLConnection;
import java.net.URL;
import org.jspecify.annotations.Nullable;

/**
 * The entry of {@code -javaagent:pqbench-agent.jar=FILE}. The build compiles this class for Java 8,
 * so that a JVM that is too old for the rest starts all the same.
 */
public final class Agent {
  private Agent() {}

  public static void premain(@Nullable String file, Instrumentation jvm) {
    try {
      URL weaver = ClassLoader.getSystemResource("pqbench-weaver/");
      if (Agent.class.getClassLoader() != null) {
        // The manifest puts the jar on the boot class path only under its own name.
        jvm.appendToBootstrapClassLoaderSearch(
            ((JarURLConnection) weaver.openConnection()).getJarFile());
      }
      Class.forName("dev.pqbench.agent.Recorder", true, null)
          .getMethod("start", String.class, URL.class, Instrumentation.class)
          .invoke(null, file == null || file.isEmpty() ? "pqbench.inventory" : file, weaver, jvm);
    } catch (UnsupportedClassVersionError tooOld) {
      System.err.println(
          "pqbench: this JVM's cryptography is not counted: the agent needs Java 17 or newer.");
    } catch (Throwable problem) {
      System.err.println(
          "pqbench: this JVM's cryptography is not counted: "
              + (problem.getCause() == null ? problem : problem.getCause()));
    }
  }
}

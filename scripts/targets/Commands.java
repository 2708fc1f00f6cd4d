package dev.pqbench.run;

import dev.pqbench.engine.process.JvmSpec;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs Java programs as a user would, with their output in a log file. */
record Commands(Path log) {
  static final String JAR = "target/pqbench.jar";

  /** A line, and the time from the program's start at which it came. */
  record Printed(String line, double seconds) {}

  /** All that a program printed, and how long it ran. */
  record Timeline(List<Printed> lines, double seconds) {
    /** The first line with these words, or else the program's end. */
    Printed first(String words) {
      return lines.stream()
          .filter(one -> one.line().contains(words))
          .findFirst()
          .orElse(new Printed("", seconds));
    }
  }

  void pqbench(String jar, String options, Path out) throws IOException, InterruptedException {
    java("-jar " + jar + " run " + options + " --out " + out);
  }

  void java(String arguments) throws IOException, InterruptedException {
    timed(arguments);
  }

  /** Returns the lines that it printed, each with its time. */
  Timeline timed(String arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(JvmSpec.executable("").toString()));
    command.addAll(List.of(arguments.split(" ")));
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    List<Printed> lines = new ArrayList<>();
    try (PrintStream copy = new PrintStream(log.toFile(), StandardCharsets.UTF_8)) {
      process
          .inputReader()
          .lines()
          .forEach(
              line -> {
                lines.add(new Printed(line, (System.nanoTime() - start) / 1e9));
                copy.println(line);
              });
    }
    if (process.waitFor() != 0) {
      throw new IllegalStateException(arguments + " failed: see " + log);
    }
    return new Timeline(lines, (System.nanoTime() - start) / 1e9);
  }
}

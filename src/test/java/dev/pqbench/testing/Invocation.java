package dev.pqbench.testing;

import dev.pqbench.cli.Cli;
import dev.pqbench.run.RoundRunner;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One command of the command line, run in this JVM. */
public record Invocation(int status, String out, String err) {
  public static Invocation of(Object... args) {
    return with(RoundRunner.FORKS, args);
  }

  /** The same, with rounds that something else times. */
  public static Invocation with(RoundRunner rounds, Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int status = Cli.run(new PrintWriter(out), new PrintWriter(err), files -> false, rounds, words);
    return new Invocation(status, out.toString(), err.toString());
  }
}

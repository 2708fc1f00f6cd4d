package dev.pqbench.testing;

import dev.pqbench.cli.Cli;
import dev.pqbench.run.RoundRunner;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One command of the command line, run in this JVM. */
public record Invocation(int status, String out, String err) {
  public static Invocation of(Object... args) {
    return with(RoundRunner.FORKS, args);
  }

  /** The same, with rounds that something else times. */
  public static Invocation with(RoundRunner rounds, Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    List<String> words = new ArrayList<>(Stream.of(args).map(String::valueOf).toList());
    // Its checkers time nothing, and end before the optimising compiler would pay off.
    if (words.size() > 1 && List.of("verify", "list", "export").contains(words.get(0))) {
      words.add(1, Plans.C1_ONLY);
    }
    int status =
        Cli.run(
            new PrintWriter(out),
            new PrintWriter(err),
            files -> false,
            rounds,
            words.toArray(String[]::new));
    return new Invocation(status, out.toString(), err.toString());
  }
}

package dev.pqbench;

import dev.pqbench.cli.Cli;
import dev.pqbench.cli.StandardOutput;
import dev.pqbench.cli.WindowsConsole;
import dev.pqbench.run.RoundRunner;
import dev.pqbench.ui.Gui;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Starts pqbench: the window without arguments, and the command line with them. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    StandardOutput stdout = new StandardOutput();
    PrintWriter out = new PrintWriter(stdout, false, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    if (args.length > 0 && !args[0].equals("gui")) {
      // Charts need no display, and one that is set but dead would cost them.
      System.setProperty("java.awt.headless", "true");
    }
    if (args.length > 0) {
      WindowsConsole.useUtf8();
      System.exit(stdout.exitStatus(Cli.run(out, err, Gui::show, RoundRunner.FORKS, args), err));
    }
    // Straight to the window: setting up the commands would keep it waiting.
    System.exit(Gui.show(List.of()) ? 0 : stdout.exitStatus(Cli.run(out, err, "gui"), err));
  }
}

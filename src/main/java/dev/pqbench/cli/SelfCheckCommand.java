package dev.pqbench.cli;

import dev.pqbench.app.SelfCheck;
import dev.pqbench.plan.Effort;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code pqbench selfcheck}. */
@Command(
    name = "selfcheck",
    description =
        "Measures known answers, and says how small a difference this machine can resolve.")
final class SelfCheckCommand extends Subcommand {

  @Option(
      names = "--effort",
      paramLabel = "LEVEL",
      description = "The effort to judge: standard (the default) or thorough.")
  private Effort effort = Effort.STANDARD;

  @Option(names = "--forks", paramLabel = "N", description = "Rounds, in place of the effort's.")
  private @Nullable Integer forks;

  @Override
  public Integer call() {
    SelfCheck check = new SelfCheck(effort, forks);
    SelfCheck.Outcome outcome;
    try (InterruptHook unused = new InterruptHook(check::stop);
        ProgressView progress = new ProgressView(check.plan(), /* folder= */ null, err())) {
      outcome = check.run(progress);
    }
    outcome.sentences().forEach(out()::println);
    return outcome.ran() ? Cli.DONE : Cli.FAILED;
  }
}

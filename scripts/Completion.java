import dev.pqbench.cli.Cli;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Writes the distribution's completion script for bash and zsh. The build runs it. */
final class Completion {
  private Completion() {}

  public static void main(String[] args) throws IOException {
    CommandSpec root = CommandSpec.create().name("pqbench").mixinStandardHelpOptions(true);
    for (Class<?> type : Cli.class.getAnnotation(CommandLine.Command.class).subcommands()) {
      CommandSpec command = CommandSpec.forAnnotatedObject(type);
      root.addSubcommand(command.name(), command.helpCommand() ? command : withNames(command));
    }
    Path file = Path.of(args[0]);
    Files.createDirectories(file.getParent());
    String script = AutoComplete.bash("pqbench", new CommandLine(root));
    Files.writeString(file, script.replace("\r\n", "\n"));
  }

  /** A copy that offers the names that the manual uses; picocli would offer DECODE_PUBLIC. */
  private static CommandSpec withNames(CommandSpec command) {
    CommandSpec copy = CommandSpec.create().mixinStandardHelpOptions(true);
    for (OptionSpec option : command.options()) {
      copy.add(OptionSpec.builder(option).completionCandidates(names(option)).build());
    }
    for (PositionalParamSpec one : command.positionalParameters()) {
      copy.add(PositionalParamSpec.builder(one).completionCandidates(names(one)).build());
    }
    return copy;
  }

  private static Iterable<String> names(ArgSpec argument) {
    Object[] constants = argument.auxiliaryTypes()[0].getEnumConstants();
    if (constants != null) {
      return Arrays.stream(constants).map(constant -> Names.id((Enum<?>) constant)).toList();
    }
    if (argument.paramLabel().equals("ALG")) {
      return algorithms();
    }
    return argument.completionCandidates();
  }

  private static List<String> algorithms() {
    return Stream.concat(
            Catalog.families().stream().map(Family::name),
            Catalog.algorithms().stream().map(Algorithm::name))
        .distinct()
        .toList();
  }
}

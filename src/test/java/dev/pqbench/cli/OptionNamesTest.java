package dev.pqbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Option;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

/** Messages name options and commands by their types, so that the window can word them. */
class OptionNamesTest {
  private static final Path SOURCE = Path.of("src/main/java/dev/pqbench");

  /** Comments and characters are matched too, so that a quotation mark in one opens no string. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)/\\*.*?\\*/|//[^\\n]*+|'\\\\?+.'|\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"");

  private final List<CommandLine> commands =
      Stream.of(Cli.class.getAnnotation(CommandLine.Command.class).subcommands())
          .map(CommandLine::new)
          .toList();

  private final List<String> options =
      commands.stream()
          .flatMap(command -> command.getCommandSpec().options().stream())
          .map(OptionSpec::longestName)
          .distinct()
          .toList();

  @Test
  void everyOptionOfAMessageIsOneOfTheCommandLine() {
    assertThat(options).containsAll(Stream.of(Option.values()).map(Option::toString).toList());
  }

  @Test
  void onlyTheCommandLineSpellsOptionsAndCommands() throws IOException {
    Pattern spelled =
        Pattern.compile("(%s)(?![\\w-])|`pqbench ".formatted(String.join("|", options)));
    List<String> found = new ArrayList<>();
    List<String> ofTheCommandLine = new ArrayList<>();
    try (Stream<Path> files = Files.walk(SOURCE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        boolean may =
            file.startsWith(SOURCE.resolve("cli"))
                || file.startsWith(SOURCE.resolve("app/options"));
        TOKEN
            .matcher(Files.readString(file))
            .results()
            .map(MatchResult::group)
            .filter(token -> token.startsWith("\"") && spelled.matcher(token).find())
            .forEach(
                literal ->
                    (may ? ofTheCommandLine : found).add(file.getFileName() + ": " + literal));
      }
    }

    assertThat(ofTheCommandLine).contains("RunCommand.java: \"--resume\"");
    assertThat(found).isEmpty();
  }
}

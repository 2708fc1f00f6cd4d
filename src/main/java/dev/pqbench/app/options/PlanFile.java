package dev.pqbench.app.options;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.SmallFile;
import dev.pqbench.plan.Preset;
import dev.pqbench.plan.Request;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The arguments of {@code run}, kept in a file: words, quotes and {@code #} comments.
 *
 * @param source what messages call it
 */
public record PlanFile(String source, List<String> words) {

  private static final String ALGORITHMS = "ALG";

  /** In quotes, and with single backslashes, which would otherwise start escapes such as \\n. */
  private static final Pattern WINDOWS_PATH =
      Pattern.compile("\"[\\w=@-]*+:(?:\\\\[^\\\\\"\\n]++)++\"");

  /** A comment, a word with its quoted parts, or a quotation mark that is never closed. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "#.*|(?<word>(?:[^\\x00- \"']++|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+')++)|(?<open>[\"'])",
          Pattern.DOTALL);

  private static final Set<String> NOT_IN_A_PLAN =
      Set.of("--plan", "--preset", "--resume", "--help", "--version");

  /** An option on the command line replaces the same option in the plan, and also these. */
  private static final Map<String, Set<String>> REPLACES =
      Map.of(
          ALGORITHMS,
          Set.of("--all"),
          "--all",
          Set.of(ALGORITHMS),
          "--payload",
          Set.of("--payload-file"),
          "--payload-file",
          Set.of("--payload"),
          "--out",
          Set.of("--out-under"),
          "--out-under",
          Set.of("--out"),
          "--effort",
          Set.of("--forks", "--precision", "--warmup", "--measure", "--calls"),
          "--measure",
          Set.of("--calls"),
          "--calls",
          Set.of("--measure"));

  public static PlanFile of(Preset preset) {
    return parse("the preset " + preset.id(), preset.text());
  }

  public static PlanFile read(Path file) {
    return parse(file.toString(), text(file));
  }

  public static String text(Path file) {
    return SmallFile.text(
        file, "plan file", Message.of("%s has some to start from", Command.of("presets")));
  }

  public static PlanFile parse(String source, String text) {
    List<String> words = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      for (Matcher token = TOKEN.matcher(plain(line)); token.find(); ) {
        if (token.group("open") != null) {
          throw new BadInputException(
              "%s:%s: a quotation mark is never closed. Close it, or write an apostrophe within double quotes",
              source, number);
        }
        if (token.group("word") != null) {
          add(unquoted(token.group()), words);
        }
      }
    }
    int command = words.indexOf("run");
    boolean pasted = command == 0 || (command == 1 && words.get(0).endsWith("pqbench"));
    if (words.isEmpty()) {
      throw new BadInputException(
          Message.of("%s is empty.", source)
              .then("%s prints a plan to start from", Command.of("presets", "migration")));
    }
    return new PlanFile(source, List.copyOf(words.subList(pasted ? command + 1 : 0, words.size())));
  }

  /** Undoes what pasting brings: a script's line ends, a shell's apostrophes, Windows's paths. */
  private static String plain(String line) {
    return WINDOWS_PATH
        .matcher(
            line.replace("\uFEFF", "")
                .replace('\u00a0', ' ')
                .replaceFirst("[ \\t]\\\\[ \\t]*$", "")
                .replace("'\\''", "\\'"))
        .replaceAll(path -> Matcher.quoteReplacement(path.group().replace("\\", "\\\\")));
  }

  /** A word without its quotation marks, and with the escapes between them resolved. */
  private static String unquoted(String word) {
    StreamTokenizer parts = new StreamTokenizer(new StringReader(word));
    parts.resetSyntax();
    parts.wordChars(' ' + 1, 255);
    parts.quoteChar('"');
    parts.quoteChar('\'');
    StringBuilder joined = new StringBuilder();
    try {
      while (parts.nextToken() != StreamTokenizer.TT_EOF) {
        joined.append(parts.sval);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return joined.toString();
  }

  /** An option's list goes on after a comma and a space. */
  private static void add(String word, List<String> words) {
    int last = words.size() - 1;
    if (last > 0
        && words.get(last).endsWith(",")
        && words.get(last - 1).startsWith("--")
        && !word.startsWith("--")) {
      words.set(last, words.get(last) + word);
    } else {
      words.add(word);
    }
  }

  /** The run that the plan asks for, with these arguments typed beside it. */
  public Request request(List<String> overrides) {
    RequestOptions options = new RequestOptions();
    CommandLine typed = Converters.register(new CommandLine(options));
    typed.parseArgs(overrides.toArray(String[]::new));
    complete(typed.getCommandSpec(), new RequestOptions());
    return options.request();
  }

  /**
   * Takes from the plan each option that the parsed command line does not set.
   *
   * @param blank a new command of the same class
   */
  public void complete(CommandSpec typed, Object blank) {
    Set<String> settled = new HashSet<>();
    for (ArgSpec given : typed.commandLine().getParseResult().matchedArgs()) {
      settled.add(name(given));
      settled.addAll(REPLACES.getOrDefault(name(given), Set.of()));
    }
    for (ArgSpec planned : parseInto(blank)) {
      if (!settled.contains(name(planned))) {
        ArgSpec own =
            planned.isOption()
                ? typed.findOption(name(planned))
                : typed.positionalParameters().get(0);
        own.setValue(planned.getValue());
      }
    }
  }

  private List<ArgSpec> parseInto(Object command) {
    words.stream()
        .map(word -> word.split("=", 2)[0])
        .filter(NOT_IN_A_PLAN::contains)
        .findFirst()
        .ifPresent(
            option -> {
              throw new BadInputException(
                  source + ": " + option + " belongs on the command line, not in a plan");
            });
    try {
      return Converters.register(new CommandLine(command))
          .parseArgs(words.toArray(String[]::new))
          .matchedArgs();
    } catch (CommandLine.ParameterException mistake) {
      throw new BadInputException(
          Message.of("%s: %s", source, Converters.describe(mistake))
              .closed()
              .then("%s lists the options.", Command.of("run", Option.HELP)),
          mistake);
    }
  }

  private static String name(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : ALGORITHMS;
  }
}

package dev.pqbench.plan;

import dev.pqbench.common.Command;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import dev.pqbench.common.Units;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command line that asks for the same run, with the secrets of its JVM flags masked. */
public final class RepeatCommand {
  private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

  private static final Pattern PLAIN_IN_CMD = Pattern.compile("[\\w@+=:,./\\\\-]+|[\\d.]+%");

  private final List<Object> words = new ArrayList<>();

  private RepeatCommand() {}

  /** Quoted for this system's shell, so that labels and paths stay text. */
  public static String text(Request request) {
    return text(request, File.separatorChar == '\\');
  }

  static String text(Request request, boolean windows) {
    return command(words(request, request.seed()), windows).line();
  }

  /** For a new run, which needs no particular order of turns. */
  public static Command suggestion(Request request) {
    return command(words(request, null), File.separatorChar == '\\');
  }

  private static Command command(List<Object> words, boolean windows) {
    UnaryOperator<String> quote = windows ? RepeatCommand::quotedForCmd : RepeatCommand::quoted;
    return Command.of(
        "run",
        words.stream()
            .map(word -> word instanceof String text ? quote.apply(text) : word)
            .toArray());
  }

  private static List<Object> words(Request request, @Nullable Long seed) {
    RepeatCommand command = new RepeatCommand();
    command.subjects(request.subjects());
    command.platforms(request.platforms());
    command.protocol(request.protocol());
    command.list(Option.PROFILER, request.profilers().stream().map(Profiler::id).toList());
    command.flag(Option.ARTIFACTS, request.artifacts());
    command.value(Option.LABEL, request.label());
    command.value(Option.MACHINE, request.machine());
    command.value(Option.SEED, seed);
    command.value(Option.SHARD, request.shard());
    return List.copyOf(command.words);
  }

  private void subjects(Request.Subjects subjects) {
    words.addAll(subjects.names());
    flag(Option.ALL, subjects.all());
    flag(Option.EVERY_SET, subjects.everySet());
    list(Option.OP, subjects.operations());
    list(Option.PAYLOAD, subjects.payloads());
    subjects.payloadFiles().forEach(path -> value(Option.PAYLOAD_FILE, path));
    subjects.params().forEach(param -> value(Option.PARAM, param));
    value(Option.KEYS, subjects.keys() == KeyUse.REUSED ? null : subjects.keys().id());
  }

  private void platforms(Request.Platforms platforms) {
    platforms.jmhJars().forEach(jar -> value(Option.JMH, jar));
    ProviderArguments providers = ProviderArguments.of(platforms.providers());
    list(Option.PROVIDER, providers.names());
    providers.jars().forEach(jar -> value(Option.PROVIDER_JAR, jar));
    value(Option.PROVIDER_CLASS, providers.className());
    platforms.jvms().forEach(home -> value(Option.JVM, home));
    Secrets.mask(platforms.jvmArgs()).forEach(argument -> value(Option.JVM_ARG, argument));
    platforms.variants().forEach(variant -> value(Option.VARIANT, variant));
  }

  private void protocol(Request.Protocol protocol) {
    value(Option.EFFORT, protocol.effort().id());
    value(Option.MODE, protocol.mode() == TimingMode.AVERAGE ? null : protocol.mode().id());
    list(Option.THREADS, protocol.threads());
    value(Option.FORKS, protocol.forks());
    value(Option.PRECISION, protocol.precision());
    protocol.gates().forEach(gate -> value(gate.option(), Units.exactPercent(gate.share())));
    value(Option.MAX_TIME, protocol.maxTime());
    value(Option.WARMUP, protocol.warmup());
    value(Option.MEASURE, protocol.measure());
    value(Option.CALLS, protocol.calls());
    value(Option.TIMEOUT, protocol.timeout());
    flag(Option.NO_INTERLEAVE, !protocol.interleave());
  }

  private void flag(Option option, boolean given) {
    if (given) {
      words.add(option);
    }
  }

  private void list(Option option, List<?> values) {
    if (!values.isEmpty()) {
      value(option, values.stream().map(String::valueOf).collect(Collectors.joining(",")));
    }
  }

  private void value(Option option, @Nullable Object value) {
    if (value != null) {
      String text = value.toString();
      words.addAll(text.startsWith("-") ? List.of(option + "=" + text) : List.of(option, text));
    }
  }

  private static String quoted(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /**
   * cmd.exe expands %NAME% even inside quotes, so each % stands outside them, behind a caret.
   * Backslashes before a quote would escape it, unless they are doubled.
   */
  private static String quotedForCmd(String word) {
    if (PLAIN_IN_CMD.matcher(word).matches()) {
      return word;
    }
    return Stream.of(word.split("%", -1))
        .map(
            part ->
                part.isEmpty() && !word.isEmpty()
                    ? ""
                    : '"' + part.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"')
        .collect(Collectors.joining("^%"));
  }
}

package dev.pqbench.plan;

import dev.pqbench.common.Secrets;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The command line that asks for the same run, with the secrets of its JVM flags masked. */
public final class RepeatCommand {
  private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./-]+");

  private static final Pattern PLAIN_IN_CMD = Pattern.compile("[\\w@+=:,./\\\\-]+|[\\d.]+%");

  private final List<String> words = new ArrayList<>(List.of("run"));

  private RepeatCommand() {}

  /** Quoted for this system's shell, so that labels and paths stay text. */
  public static String text(Request request) {
    return text(request, File.separatorChar == '\\');
  }

  static String text(Request request, boolean windows) {
    return "pqbench "
        + arguments(request).stream()
            .map(word -> windows ? quotedForCmd(word) : quoted(word))
            .collect(Collectors.joining(" "));
  }

  public static List<String> arguments(Request request) {
    RepeatCommand command = new RepeatCommand();
    command.subjects(request.subjects());
    command.platforms(request.platforms());
    command.protocol(request.protocol());
    command.list("--profiler", request.profilers().stream().map(Profiler::id).toList());
    command.flag("--artifacts", request.artifacts());
    command.value("--label", request.label());
    command.value("--machine", request.machine());
    command.value("--seed", request.seed());
    command.value("--shard", request.shard());
    return List.copyOf(command.words);
  }

  private void subjects(Request.Subjects subjects) {
    words.addAll(subjects.names());
    flag("--all", subjects.all());
    flag("--every-set", subjects.everySet());
    list("--op", subjects.operations());
    list("--payload", subjects.payloads());
    subjects.payloadFiles().forEach(path -> value("--payload-file", path));
    subjects.params().forEach(param -> value("--param", param));
    value("--keys", subjects.keys() == KeyUse.REUSED ? null : subjects.keys().id());
  }

  private void platforms(Request.Platforms platforms) {
    platforms.jmhJars().forEach(jar -> value("--jmh", jar));
    ProviderArguments providers = ProviderArguments.of(platforms.providers());
    list("--provider", providers.names());
    providers.jars().forEach(jar -> value("--provider-jar", jar));
    value("--provider-class", providers.className());
    platforms.jvms().forEach(home -> value("--jvm", home));
    Secrets.mask(platforms.jvmArgs()).forEach(argument -> value("--jvm-arg", argument));
  }

  private void protocol(Request.Protocol protocol) {
    value("--effort", protocol.effort().id());
    value("--mode", protocol.mode() == TimingMode.AVERAGE ? null : protocol.mode().id());
    list("--threads", protocol.threads());
    value("--forks", protocol.forks());
    value("--precision", protocol.precision());
    value("--max-time", protocol.maxTime());
    value("--warmup", protocol.warmup());
    value("--measure", protocol.measure());
    value("--calls", protocol.calls());
    value("--timeout", protocol.timeout());
    flag("--no-interleave", !protocol.interleave());
  }

  private void flag(String option, boolean given) {
    if (given) {
      words.add(option);
    }
  }

  private void list(String option, List<?> values) {
    if (!values.isEmpty()) {
      value(option, values.stream().map(String::valueOf).collect(Collectors.joining(",")));
    }
  }

  private void value(String option, @Nullable Object value) {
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

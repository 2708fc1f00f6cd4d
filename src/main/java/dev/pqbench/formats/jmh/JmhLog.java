package dev.pqbench.formats.jmh;

import dev.pqbench.common.Message;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ToolLog;
import dev.pqbench.results.JvmSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the log of one JMH run says and its table leaves out: each benchmark's threads and JVM. */
final class JmhLog {
  private static final Pattern REMARK =
      Pattern.compile(
          "# (JMH (version|\\d)|VM (version|invoker|options):|Threads: \\d|Benchmark: \\S+$).*");
  private static final Pattern THREADS = Pattern.compile("# Threads: ([1-9]\\d{0,5}) .*");
  private static final Pattern VM =
      Pattern.compile("# VM version: JDK ([^,]+)(?:, (?!VM )([^,]+))?.*");
  private static final String OPTIONS = "# VM options:";
  private static final String BENCHMARK = "# Benchmark: ";

  /** The threads are 0, and the JVM empty, where the log does not give them. */
  record Settings(int threads, String jvm, @Nullable JvmSettings jvmSettings) {
    static final Settings NONE = new Settings(0, "", null);
  }

  private record LoggedBenchmark(String name, Settings settings) {}

  private final Map<String, List<LoggedBenchmark>> byShortName = new LinkedHashMap<>();
  private final Set<String> inTable = new HashSet<>();
  private Settings current = Settings.NONE;

  static boolean isRemark(String line) {
    return REMARK.matcher(line).matches();
  }

  void add(String line) {
    Matcher count = THREADS.matcher(line);
    Matcher vm = VM.matcher(line);
    if (count.matches()) {
      current =
          new Settings(Integer.parseInt(count.group(1)), current.jvm(), current.jvmSettings());
    } else if (vm.matches()) {
      String jvm = (Objects.toString(vm.group(2), "") + " " + vm.group(1)).strip();
      current = new Settings(current.threads(), jvm, current.jvmSettings());
    } else if (line.startsWith(OPTIONS)) {
      List<String> flags =
          ToolLog.words(line.substring(OPTIONS.length()).replace("<none>", "").strip());
      JvmSettings settings = JvmSettings.chosenBy(flags);
      current = new Settings(current.threads(), current.jvm(), settings);
    } else if (line.startsWith(BENCHMARK)) {
      String name = line.substring(BENCHMARK.length());
      List<LoggedBenchmark> alike =
          byShortName.computeIfAbsent(JmhCase.shortName(name), first -> new ArrayList<>());
      alike.removeIf(earlier -> earlier.name().equals(name));
      alike.add(new LoggedBenchmark(name, current));
    }
  }

  /** The settings of a benchmark that the table names. */
  Settings settings(String name) {
    String shortName = JmhCase.shortName(name);
    inTable.add(shortName);
    return byShortName.getOrDefault(shortName, List.of()).stream()
        .filter(benchmark -> isShortFor(name, benchmark.name()))
        .map(LoggedBenchmark::settings)
        .findFirst()
        .orElse(
            byShortName.isEmpty()
                ? new Settings(0, current.jvm(), current.jvmSettings())
                : Settings.NONE);
  }

  void finish(RowCollector found) {
    byShortName.keySet().stream()
        .filter(name -> !inTable.contains(name))
        .findFirst()
        .ifPresent(
            name ->
                found.lacks(
                    Message.text(
                        "left out benchmarks that are in a JMH log but not in its table (they failed, or the run did not finish), such as "
                            + FileText.quote(name))));
  }

  /** A table drops the packages that all rows share, or cuts them to their first letters. */
  private static boolean isShortFor(String printed, String full) {
    String[] parts = printed.split("\\.", -1);
    String[] fullParts = full.split("\\.", -1);
    int dropped = fullParts.length - parts.length;
    for (int i = 0; i < parts.length; i++) {
      if (dropped < 0 || !fullParts[dropped + i].startsWith(parts[i])) {
        return false;
      }
    }
    return true;
  }
}

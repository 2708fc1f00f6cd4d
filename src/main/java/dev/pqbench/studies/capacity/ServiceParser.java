package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import dev.pqbench.common.Units;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.studies.advice.MigrationTimeline;
import dev.pqbench.studies.advice.NetworkModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a service file: settings as {@code key = value}, and a {@code [heading]} for each job. */
public final class ServiceParser {
  public static final int MOST_JOBS = 20;
  private static final int MOST_LINE_LENGTH = 2000;

  /** A service that names no other runs on the JDK's, and tries candidates on these. */
  public static final List<String> USUAL_PROVIDERS = List.of("jdk", "bc", "conscrypt");

  private static final List<String> SERVICE_KEYS =
      List.of(
          "service",
          "providers",
          "jvm",
          "jvm-args",
          "headroom",
          "policy",
          "quantum-year",
          "network",
          "to-do");
  private static final List<String> ALL_KEYS =
      Stream.concat(SERVICE_KEYS.stream(), JobParser.KEYS.stream()).distinct().toList();
  private static final Set<String> LISTS = Set.of("providers", "candidates");
  private static final Pattern HEADING = Pattern.compile("\\[(.*)]");
  private static final Pattern SETTING =
      Pattern.compile("\"?([\\p{Alpha}][\\p{Alpha} _-]*?)\"?\\s*[=:\\t]\\s*(.*)");

  /** Word processors curl the marks. */
  private static final String QUOTED = "(?:\"[^\"]*\"|'[^']*'|“[^”]*”|‘[^’]*’)";

  /** A comment, or what may hold a # without starting one: a heading, or a quoted value. */
  private static final Pattern COMMENT =
      Pattern.compile(
          "(?:^|\\s)#.*|^\\s*;.*|(?<kept>^\\s*\\[[^]]*]|(?<=^|[=:,;\\[\\t])\\s*" + QUOTED + ")");

  private static final Pattern OPEN_QUOTE = Pattern.compile("\\s*[\"“][^\"”]*");
  private static final Pattern ITEM = Pattern.compile("\\s*" + QUOTED + "\\s*(?=[,;]|$)|[^,;]+");

  private static final Pattern FLAG = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+");

  private ServiceParser() {}

  /**
   * Reads the whole text.
   *
   * @param source what errors call the text; empty for one that has no name
   * @param chains reads the file that a job's {@code certificates} names
   */
  public static Service parse(
      String source, String text, Function<String, CertificateChain> chains) {
    List<ServiceSection> sections = sections(source, text);
    ServiceSection top = sections.get(0);
    if (sections.size() == 1 && !top.has("today") && !top.has("rate")) {
      throw top.mistake(
          (int) Math.max(1, text.lines().count()),
          Message.of(
              "there is no job. Start one with a heading such as [Logins]%s",
              Message.of("; %s prints a whole file", Command.of("capacity", Option.EXAMPLE))));
    }
    if (sections.size() > 1) {
      top.refuse(
          JobParser.KEYS.stream().filter(key -> !SERVICE_KEYS.contains(key)).toList(),
          "belongs under a job's heading, such as [Logins]");
    }
    NetworkModel network = top.optional("network", NetworkModel::parse).orElse(NetworkModel.NONE);
    Request.Platforms platforms = platforms(top);
    return new Service(
        top.optional("service", name -> name).orElse("the service"),
        // A single job needs no heading.
        sections.stream()
            .skip(sections.size() > 1 ? 1 : 0)
            .map(
                job ->
                    JobParser.parse(
                        job, network, ProviderList.names(platforms.providers()), chains))
            .toList(),
        platforms,
        top.optional("headroom", ServiceParser::headroom).orElse(0.3),
        top.optional("policy", Policy::parse).orElse(null),
        top.optional("quantum-year", year -> MigrationTimeline.parse("", "", year))
            .orElseGet(MigrationTimeline::defaults)
            .quantumYear(),
        top.optional("to-do", all -> all.lines().toList()).orElse(List.of()));
  }

  private static Request.Platforms platforms(ServiceSection top) {
    return new Request.Platforms(
        top.optional("providers", ServiceParser::providers).orElse(USUAL_PROVIDERS),
        top
            .optional(
                "jvm", home -> FileNames.parse(HomeFolder.expand(home)).toAbsolutePath().toString())
            .stream()
            .toList(),
        top.optional("jvm-args", ServiceParser::flags).orElse(List.of()),
        List.of());
  }

  private static List<String> providers(String typed) {
    List<String> named = ProviderList.resolved(Names.split(typed));
    return named.isEmpty() || ProviderList.names(named).equals(List.of("jdk"))
        ? USUAL_PROVIDERS
        : named;
  }

  /** As on a command line; or a list, as other files have them. */
  private static List<String> flags(String typed) {
    List<String> flags =
        FLAG.matcher(typed.replaceAll("^\\[(.*)]$", "$1").replaceAll("[,;]\\s+(?=[\"']?-)", " "))
            .results()
            .map(flag -> flag.group().replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"))
            .toList();
    if (flags.isEmpty() || !flags.get(0).matches("[-@].+") || flags.contains("-jar")) {
      throw new BadInputException(
          "jvm-args has the JVM's flags alone, such as -XX:+UseZGC -Xmx2g, without java and without the program");
    }
    Secrets.requireReal(flags);
    return flags;
  }

  /** A line without its comment. */
  static String uncommented(String line) {
    return COMMENT.matcher(line).replaceAll("${kept}");
  }

  /** What comes before the first heading, and then each job. */
  static List<ServiceSection> sections(String source, String text) {
    List<ServiceSection> sections = new ArrayList<>(List.of(new ServiceSection(source, "", 1)));
    int number = 0;
    String continued = "";
    for (String typed : text.replace("\uFEFF", "").replace('\u00a0', ' ').lines().toList()) {
      number++;
      ServiceSection current = sections.get(sections.size() - 1);
      if (typed.length() > MOST_LINE_LENGTH) {
        throw current.mistake(
            number,
            "a line has at most %s characters: is this a service file?"
                .formatted(MOST_LINE_LENGTH));
      }
      String line = uncommented(typed).strip();
      Matcher heading = HEADING.matcher(line);
      Matcher setting = SETTING.matcher(line);
      if (line.isEmpty()) {
        continue;
      }
      if (heading.matches()) {
        String title = unquoted(heading.group(1));
        if (title.isEmpty()
            || sections.size() > MOST_JOBS
            || sections.stream().anyMatch(other -> other.title().equalsIgnoreCase(title))) {
          throw current.mistake(
              number,
              "a service has up to %s jobs, each with a name of its own".formatted(MOST_JOBS));
        }
        sections.add(new ServiceSection(source, title, number));
        continued = "";
      } else if (!continued.isEmpty() && !(setting.matches() && isKey(setting.group(1)))) {
        current.put(continued, list(line), number, ",");
        continued = line.endsWith(",") ? continued : "";
      } else if (setting.matches() && OPEN_QUOTE.matcher(setting.group(2)).matches()) {
        throw current.mistake(number, "a quotation mark is never closed");
      } else if (setting.matches()) {
        String key = key(setting.group(1), current, sections.size() == 1, number);
        current.put(
            key,
            LISTS.contains(key) ? list(setting.group(2)) : unquoted(setting.group(2)),
            number,
            LISTS.contains(key) ? "," : key.equals("to-do") ? "\n" : null);
        continued = LISTS.contains(key) && line.endsWith(",") ? key : "";
      } else {
        throw current.mistake(
            number,
            "this is neither a setting, such as rate = 1000/s, nor a job's heading, such as [Logins]. A comment starts with #");
      }
    }
    return sections;
  }

  private static String unquoted(String typed) {
    String value = typed.strip();
    return value.matches(QUOTED) ? value.substring(1, value.length() - 1).strip() : value;
  }

  /** A list may be quoted as a whole or item by item, and may stand in brackets. */
  private static String list(String typed) {
    return ITEM.matcher(typed.replaceAll("^\\[|]$", ""))
        .replaceAll(item -> Matcher.quoteReplacement(unquoted(item.group())));
  }

  private static boolean isKey(String typed) {
    return ALL_KEYS.stream().anyMatch(key -> matches(key, typed));
  }

  private static boolean matches(String key, String typed) {
    return Names.same(key, typed) || Names.same(key, typed + "s");
  }

  private static String key(String typed, ServiceSection section, boolean top, int line) {
    List<String> keys = top ? ALL_KEYS : JobParser.KEYS;
    String cause =
        isKey(typed)
            ? typed + " belongs above the first job"
            : "'%s' is not a setting.%s Here they are %s"
                .formatted(typed, Names.suggestion(typed, keys), String.join(", ", keys));
    return keys.stream()
        .filter(key -> matches(key, typed))
        .findFirst()
        .orElseThrow(() -> section.mistake(line, cause));
  }

  private static double headroom(String typed) {
    double share = Units.parsePercent(typed).orElse(-1);
    if (share < 0 || share > 0.9) {
      throw new BadInputException(
          "headroom is from 0%% to 90%%, with its sign, such as 30%%; not '%s'", typed);
    }
    return share;
  }
}

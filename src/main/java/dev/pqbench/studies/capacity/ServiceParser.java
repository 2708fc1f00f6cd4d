package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.common.Units;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.plan.Request;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.ProviderList;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.MigrationTimeline;
import dev.pqbench.studies.advice.Policy;
import dev.pqbench.studies.advice.RequirementsParser;
import dev.pqbench.studies.advice.Side;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a service file: settings as {@code key = value}, and a {@code [heading]} for each job. */
public final class ServiceParser {
  private static final int MOST_JOBS = 20;
  private static final int MOST_CANDIDATES = 20;
  private static final int MOST_LINE_LENGTH = 2000;

  /**
   * What a TLS server on a loopback socket took beyond its handshake in memory, in
   * scripts/bench-server.
   */
  private static final double SOCKET_NS = 200_000;

  private static final List<String> SERVICE_KEYS =
      List.of("service", "providers", "jvm", "headroom", "policy", "quantum-year");
  private static final List<String> JOB_KEYS =
      List.of("today", "candidates", "rate", "side", "payload", "years", "socket-cpu");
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

  private ServiceParser() {}

  /** {@code source} is what errors call the text; empty for one that has no name. */
  public static Service parse(String source, String text) {
    List<ServiceSection> sections = sections(source, text);
    ServiceSection top = sections.get(0);
    if (sections.size() == 1) {
      throw top.mistake(
          (int) Math.max(1, text.lines().count()),
          Message.of(
              "there is no job. Start one with a heading such as [Logins]%s",
              Message.of("; %s prints a whole file", Command.of("capacity", Option.EXAMPLE))));
    }
    List<String> jvms =
        top.optional(
                "jvm",
                home ->
                    List.of(FileNames.parse(HomeFolder.expand(home)).toAbsolutePath().toString()))
            .orElse(List.of());
    Function<List<String>, Request.Platforms> on =
        providers ->
            new Request.Platforms(ProviderList.resolved(providers), jvms, List.of(), List.of());
    Request.Platforms platforms =
        top.optional(
                "providers",
                typed -> {
                  Request.Platforms named = on.apply(Names.split(typed));
                  ProviderList.names(named.providers());
                  return named;
                })
            .orElseGet(() -> on.apply(List.of()));
    return new Service(
        top.optional("service", name -> name).orElse("the service"),
        sections.stream().skip(1).map(ServiceParser::job).toList(),
        platforms,
        top.optional("headroom", ServiceParser::headroom).orElse(0.3),
        top.optional("policy", Policy::parse).orElse(null),
        top.optional("quantum-year", year -> MigrationTimeline.parse("", "", year))
            .orElseGet(MigrationTimeline::defaults)
            .quantumYear());
  }

  private static List<ServiceSection> sections(String source, String text) {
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
      String line = COMMENT.matcher(typed).replaceAll("${kept}").strip();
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
        current.put(continued, list(line), number, true);
        continued = line.endsWith(",") ? continued : "";
      } else if (setting.matches() && OPEN_QUOTE.matcher(setting.group(2)).matches()) {
        throw current.mistake(number, "a quotation mark is never closed");
      } else if (setting.matches()) {
        String key = key(setting.group(1), current, sections.size() == 1, number);
        current.put(
            key,
            LISTS.contains(key) ? list(setting.group(2)) : unquoted(setting.group(2)),
            number,
            LISTS.contains(key));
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
    return Stream.concat(SERVICE_KEYS.stream(), JOB_KEYS.stream())
        .anyMatch(key -> matches(key, typed));
  }

  private static boolean matches(String key, String typed) {
    return Names.same(key, typed) || (LISTS.contains(key) && Names.same(key, typed + "s"));
  }

  private static String key(String typed, ServiceSection section, boolean top, int line) {
    List<String> keys = top ? SERVICE_KEYS : JOB_KEYS;
    String cause =
        isKey(typed)
            ? "%s belongs %s"
                .formatted(
                    typed, top ? "under a job's heading, such as [Logins]" : "above the first job")
            : "'%s' is not a setting.%s Here they are %s"
                .formatted(typed, Names.suggestion(typed, keys), String.join(", ", keys));
    return keys.stream()
        .filter(key -> matches(key, typed))
        .findFirst()
        .orElseThrow(() -> section.mistake(line, cause));
  }

  private static Service.Job job(ServiceSection section) {
    Algorithm today = section.required("today", "jwt:ES256", ServiceParser::today);
    List<Algorithm> candidates =
        section.required("candidates", "jwt:ML-DSA-44", typed -> candidates(typed, today));
    UseCase kind = kind(today, candidates).orElseThrow();
    Side side =
        section
            .optional("side", typed -> side(typed, kind))
            .orElse(kind.onlySigns() ? Side.BOTH : Side.SERVER);
    Operation first = kind.operations(KeyLife.EPHEMERAL, side).get(0);
    Optional<Integer> payload =
        section.optional(
            "payload",
            typed -> {
              if (!first.takesPayload()) {
                throw new BadInputException(
                    "only a token or a signature has a payload: remove the line");
              }
              return PayloadSizes.parse(typed);
            });
    return new Service.Job(
        section.title(),
        kind,
        today,
        candidates,
        side,
        section.required("rate", "1000/s", Rates::perSecond),
        first.takesPayload()
            ? payload.orElse(today.primitiveOf(first).defaultPayloads().get(0))
            : null,
        section
            .optional(
                "years",
                typed ->
                    RequirementsParser.whole(
                        "years", typed.replaceFirst("(?i) ?years?$", ""), 0, 200))
            .orElse(kind.onlySigns() ? 1 : MigrationTimeline.defaults().secrecyYears()),
        section
            .optional("socket-cpu", RequirementsParser::nanos)
            .orElse(kind == UseCase.TLS ? SOCKET_NS : 0));
  }

  private static Algorithm today(String typed) {
    List<Algorithm> sets = Catalog.select(List.of(typed), false).algorithms();
    if (sets.size() != 1) {
      throw new BadInputException(
          "today is one algorithm, and '%s' names %s: choose one, such as %s",
          typed, sets.size(), sets.get(0).name());
    }
    if (kind(sets.get(0), List.of()).isEmpty()) {
      throw new BadInputException(
          "a job is a tls:, handshake:, jwt: or chain: workload, a KEM or a signature scheme; %s is none",
          typed);
    }
    return sets.get(0);
  }

  private static List<Algorithm> candidates(String typed, Algorithm today) {
    List<Algorithm> candidates =
        Catalog.select(Names.split(typed), false).algorithms().stream()
            .filter(one -> !one.equals(today))
            .toList();
    if (candidates.isEmpty() || candidates.size() > MOST_CANDIDATES) {
      throw new BadInputException(
          "a job has 1 to %s candidates beside today's algorithm, not %s",
          MOST_CANDIDATES, candidates.size());
    }
    if (kind(today, candidates).isEmpty()) {
      throw new BadInputException(
          "each candidate must do the job of %s: give only names of that kind", today.name());
    }
    return candidates;
  }

  private static Optional<UseCase> kind(Algorithm today, List<Algorithm> candidates) {
    return Stream.of(UseCase.values())
        .filter(kind -> kind.isDoneBy(today) && candidates.stream().allMatch(kind::isDoneBy))
        .findFirst();
  }

  private static Side side(String typed, UseCase kind) {
    return Names.parse(
        Stream.of(Side.values()).filter(side -> side.takesPartIn(kind)).toList(), Names::id, typed);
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

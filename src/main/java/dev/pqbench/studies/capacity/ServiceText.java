package dev.pqbench.studies.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The jobs in the text of a service file, for a form. An edit leaves all else as it was typed. */
public final class ServiceText {
  private static final Pattern BEFORE_VALUE = Pattern.compile("^\\s*[^=:\\t]*\\t*[=:]?\\s*");

  private final List<String> lines;
  private final ServiceSection top;
  private final List<ServiceSection> jobs;

  /**
   * @throws BadInputException if a line is neither a heading nor a setting. Values are not checked.
   */
  public ServiceText(String text) {
    lines = text.lines().toList();
    List<ServiceSection> sections = ServiceParser.sections("", text);
    top = sections.get(0);
    boolean headless =
        sections.size() == 1
            && JobParser.KEYS.stream()
                .anyMatch(key -> !key.equals("network") && sections.get(0).has(key));
    jobs = headless ? sections : sections.subList(1, sections.size());
  }

  /** A single job needs no heading, and then has an empty name. */
  public List<String> names() {
    return jobs.stream().map(ServiceSection::title).toList();
  }

  /** Empty where the job leaves it out. */
  public String value(int job, String key) {
    return jobs.get(job)
        .optional(
            key, typed -> key.equals("candidates") ? String.join(", ", Names.split(typed)) : typed)
        .orElse("");
  }

  /** What the job is for; empty while a mistake hides that. */
  public Optional<UseCase> kind(int job) {
    try {
      return Optional.of(JobParser.kindOf(jobs.get(job)));
    } catch (BadInputException unfinished) {
      return Optional.empty();
    }
  }

  /** The text with another value for a setting, or without it if that is blank. */
  public String with(int job, String key, String value) {
    return with(jobs.get(job), key, value, jobs.get(job).lastLine());
  }

  public String serviceName() {
    return top.optional("service", name -> name).orElse("");
  }

  public String withServiceName(String name) {
    return with(top, "service", name, 0);
  }

  /** Whether a line, counted from 1, holds this setting of a job. */
  public boolean isAt(int job, String key, int line) {
    return jobs.get(job).linesOf(key).contains(line);
  }

  /** A setting that is new goes after the line {@code after}. */
  private String with(ServiceSection section, String key, String value, int after) {
    List<Integer> own = section.linesOf(key);
    List<String> edited = new ArrayList<>(lines);
    for (int at = own.size() - 1; at >= 0; at--) {
      edited.remove(own.get(at) - 1);
    }
    if (!value.isBlank() && own.isEmpty()) {
      edited.add(Math.min(edited.size(), after), key + " = " + value.strip());
    } else if (!value.isBlank()) {
      String old = lines.get(own.get(0) - 1);
      String start = BEFORE_VALUE.matcher(old).results().findFirst().orElseThrow().group();
      edited.add(own.get(0) - 1, start + value.strip() + comment(old));
    }
    return joined(edited);
  }

  /**
   * The text with a job of another kind: its usual algorithm, and none of the old kind's settings.
   */
  public String withKind(int job, UseCase kind) {
    ServiceText text = new ServiceText(with(job, "today", JobChoices.usual(kind)));
    for (String key :
        List.of(
            "candidates",
            "side",
            "keys",
            "payload",
            "socket-cpu",
            "certificates",
            "client-hello",
            "hybrid-hellos",
            "ticket")) {
      text = new ServiceText(text.with(job, key, ""));
    }
    return text.with(job, "use", JobChoices.use(kind));
  }

  public String renamed(int job, String name) {
    String heading = "[" + name.strip() + "]";
    if (jobs.get(job).title().isEmpty()) {
      return headed(heading);
    }
    List<String> edited = new ArrayList<>(lines);
    int at = jobs.get(job).line() - 1;
    edited.set(at, heading + comment(lines.get(at)));
    return joined(edited);
  }

  /** The text with one more job at its end. */
  public String withNewJob() {
    String before = names().contains("") ? headed("[First job]") : joined(lines);
    Set<String> taken =
        names().stream()
            .map(name -> Names.capital(name.toLowerCase(Locale.ROOT)))
            .collect(Collectors.toSet());
    return "%s\n\n[%s]\ntoday = %s\nrate = 1,000/s\n"
        .formatted(
            before.stripTrailing(), Names.unique("New job", taken), JobChoices.usual(UseCase.TLS))
        .stripLeading();
  }

  /** Comments after its last setting stay, as they may be about the next job. */
  public String without(int job) {
    if (jobs.get(job).title().isEmpty()) {
      return new ServiceText(headed("[Job]")).without(0);
    }
    List<String> edited = new ArrayList<>(lines);
    int from = jobs.get(job).line() - 1;
    edited
        .subList(
            from > 0 && lines.get(from - 1).isBlank() ? from - 1 : from, jobs.get(job).lastLine())
        .clear();
    return joined(edited);
  }

  /** Moves the settings of a job without a heading below one, and so below those of the service. */
  private String headed(String heading) {
    Set<Integer> own =
        JobParser.KEYS.stream()
            .flatMap(key -> jobs.get(0).linesOf(key).stream())
            .collect(Collectors.toSet());
    Map<Boolean, List<String>> parts =
        IntStream.rangeClosed(1, lines.size())
            .boxed()
            .collect(
                Collectors.partitioningBy(
                    own::contains,
                    Collectors.mapping(line -> lines.get(line - 1), Collectors.toList())));
    return joined(
        Stream.of(
                parts.getOrDefault(false, List.of()),
                List.of(heading),
                parts.getOrDefault(true, List.of()))
            .flatMap(List::stream)
            .toList());
  }

  /** With the spaces before it. */
  private static String comment(String line) {
    return line.substring(ServiceParser.uncommented(line).stripTrailing().length());
  }

  private static String joined(List<String> lines) {
    return String.join("\n", lines) + "\n";
  }
}

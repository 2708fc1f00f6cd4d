package dev.pqbench.app;

import dev.pqbench.common.TimedName;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.report.rows.MeasuredSubjects;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.RunInfo;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names a run as its user remembers it: "AES-256-GCM · 07:44" for a folder named by its time stamp.
 */
public final class RunNames {
  static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH-mm-ss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  private static final Pattern STAMPED =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\dT\\d\\d-\\d\\d-\\d\\dZ)-.+");
  private static final int MOST_NAMES = 4;

  private RunNames() {}

  /** Its label, or the name that the user gave its folder, or else what it measured and when. */
  public static String of(Plan plan, Path folder) {
    String label = Objects.toString(plan.request().label(), "");
    return label.isBlank()
        ? of(
            String.valueOf(folder.getFileName()),
            subjectOf(plan),
            ZonedDateTime.now(ZoneId.systemDefault()))
        : label;
  }

  static String of(ResultFile results) {
    RunInfo run = results.run();
    return STAMPED.matcher(results.shortName()).matches()
        ? of(
            results.shortName(),
            run == null ? MeasuredSubjects.of(results.rows()) : subjectOf(run.plan()),
            ZonedDateTime.now(ZoneId.systemDefault()))
        : results.shortName();
  }

  /** The time is in the zone of {@code now}, with as much of the date as differs from that. */
  static String of(String folder, String subject, ZonedDateTime now) {
    Matcher stamped = STAMPED.matcher(folder);
    if (!stamped.matches()) {
      return folder;
    }
    try {
      ZonedDateTime started =
          ZonedDateTime.parse(stamped.group(1), STAMP).withZoneSameInstant(now.getZone());
      String form =
          started.toLocalDate().equals(now.toLocalDate())
              ? "HH:mm"
              : started.isAfter(now.minusMonths(6)) ? "d MMM HH:mm" : "d MMM yyyy HH:mm";
      String time = DateTimeFormatter.ofPattern(form, Locale.ENGLISH).format(started);
      return new TimedName(subject, time).toString();
    } catch (DateTimeParseException noDate) {
      return folder;
    }
  }

  /** What a plan measures, in a few words. */
  static String subjectOf(Plan plan) {
    if (plan.request().subjects().all()) {
      return "All algorithms";
    }
    List<String> names = plan.cases().stream().map(Case::subject).distinct().toList();
    return names.size() <= MOST_NAMES
        ? String.join(", ", names)
        : "%s, %s and %s more".formatted(names.get(0), names.get(1), names.size() - 2);
  }
}

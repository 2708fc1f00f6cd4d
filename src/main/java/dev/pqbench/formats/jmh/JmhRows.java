package dev.pqbench.formats.jmh;

import dev.pqbench.common.BadInputException;
import dev.pqbench.formats.foreign.ForeignNames;
import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.ReportedScore;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ScoreUnit;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.ForkStatistics;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Row;
import dev.pqbench.results.SecondaryMetric;
import dev.pqbench.results.Timing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the lines of a JMH file, whatever its form, into rows. */
public final class JmhRows {
  /** The confidence of the intervals that JMH prints. */
  static final double LEVEL = 0.999;

  /** "m:gc.count"; a colon with a space after it is part of a typed name. */
  private static final Pattern SECONDARY = Pattern.compile("([^:\\s]+):(\\S.*)");

  /** Before 1.37: "·gc.count" and "m·p0.50". A console that lacks the dot prints something else. */
  private static final Pattern OLD_PREFIX = Pattern.compile("([^·?\\uFFFD]*)[·?\\uFFFD](.+)");

  /** Enough to see that names or modes clash. */
  private static final int MAX_NAMESAKES = 8;

  /** One benchmark. */
  record Primary(
      JmhCase key,
      ReportedScore score,
      String jvm,
      @Nullable JvmSettings settings,
      List<ForkResult> forks,
      String note,
      Map<String, SecondaryMetric> secondary) {}

  private final RowCollector found;
  private final List<Primary> primaries = new ArrayList<>();
  private final Map<JmhCase, Primary> latest = new HashMap<>();

  /** Secondary rows that came before their benchmark, as they can once a sheet has been sorted. */
  private final Map<JmhCase, Map<String, SecondaryMetric>> early = new LinkedHashMap<>();

  public JmhRows(RowCollector found) {
    this.found = found;
  }

  static boolean isSecondary(String name) {
    return name.indexOf(':') > 0 && SECONDARY.matcher(name).matches();
  }

  /** Adds a line of a table: a benchmark, or a secondary figure of one. */
  void addLine(JmhCase key, @Nullable ReportedScore score, JmhLog.Settings logged) {
    if (isSecondary(key.name())) {
      int colon = key.name().indexOf(':');
      JmhCase owner =
          new JmhCase(key.name().substring(0, colon), key.mode(), key.threads(), key.params());
      String metric = found.share(metricName(owner, key.name().substring(colon + 1)));
      Primary primary = latest.get(owner);
      // A benchmark that has this figure already is of an earlier run.
      Map<String, SecondaryMetric> metrics =
          primary != null && !primary.secondary().containsKey(metric)
              ? primary.secondary()
              : early.computeIfAbsent(owner, first -> new TreeMap<>());
      if (score != null) {
        metrics.put(metric, new SecondaryMetric(score.value(), score.unit()));
      }
    } else if (score == null) {
      throw new BadInputException(FileText.quote(key.name()) + " has no score");
    } else {
      add(
          new Primary(
              key,
              score,
              logged.jvm(),
              logged.jvmSettings(),
              List.of(),
              "",
              Objects.requireNonNullElseGet(early.remove(key), TreeMap::new)));
    }
  }

  public void add(Primary primary) {
    ReportedScore score = primary.score();
    String mode = primary.key().mode();
    boolean throughput = ScoreUnit.parse(score.unit()).throughput();
    if (!mode.isEmpty() && throughput != mode.equals("thrpt")) {
      throw new BadInputException(
          "the mode %s does not go with the unit %s", mode, FileText.quote(score.unit()));
    }
    score.requireNotNegative("");

    primaries.add(primary);
    latest.put(primary.key(), primary);
  }

  boolean isEmpty() {
    return primaries.isEmpty();
  }

  static String metricName(JmhCase owner, String label) {
    Matcher old = OLD_PREFIX.matcher(label);
    boolean prefixed =
        old.matches() && (old.group(1).isEmpty() || old.group(1).equalsIgnoreCase(owner.method()));
    return prefixed ? old.group(2) : label;
  }

  public void finish() {
    if (!early.isEmpty()) {
      found.leftOut(
          "secondary rows whose benchmark is not in the file",
          early.keySet().iterator().next().name());
    }
    latest.clear();
    Map<List<Object>, List<JmhCase>> alike = new HashMap<>();
    List<CaseKey> whats = new ArrayList<>();
    List<List<JmhCase>> namesakes = new ArrayList<>();
    for (Primary primary : primaries) {
      JmhCase key = primary.key();
      CaseKey what = key.what();
      List<JmhCase> keys =
          alike.computeIfAbsent(List.of(what, key.provider()), first -> new ArrayList<>(1));
      if (keys.size() < MAX_NAMESAKES && !keys.contains(key)) {
        keys.add(key);
      }
      whats.add(what);
      namesakes.add(keys);
    }
    for (int i = 0; i < whats.size(); i++) {
      Primary primary = primaries.get(i);
      boolean alone = namesakes.get(i).size() == 1;
      found.rows.add(
          row(
              primary,
              alone ? whats.get(i) : distinct(whats.get(i), primary.key(), namesakes.get(i))));
    }
  }

  /**
   * Our names drop the package, and call both thrpt and avgt "average"; where two rows would then
   * have one name, parameters keep the difference.
   */
  private static CaseKey distinct(CaseKey what, JmhCase key, List<JmhCase> namesakes) {
    CaseKey distinct = what;
    if (namesakes.stream().anyMatch(other -> !other.name().equals(key.name()))) {
      distinct = ForeignRows.withParam(distinct, "benchmark", key.name());
    }
    if (key.mode().equals("thrpt")
        && namesakes.stream().anyMatch(other -> other.mode().equals("avgt"))) {
      distinct = ForeignRows.withParam(distinct, "jmh_mode", "thrpt");
    }
    return distinct;
  }

  private Row row(Primary primary, CaseKey what) {
    ReportedScore score = primary.score();
    Environment where = found.share(ForeignRows.place(primary.key().provider(), "", primary.jvm()));
    if (score.value() == 0) {
      return ForeignRows.withoutFigure(
          what, where, "the score was rounded to 0; run it again with a finer time unit (-tu)");
    }

    SecondaryMetric allocated = primary.secondary().get(SecondaryMetric.ALLOCATION);
    Resources resources =
        allocated == null || !allocated.unit().equalsIgnoreCase("B/op")
            ? Resources.NONE
            : new Resources(allocated.score(), null, null, null);
    Integer forks = primary.forks().isEmpty() ? null : primary.forks().size();
    return new Row(
        what,
        where,
        found.share(
            ForeignRows.outcome(what, score.doubt(), primary.note(), forks, primary.settings())),
        score.timing(what.threads(), singleCalls(primary)),
        resources,
        found.share(ForeignNames.sizes(what)),
        primary.forks(),
        primary.secondary().isEmpty() ? Map.of() : primary.secondary());
  }

  private static Timing.SingleCalls singleCalls(Primary primary) {
    if (!primary.key().mode().equals("sample")) {
      return Timing.SingleCalls.NONE;
    }
    Map<String, SecondaryMetric> all = primary.secondary();
    return new Timing.SingleCalls(
        ns(all.get("p0.50")),
        ns(all.get("p0.99")),
        ns(all.get("p0.00")),
        ns(all.get("p1.00")),
        ForkStatistics.summarise(primary.forks()).sdNs());
  }

  private static @Nullable Double ns(@Nullable SecondaryMetric time) {
    if (time == null || time.score() <= 0) {
      return null;
    }
    return ScoreUnit.find(time.unit()).map(unit -> unit.nsPerCall(time.score(), 1)).orElse(null);
  }
}

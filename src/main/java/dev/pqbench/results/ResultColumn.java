package dev.pqbench.results;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A column of {@code results.csv}. Users' scripts rely on the titles and their order.
 *
 * @param value a row's text or number; null where it has none
 */
public record ResultColumn(String title, boolean numeric, Function<Row, @Nullable Object> value) {
  public static final ResultColumn ALGORITHM =
      new ResultColumn("algorithm", false, row -> row.what().algorithm());
  public static final ResultColumn OPERATION =
      new ResultColumn("operation", false, row -> row.what().operation());
  public static final ResultColumn PAYLOAD_BYTES =
      new ResultColumn("payload_bytes", true, row -> row.what().payloadBytes());
  public static final ResultColumn THREADS =
      new ResultColumn("threads", true, row -> row.what().threads());
  public static final ResultColumn MODE = new ResultColumn("mode", false, row -> row.what().mode());
  public static final ResultColumn PARAMS =
      new ResultColumn("params", false, row -> Params.format(row.what().params()));
  public static final ResultColumn PROVIDER =
      new ResultColumn("provider", false, row -> row.where().provider());
  public static final ResultColumn PROVIDER_VERSION =
      new ResultColumn("provider_version", false, row -> row.where().providerVersion());
  public static final ResultColumn JVM = new ResultColumn("jvm", false, row -> row.where().jvm());
  public static final ResultColumn MACHINE =
      new ResultColumn("machine", false, row -> row.where().machine());
  public static final ResultColumn EFFORT =
      new ResultColumn("effort", false, row -> row.outcome().effort());
  public static final ResultColumn FORKS =
      new ResultColumn("forks", true, row -> row.outcome().forks());
  public static final ResultColumn STATUS =
      new ResultColumn("status", false, row -> row.outcome().status().id());
  public static final ResultColumn NOTE =
      new ResultColumn("note", false, row -> row.outcome().note());
  public static final ResultColumn CI_LOW_NS =
      new ResultColumn("ci_low_ns", true, row -> row.timing().ciLowNs());
  public static final ResultColumn CI_HIGH_NS =
      new ResultColumn("ci_high_ns", true, row -> row.timing().ciHighNs());
  public static final ResultColumn CI_LEVEL =
      new ResultColumn("ci_level", true, row -> row.timing().ciLevel());

  public static final ResultColumn TURNS = ofDisturbance("turns", Disturbance::turns);
  public static final ResultColumn DISTURBED_TURNS =
      ofDisturbance("disturbed_turns", Disturbance::disturbedTurns);
  public static final ResultColumn WAITING_SHARE =
      ofDisturbance("waiting_share", Disturbance::waitingShare);
  public static final ResultColumn REFERENCE_VERSION =
      ofReference("reference_version", true, one -> one.source().version());
  public static final ResultColumn REFERENCE_JVM =
      ofReference("reference_jvm", false, one -> one.source().jvm());
  public static final ResultColumn REFERENCE_CPU =
      ofReference("reference_cpu", false, one -> one.source().cpu());
  public static final ResultColumn WIDE_NS =
      ofReference("reference_wide_ns", true, ReferenceSummary::wideNs);
  public static final ResultColumn CHAIN_NS =
      ofReference("reference_chain_ns", true, ReferenceSummary::chainNs);
  public static final ResultColumn WEIGHT =
      ofReference("wide_weight", true, ReferenceSummary::weight);
  public static final ResultColumn WEIGHT_ERROR =
      ofReference("wide_weight_error", true, ReferenceSummary::weightError);
  public static final ResultColumn CORRECTED_ERROR =
      ofReference("corrected_error", true, ReferenceSummary::error);
  public static final ResultColumn DRIFT =
      ofReference("machine_drift", true, ReferenceSummary::drift);

  public static final ResultColumn BENCHMARK =
      new ResultColumn("jmh_benchmark", false, row -> row.outcome().benchmark());
  public static final ResultColumn LABEL =
      new ResultColumn("label", false, row -> row.outcome().label());

  public static final ResultColumn LIBRARY_SHA256 =
      new ResultColumn("library_sha256", false, row -> row.where().librarySha256());
  public static final ResultColumn CPU_FEATURES =
      new ResultColumn("cpu_features", false, row -> row.where().cpuFeatures());

  public static final ResultColumn PLANNED_CASES =
      new ResultColumn("planned_cases", true, row -> row.outcome().plannedCases());
  public static final ResultColumn COLLECTOR = ofJvm("collector", JvmSettings::collector);
  public static final ResultColumn JVM_FLAGS = ofJvm("jvm_flags", JvmSettings::flags);
  public static final ResultColumn BINDING_NS =
      new ResultColumn("binding_ns", true, row -> row.outcome().bindingNs());

  public static final ResultColumn COUNTERS =
      new ResultColumn("counters", false, row -> SecondaryMetric.formatCounters(row.secondary()));

  /** The columns that say what was timed, and on what. */
  public static final List<ResultColumn> IDENTITY =
      List.of(
          ALGORITHM,
          OPERATION,
          PAYLOAD_BYTES,
          THREADS,
          MODE,
          PARAMS,
          PROVIDER,
          PROVIDER_VERSION,
          JVM,
          MACHINE);

  public static final List<ResultColumn> ALL = all();

  private static List<ResultColumn> all() {
    List<ResultColumn> all = new ArrayList<>(IDENTITY);
    all.addAll(List.of(EFFORT, FORKS, STATUS, NOTE));
    for (Metric metric : Metric.in(Metric.Use.CSV)) {
      all.add(of(metric));
      if (metric == Metric.MEAN) {
        all.addAll(List.of(CI_LOW_NS, CI_HIGH_NS, CI_LEVEL));
      } else if (metric == Metric.SERVER_BYTES) {
        all.addAll(List.of(TURNS, DISTURBED_TURNS, WAITING_SHARE));
        all.addAll(List.of(REFERENCE_VERSION, REFERENCE_JVM, REFERENCE_CPU, WIDE_NS, CHAIN_NS));
        all.addAll(List.of(WEIGHT, WEIGHT_ERROR, CORRECTED_ERROR, DRIFT, BENCHMARK, LABEL));
        all.addAll(List.of(LIBRARY_SHA256, CPU_FEATURES));
        all.addAll(List.of(PLANNED_CASES, COLLECTOR, JVM_FLAGS, BINDING_NS, COUNTERS));
        for (GcFigure figure : GcFigure.values()) {
          all.add(new ResultColumn(figure.column(), true, figure::of));
        }
      }
    }
    return List.copyOf(all);
  }

  public static ResultColumn of(Metric metric) {
    return new ResultColumn(metric.column(), true, metric::of);
  }

  private static ResultColumn ofJvm(String title, Function<JvmSettings, Object> part) {
    return new ResultColumn(
        title,
        false,
        row ->
            row.outcome().jvmSettings() == null ? null : part.apply(row.outcome().jvmSettings()));
  }

  private static ResultColumn ofDisturbance(String title, Function<Disturbance, Object> part) {
    return new ResultColumn(
        title,
        true,
        row -> row.timing().disturbance() == null ? null : part.apply(row.timing().disturbance()));
  }

  private static ResultColumn ofReference(
      String title, boolean numeric, Function<ReferenceSummary, @Nullable Object> part) {
    return new ResultColumn(
        title,
        numeric,
        row -> row.timing().reference() == null ? null : part.apply(row.timing().reference()));
  }

  public static List<String> titles() {
    return ALL.stream().map(ResultColumn::title).toList();
  }

  public static List<String> cells(Row row) {
    return ALL.stream().map(column -> column.cell(row)).toList();
  }

  /** Every digit of a number, with no exponent; empty if there is no finite number. */
  public static String exact(@Nullable Number number) {
    if (number == null || !Double.isFinite(number.doubleValue())) {
      return "";
    }
    String digits = number.toString();
    if (digits.indexOf('E') >= 0) {
      return new BigDecimal(digits).stripTrailingZeros().toPlainString();
    }
    return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
  }

  public String cell(Row row) {
    Object found = value.apply(row);
    return found instanceof Number number ? exact(number) : Objects.toString(found, "");
  }
}

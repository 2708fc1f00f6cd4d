package dev.pqbench.results;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The columns of {@code results.csv}, in order. Their titles are a promise to users' scripts. */
@SuppressWarnings("ImmutableEnumChecker") // the functions hold no state
public enum ResultColumn {
  ALGORITHM(false, row -> row.what().algorithm()),
  OPERATION(false, row -> row.what().operation()),
  PAYLOAD_BYTES(true, row -> row.what().payloadBytes()),
  THREADS(true, row -> row.what().threads()),
  MODE(false, row -> row.what().mode()),
  PARAMS(false, row -> Params.format(row.what().params())),
  PROVIDER(false, row -> row.where().provider()),
  PROVIDER_VERSION(false, row -> row.where().providerVersion()),
  JVM(false, row -> row.where().jvm()),
  MACHINE(false, row -> row.where().machine()),
  EFFORT(false, row -> row.outcome().effort()),
  FORKS(true, row -> row.outcome().forks()),
  STATUS(false, row -> row.outcome().status().id()),
  NOTE(false, row -> row.outcome().note()),
  MEAN_NS(true, row -> row.timing().meanNs()),
  CI_LOW_NS(true, row -> row.timing().ciLowNs()),
  CI_HIGH_NS(true, row -> row.timing().ciHighNs()),
  CI_LEVEL(true, row -> row.timing().ciLevel()),
  OPS_PER_S(true, row -> row.timing().opsPerSecond()),
  MEDIAN_NS(true, row -> row.timing().calls().medianNs()),
  P99_NS(true, row -> row.timing().calls().p99Ns()),
  MIN_NS(true, row -> row.timing().calls().minNs()),
  MAX_NS(true, row -> row.timing().calls().maxNs()),
  SD_NS(true, row -> row.timing().calls().sdNs()),
  ALLOC_BYTES_PER_OP(true, row -> row.resources().allocBytesPerOp()),
  CPU_NS_PER_OP(true, row -> row.resources().cpuNsPerOp()),
  RETAINED_BYTES(true, row -> row.resources().retainedBytes()),
  PEAK_RSS_BYTES(true, row -> row.resources().peakRssBytes()),
  NIST_CATEGORY(true, row -> row.sizes().nistCategory()),
  PUBLIC_KEY_BYTES(true, row -> row.sizes().publicKeyBytes()),
  PRIVATE_KEY_BYTES(true, row -> row.sizes().privateKeyBytes()),
  OUTPUT_BYTES(true, row -> row.sizes().outputBytes()),
  SECRET_BYTES(true, row -> row.sizes().secretBytes()),
  CLIENT_BYTES(true, row -> row.sizes().clientBytes()),
  SERVER_BYTES(true, row -> row.sizes().serverBytes());

  public static final List<ResultColumn> ALL = List.of(values());

  private final String title = name().toLowerCase(Locale.ROOT);
  private final boolean numeric;
  private final Function<Row, @Nullable Object> value;

  ResultColumn(boolean numeric, Function<Row, @Nullable Object> value) {
    this.numeric = numeric;
    this.value = value;
  }

  public static List<String> titles() {
    return ALL.stream().map(ResultColumn::title).toList();
  }

  public static List<String> cells(Row row) {
    return ALL.stream().map(column -> column.cell(row)).toList();
  }

  /** Every digit of a number, with no exponent; empty if there is no finite number. */
  public static String exact(@Nullable Double number) {
    if (number == null || !Double.isFinite(number)) {
      return "";
    }
    String digits = number.toString();
    if (digits.indexOf('E') >= 0) {
      return new BigDecimal(digits).stripTrailingZeros().toPlainString();
    }
    return digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
  }

  public String title() {
    return title;
  }

  public boolean numeric() {
    return numeric;
  }

  public String cell(Row row) {
    Object found = value.apply(row);
    return found instanceof Double number ? exact(number) : Objects.toString(found, "");
  }
}

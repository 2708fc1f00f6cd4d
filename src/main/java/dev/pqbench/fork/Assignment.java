package dev.pqbench.fork;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/**
 * What one fork is to time.
 *
 * @param benchmark the full name of a {@code Benchmark} method
 * @param jmhMode one of JMH's short labels: avgt, sample or ss
 * @param gcProfiler whether JMH's gc profiler runs along
 */
public record Assignment(
    String benchmark,
    Map<String, String> params,
    int threads,
    String jmhMode,
    long iterationMillis,
    Warmup warmup,
    boolean gcProfiler) {

  /**
   * When the warm-up ends: once both minimums are met, and the time has been steady for {@code
   * calmMillis} or patience has run out.
   *
   * @param calmMillis 0 for a fixed warm-up
   * @param callsBeforeCalm before so many, a calm stretch is only a pause between waves of
   *     compiling
   */
  public record Warmup(
      int leastIterations,
      long leastMillis,
      long iterationMillis,
      long calmMillis,
      long patienceMillis,
      int callsBeforeCalm) {
    /** Whether it goes by the clock rather than by a count of calls. */
    boolean isTimed() {
      return calmMillis > 0 || leastMillis > 0;
    }
  }

  /** The form in which it is handed to the fork. */
  public List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    Stream.of(
            benchmark,
            threads,
            jmhMode,
            iterationMillis,
            warmup.leastIterations(),
            warmup.leastMillis(),
            warmup.iterationMillis(),
            warmup.calmMillis(),
            warmup.patienceMillis(),
            warmup.callsBeforeCalm(),
            gcProfiler)
        .forEach(value -> arguments.add(value.toString()));
    params.forEach((name, value) -> arguments.addAll(List.of(name, value)));
    return arguments;
  }

  static Assignment parse(List<String> arguments) {
    Iterator<String> next = arguments.iterator();
    String benchmark = next.next();
    int threads = Integer.parseInt(next.next());
    String mode = next.next();
    long iterationMillis = Long.parseLong(next.next());
    Warmup warmup =
        new Warmup(
            Integer.parseInt(next.next()),
            Long.parseLong(next.next()),
            Long.parseLong(next.next()),
            Long.parseLong(next.next()),
            Long.parseLong(next.next()),
            Integer.parseInt(next.next()));
    boolean gcProfiler = Boolean.parseBoolean(next.next());
    Map<String, String> params = new TreeMap<>();
    while (next.hasNext()) {
      params.put(next.next(), next.next());
    }
    return new Assignment(benchmark, params, threads, mode, iterationMillis, warmup, gcProfiler);
  }

  Mode mode() {
    return Mode.deepValueOf(jmhMode);
  }

  /** JMH's options for it, but for the numbers of forks and iterations. */
  ChainedOptionsBuilder options(Mode mode) {
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(benchmark) + "$")
            .threads(threads)
            .mode(mode)
            .timeUnit(TimeUnit.NANOSECONDS)
            .warmupTime(TimeValue.milliseconds(warmup.iterationMillis()))
            .measurementTime(TimeValue.milliseconds(iterationMillis))
            // The runner ends a fork that hangs; JMH would only interrupt it.
            .timeout(TimeValue.days(1))
            .shouldFailOnError(true);
    params.forEach(options::param);
    return options;
  }
}

package dev.pqbench.run;

import dev.pqbench.common.Groups;
import dev.pqbench.compare.Comparison;
import dev.pqbench.stats.Interval;
import dev.pqbench.stats.Student;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * The repeats of {@link Targets}, set against each target. A line is: part, seconds, value, extra.
 */
record Summary(List<String> lines) {
  private static final double PLAIN_SECONDS_A_CASE = 26;

  void print() {
    DescriptiveStatistics self = logRatios("self");
    DescriptiveStatistics plain = logRatios("plain");
    sayIfRun(
        "self",
        "Precision: spread %.2f%% (%d repeats) against plain JMH's %.2f%% (%d), or 1/%.1f; target 1/6",
        100 * self.getStandardDeviation(),
        self.getN(),
        100 * plain.getStandardDeviation(),
        plain.getN(),
        plain.getStandardDeviation() / self.getStandardDeviation());
    sayIfRun(
        "self",
        "Wall time: %.1f s against %.1f s, or %.2f times; target 1.25",
        seconds("self"),
        seconds("plain"),
        seconds("self") / seconds("plain"));
    sayIfRun(
        "self",
        "Honesty: %d of %d say faster or slower; target at most 3 of 20",
        verdicts("self", "faster") + verdicts("self", "slower"),
        self.getN());
    DescriptiveStatistics power = logRatios("power");
    sayIfRun(
        "power",
        "Power: %d of %d say slower, reading %+.1f%% with a spread of %.2f%%; target 8 of 10",
        verdicts("power", "slower"),
        power.getN(),
        100 * Math.expm1(power.getMean()),
        100 * power.getStandardDeviation());
    Groups.by(of("bias"), fields -> fields[3]).forEach(Summary::bias);
    lines.stream()
        .map(line -> line.split("\t", 2)[0])
        .filter(part -> part.startsWith("patch"))
        .distinct()
        .sorted()
        .forEach(this::patch);
    for (String[] speed : of("speed")) {
      double seconds = Double.parseDouble(speed[1]);
      double predicted = Double.parseDouble(speed[2]);
      say(
          "Speed: %s cases in %.0f s, 1/%.1f of plain JMH's; target 1/3. Predicted %.0f s (%+.0f%%); target 30%%",
          speed[3],
          seconds,
          PLAIN_SECONDS_A_CASE * Integer.parseInt(speed[3]) / seconds,
          predicted,
          100 * (predicted / seconds - 1));
    }
  }

  private void patch(String part) {
    DescriptiveStatistics ratios = logRatios(part);
    say(
        "%s: %d slower and %d faster of %d, reading %+.1f%% with a spread of %.1f%%, in %.1f s",
        part,
        verdicts(part, "slower"),
        verdicts(part, "faster"),
        ratios.getN(),
        100 * Math.expm1(ratios.getMean()),
        100 * ratios.getStandardDeviation(),
        seconds(part));
  }

  /** Half an interval's width, as a share. */
  private static double reach(double low, double high) {
    return Math.sqrt(high / low) - 1;
  }

  static double medianReach(List<Comparison> comparisons) {
    return StatUtils.percentile(
        comparisons.stream().mapToDouble(one -> reach(one.low(), one.high())).toArray(), 50);
  }

  private static void bias(String name, List<String[]> rounds) {
    if (rounds.size() > 1) {
      Student mean = Student.mean(logs(rounds));
      Interval interval = mean.around(0.05);
      say(
          "Bias of %s: %+.1f%% (95%% interval %+.1f to %+.1f, %d rounds); target within 3%%",
          name,
          100 * Math.expm1(mean.estimate()),
          100 * Math.expm1(interval.low()),
          100 * Math.expm1(interval.high()),
          rounds.size());
    }
  }

  private static double[] logs(List<String[]> lines) {
    return lines.stream().mapToDouble(fields -> Math.log(Double.parseDouble(fields[2]))).toArray();
  }

  private List<String[]> of(String part) {
    return lines.stream()
        .map(line -> line.split("\t", -1))
        .filter(fields -> fields[0].equals(part))
        .toList();
  }

  private DescriptiveStatistics logRatios(String part) {
    return new DescriptiveStatistics(logs(of(part)));
  }

  private double seconds(String part) {
    return of(part).stream()
        .mapToDouble(fields -> Double.parseDouble(fields[1]))
        .average()
        .orElse(Double.NaN);
  }

  private long verdicts(String part, String verdict) {
    return of(part).stream().filter(fields -> fields[3].equals(verdict)).count();
  }

  private void sayIfRun(String part, String format, Object... values) {
    if (!of(part).isEmpty()) {
      say(format, values);
    }
  }

  static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}

package dev.pqbench.studies.capacity;

import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.stats.Interval;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The numbers and names of the page, as people read them. */
final class CapacityWords {
  private CapacityWords() {}

  static String cores(double cores) {
    return String.format(Locale.ROOT, cores >= 100 ? "%,.0f" : cores >= 1 ? "%.1f" : "%.2g", cores);
  }

  static String interval(Load load) {
    Interval interval = load.interval();
    return interval == null ? "" : cores(interval.low()) + " to " + cores(interval.high());
  }

  static String bandwidth(double bitsPerSecond) {
    List<String> units = List.of("bit/s", "kbit/s", "Mbit/s", "Gbit/s", "Tbit/s");
    int power =
        (int) Math.max(0, Math.min(units.size() - 1, Math.floor(Math.log10(bitsPerSecond) / 3)));
    return Units.number(bitsPerSecond / Math.pow(1000, power)) + " " + units.get(power);
  }

  static String rate(double perSecond) {
    return String.format(Locale.ROOT, perSecond >= 10 ? "%,.0f" : "%.2g", perSecond);
  }

  /** Without the prefix, and without the options that it shares with today's algorithm. */
  static String name(Algorithm algorithm, Service.Job job) {
    String name = algorithm.name().substring(algorithm.name().indexOf(':') + 1);
    String shared = options(job.today());
    boolean alike = job.algorithms().stream().map(CapacityWords::options).allMatch(shared::equals);
    return alike ? name.substring(0, name.length() - shared.length()) : name;
  }

  /** Such as "+3certs+mutual". */
  static String options(Algorithm algorithm) {
    return algorithm.is(Primitive.TLS) || algorithm.is(Primitive.CHAIN)
        ? CertificateSetup.of(algorithm).options().stream()
            .map(word -> "+" + word)
            .collect(Collectors.joining())
        : "";
  }

  static String target(Load load, Service.Job job) {
    return name(load.algorithm(), job) + " on " + load.provider();
  }
}

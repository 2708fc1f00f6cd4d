package dev.pqbench.studies.advice;

import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;

/** An assumption that affects the cost index when its overhead includes network time. */
enum IndexAssumption {
  RTT("RTT"),
  LOSS("Loss"),
  MTU("MTU"),
  WINDOW("Window"),
  CPU("CPU speed");

  private static final long SEED = 1;

  private final String title;

  IndexAssumption(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  /**
   * The Sobol indices of each assumption. Size penalty and complexity are constant factors, which
   * no share of the variance depends on.
   */
  static Map<IndexAssumption, Sobol> on(
      Candidate candidate, Candidate baseline, NetworkModel network) {
    double theirs = baseline.timeNs();
    double own = theirs * Ties.ratio(candidate, baseline);
    Iterator<Sobol> indices =
        Sobol.indices(
                unit -> {
                  NetworkModel varied =
                      new NetworkModel(
                          "",
                          network.rttNs() * halfToTwice(unit[0]),
                          network.loss() * halfToTwice(unit[1]),
                          // A path's MTU turns out smaller than assumed, never larger.
                          (int) Math.round(network.mtu() * halfToTwice(unit[2] / 2)),
                          (int) Math.round(network.window() * halfToTwice(unit[3])));
                  double speed = halfToTwice(unit[4]);
                  return (own / speed + varied.carry(candidate.flights()).ns())
                      / (theirs / speed + varied.carry(baseline.flights()).ns());
                },
                values().length,
                SEED)
            .iterator();
    Map<IndexAssumption, Sobol> named = new EnumMap<>(IndexAssumption.class);
    for (IndexAssumption assumption : values()) {
      named.put(assumption, indices.next());
    }
    return named;
  }

  private static double halfToTwice(double unit) {
    return Math.pow(4, unit) / 2;
  }
}

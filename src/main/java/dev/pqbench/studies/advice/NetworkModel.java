package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import java.util.List;

/**
 * A model of a TCP connection. Nothing about it is measured.
 *
 * @param name of its profile; empty for a user's own figures
 * @param loss the share of packets that are lost
 * @param window the initial congestion window, in packets
 */
public record NetworkModel(String name, double rttNs, double loss, int mtu, int window) {
  /** For work that crosses no network. */
  public static final NetworkModel NONE = new NetworkModel("none", 0, 0, 1500, 10);

  public static final NetworkModel DEFAULT = new NetworkModel("broadband", 20e6, 0.001, 1500, 10);

  public static final List<NetworkModel> PROFILES =
      List.of(
          NONE,
          new NetworkModel("lan", 0.5e6, 0.0001, 1500, 10),
          DEFAULT,
          new NetworkModel("mobile", 60e6, 0.005, 1400, 10),
          new NetworkModel("lossy-mobile", 150e6, 0.03, 1400, 10),
          new NetworkModel("satellite", 600e6, 0.005, 1500, 10),
          new NetworkModel("iot", 300e6, 0.05, 576, 2));

  /** IPv4 and TCP, without options. */
  private static final int HEADER_BYTES = 40;

  private static final double MOST_LOSS = 0.5;

  private enum Setting {
    RTT,
    LOSS,
    MTU,
    WINDOW
  }

  /**
   * What the model says of one exchange.
   *
   * @param extraRoundTrips those that slow start needs beyond the initial window
   */
  record Transfer(int packets, int extraRoundTrips, double ns) {}

  /** Reads a profile's name, values such as {@code rtt=80ms,loss=1%}, or a name and values. */
  public static NetworkModel parse(String text) {
    List<String> items = RequirementsParser.items(text);
    List<String> names = items.stream().filter(item -> !item.contains("=")).toList();
    if (items.isEmpty() || names.size() > 1) {
      throw new BadInputException(
          "'%s' is not a network. Name one profile, or give figures such as rtt=80ms,loss=1%%.",
          text);
    }
    NetworkModel network =
        names.isEmpty() ? DEFAULT : Names.parse(PROFILES, NetworkModel::name, names.get(0));
    for (String item : items) {
      String[] pair = item.split("=", 2);
      network =
          pair.length == 2 ? network.with(Names.parse(Setting.class, pair[0]), pair[1]) : network;
    }
    return network;
  }

  private NetworkModel with(Setting setting, String value) {
    return new NetworkModel(
        "",
        setting == Setting.RTT ? RequirementsParser.nanos(value) : rttNs,
        setting == Setting.LOSS ? parseLoss(value) : loss,
        setting == Setting.MTU ? RequirementsParser.whole("mtu", value, 100, 65_535) : mtu,
        setting == Setting.WINDOW ? RequirementsParser.whole("window", value, 1, 1000) : window);
  }

  private static double parseLoss(String text) {
    double share = Units.parsePercent(text).orElse(-1);
    if (share < 0 || share > MOST_LOSS) {
      throw new BadInputException(
          "loss must be from 0% to 50%, with its sign, such as 0.5%; not '" + text + "'.");
    }
    return share;
  }

  boolean isNone() {
    return rttNs == 0;
  }

  /**
   * One round trip, and for each flight the longer of two lower bounds: the extra round trips of
   * slow start, and its bytes at the Mathis bound on throughput, MSS / (RTT × √loss).
   */
  Transfer carry(List<Integer> flights) {
    int mss = mtu - HEADER_BYTES;
    int packets = 0;
    int extraRoundTrips = 0;
    double roundTrips = 1;
    for (int bytes : flights) {
      int own = (bytes + mss - 1) / mss;
      int extra = 0;
      for (long sent = window; sent < own; sent = 2 * sent + window) {
        extra++;
      }
      packets += own;
      extraRoundTrips += extra;
      roundTrips += Math.max(extra, Math.sqrt(loss) * bytes / mss);
    }
    return new Transfer(packets, extraRoundTrips, roundTrips * rttNs);
  }
}

package dev.pqbench.studies.advice;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import java.util.List;

/**
 * The link that {@link Transfer} models an exchange on. Its figures are assumptions.
 *
 * @param name of its profile; empty for a user's own figures
 * @param loss the share of packets that are lost, each way
 * @param window the initial congestion window, in packets
 * @param bitsPerSecond each way
 */
public record NetworkModel(
    String name, double rttNs, double loss, int mtu, int window, double bitsPerSecond) {
  /** For work that crosses no network. */
  public static final NetworkModel NONE = new NetworkModel("none", 0, 0, 1500, 10, 100e6);

  public static final NetworkModel DEFAULT =
      new NetworkModel("broadband", 20e6, 0.001, 1500, 10, 100e6);

  public static final List<NetworkModel> PROFILES =
      List.of(
          NONE,
          new NetworkModel("lan", 0.5e6, 0.0001, 1500, 10, 1e9),
          DEFAULT,
          new NetworkModel("mobile", 60e6, 0.005, 1400, 10, 20e6),
          new NetworkModel("lossy-mobile", 150e6, 0.03, 1400, 10, 10e6),
          new NetworkModel("satellite", 600e6, 0.005, 1500, 10, 10e6),
          new NetworkModel("iot", 300e6, 0.05, 576, 2, 250e3));

  /** IPv4, and TCP with timestamps. */
  private static final int HEADER_BYTES = 52;

  static final double MOST_LOSS = 0.5;

  private enum Setting {
    RTT,
    LOSS,
    MTU,
    WINDOW,
    BANDWIDTH
  }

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
        setting == Setting.WINDOW ? RequirementsParser.whole("window", value, 1, 1000) : window,
        setting == Setting.BANDWIDTH ? Bandwidth.parse(value) : bitsPerSecond);
  }

  private static double parseLoss(String text) {
    double share = Units.parsePercent(text).orElse(-1);
    if (share < 0 || share > MOST_LOSS) {
      throw new BadInputException(
          "loss must be from 0% to 50%, with its sign, such as 0.5%; not '" + text + "'.");
    }
    return share;
  }

  public boolean isNone() {
    return rttNs == 0;
  }

  /** Such as "the mobile link (RTT 60 ms, ...)". */
  public String words() {
    return "%s link (RTT %s, loss %s, %s, MTU %s, initial window %s)"
        .formatted(
            name.isEmpty() ? "your" : "the " + name,
            Units.time(rttNs),
            Units.exactPercent(loss),
            Bandwidth.text(bitsPerSecond),
            mtu,
            window);
  }

  /**
   * The most that a long transfer gets: the Mathis bound, MSS / (RTT × √loss), or the bandwidth.
   */
  double throughputBitsPerSecond() {
    return Math.min(bitsPerSecond, Byte.SIZE * mss() * 1e9 / (rttNs * Math.sqrt(loss)));
  }

  int packets(int bytes) {
    return Math.max(1, (bytes + mss() - 1) / mss());
  }

  int extraRoundTrips(int bytes) {
    int extra = 0;
    for (long sent = window; sent < packets(bytes); sent = 2 * sent + window) {
      extra++;
    }
    return extra;
  }

  /** How long a message with its headers occupies the link. */
  double sendingNs(int bytes) {
    return (bytes + (double) HEADER_BYTES * packets(bytes)) * Byte.SIZE * 1e9 / bitsPerSecond;
  }

  private int mss() {
    return mtu - HEADER_BYTES;
  }
}

package dev.pqbench.agent;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The counts of one use of cryptography. */
final class Tally {
  /** Calls that were seen but not counted: after a fault, or past {@link #MOST_USES}. */
  static final LongAdder MISSED = new LongAdder();

  /** The sum of the messages' bytes, or of the first ClientHellos'. */
  static final int PAYLOAD = 0;

  /** From here on, a sum for each of the server's certificates, and then for the client's. */
  static final int CERTIFICATES = 1;

  static final int MOST_LEVELS = 10;

  private static final int MOST_USES = 1000;
  private static final int MOST_CALLERS = 16;

  // Walking the stack takes microseconds. So it is done for the first calls, and then for a few a
  // second.
  private static final int FIRST_WALKS = 100;
  private static final int WALKS_A_SECOND = 3;

  /** Between the application and JCA. The last ones also call it for the application. */
  private static final Pattern GO_BETWEEN =
      Pattern.compile(
          "(java|javax|jdk|sun|com\\.sun|org\\.jcp|dev\\.pqbench\\.agent|org\\.bouncycastle|org\\.conscrypt|com\\.nimbusds|org\\.jose4j|io\\.jsonwebtoken|com\\.auth0"
              + "|com\\.google\\.(common|crypto)|org\\.apache\\.commons|org\\.springframework\\.security\\.(crypto|oauth2\\.jwt)|org\\.jasypt)\\..*");

  private static final Map<Record, Tally> ALL = new ConcurrentHashMap<>();

  private final LongAdder calls = new LongAdder();
  private final LongAdder[] sums;
  private final LongAdder secondHelloBytes = new LongAdder();
  private final LongAdder ticketBytes = new LongAdder();
  private final LongAdder hybridHellos = new LongAdder();
  private final Set<String> callers = new LinkedHashSet<>();

  /** Threads may race over it, which costs a few more walks. */
  private int walksLeft = FIRST_WALKS;

  // The recorder's thread alone uses these.
  private long callsBefore;
  private double peak;

  record Call(String operation, String algorithm, String provider, String key, boolean token) {}

  record Handshake(
      String operation,
      String algorithm,
      String provider,
      String key,
      String suite,
      boolean resumed,
      boolean retried,
      List<ChainLink> serverChain,
      List<ChainLink> clientChain) {}

  private Tally(int sumCount) {
    sums = Stream.generate(LongAdder::new).limit(sumCount).toArray(LongAdder[]::new);
  }

  static Tally of(Record use) {
    Tally known = ALL.get(use);
    if (known != null) {
      return known;
    }
    if (ALL.size() >= MOST_USES) {
      throw new IllegalStateException("too many uses");
    }
    int certificates =
        use instanceof Handshake tls ? tls.serverChain().size() + tls.clientChain().size() : 0;
    return ALL.computeIfAbsent(use, unused -> new Tally(CERTIFICATES + certificates));
  }

  static Map<Record, Tally> all() {
    return ALL;
  }

  void count() {
    calls.increment();
    if (walksLeft > 0) {
      walksLeft--;
      StackWalker.getInstance()
          .walk(
              frames ->
                  frames
                      .map(StackWalker.StackFrame::getClassName)
                      .filter(name -> !GO_BETWEEN.matcher(name).matches())
                      .findFirst())
          .ifPresent(this::addCaller);
    }
  }

  void add(int sum, long bytes) {
    sums[sum].add(bytes);
  }

  void add(Hellos hellos) {
    add(PAYLOAD, hellos.first());
    secondHelloBytes.add(hellos.second());
    ticketBytes.add(hellos.ticket());
    hybridHellos.add(hellos.hasHybridShare() ? 1 : 0);
  }

  private synchronized void addCaller(String name) {
    if (callers.size() < MOST_CALLERS) {
      callers.add(name.replaceFirst("\\$\\$?(\\d|Lambda).*", ""));
    }
  }

  /** Ends an interval of at least a second, and gives the counts so far. */
  synchronized Map<String, Object> closeInterval(double seconds) {
    long now = calls.sum();
    peak = Math.max(peak, (now - callsBefore) / Math.max(1, seconds));
    callsBefore = now;
    walksLeft = Math.max(walksLeft, WALKS_A_SECOND);
    return Map.of(
        "calls",
        now,
        "peakPerSecond",
        peak,
        "bytes",
        Stream.of(sums).map(LongAdder::sum).toList(),
        "secondHelloBytes",
        secondHelloBytes.sum(),
        "ticketBytes",
        ticketBytes.sum(),
        "hybridHellos",
        hybridHellos.sum(),
        "callers",
        List.copyOf(callers));
  }
}

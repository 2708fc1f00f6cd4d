package dev.pqbench.studies.inventory;

import static java.util.stream.Collectors.joining;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.studies.advice.Deployment;
import dev.pqbench.studies.capacity.Rates;
import dev.pqbench.studies.capacity.ServiceParser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes an inventory as a service file. What cannot be a job stays in it as a comment. */
public final class ServiceDraft {
  /** For a chain in a file, where no handshake was counted. */
  private static final int ASSUMED_RATE = 100;

  /** The characters of a workload's own header and its dot, in what a token signs. */
  private static final int HEADER_SHARE = 37;

  /** Uses that differ in nothing that is measured, such as their cipher suite, share one. */
  private record Job(String title, Algorithm today, String provider, List<String> settings) {}

  private final Inventory inventory;
  private final List<CountedUse> findings;

  private ServiceDraft(Inventory inventory) {
    this.inventory = inventory;
    this.findings = inventory.findings();
  }

  /** {@code jvm} is the home of the service's JDK; empty to take pqbench's. */
  public static String text(Inventory inventory, String name, String jvm) {
    return new ServiceDraft(inventory).text(name, jvm);
  }

  private String text(String name, String jvm) {
    Map<Job, List<CountedUse>> jobs = new LinkedHashMap<>();
    List<String> left = new ArrayList<>();
    // Where there are too many, those that must move and then the busiest become jobs.
    for (CountedUse one :
        findings.stream()
            .sorted(
                Comparator.comparing((CountedUse each) -> each.outlook().risk() == Risk.FINE)
                    .thenComparing(each -> -each.calls()))
            .toList()) {
      Optional<Job> job =
          job(one).filter(it -> jobs.containsKey(it) || jobs.size() < ServiceParser.MOST_JOBS);
      job.ifPresent(it -> jobs.computeIfAbsent(it, unused -> new ArrayList<>()).add(one));
      if (job.isEmpty() && !one.outlook().steps().isEmpty() && !isCovered(one)) {
        left.add(toDo(one));
      }
    }
    if (jobs.isEmpty()) {
      throw new BadInputException(
          "there is no use that pqbench can measure, and so no service file. Take the table's first steps, or count the service under load");
    }
    String usual = jobs.keySet().iterator().next().provider();
    List<String> providers =
        Stream.concat(
                jobs.keySet().stream().map(Job::provider), ServiceParser.USUAL_PROVIDERS.stream())
            .distinct()
            .toList();
    List<String> lines = new ArrayList<>();
    if (!inventory.recordings().isEmpty()) {
      lines.add(
          "# Each rate is the busiest second of " + Units.duration(inventory.watched()) + ".");
      lines.add("# Raise it to the load that you plan for.");
    }
    lines.add("service = " + quoted(name));
    lines.add("providers = " + String.join(", ", providers));
    lines.addAll(jvm.isEmpty() ? List.of() : List.of("jvm = " + quoted(jvm)));
    if (!left.isEmpty()) {
      lines.add("\n# pqbench cannot measure these. The plan lists them first.");
      lines.addAll(left);
    }
    Set<String> titles = new HashSet<>();
    jobs.forEach(
        (job, uses) -> {
          String title = Names.unique(job.title(), titles);
          titles.add(title);
          lines.add("\n[" + title + "]");
          lines.addAll(lines(job, uses));
          lines.addAll(
              job.provider().equals(usual) ? List.of() : List.of("runs-on = " + job.provider()));
        });
    return String.join("\n", lines) + "\n";
  }

  private static String toDo(CountedUse one) {
    CryptoUse use = one.use();
    return "to-do = "
        + quoted(
            "%s (%s): take %s."
                .formatted(
                    InventoryReport.algorithm(use),
                    Names.join(
                        ", ", use.activity(), InventoryReport.key(use), InventoryReport.place(one)),
                    one.outlook().replacement()));
  }

  /** Making a key is part of its use, and a chain in a file part of the handshakes that sent it. */
  private boolean isCovered(CountedUse one) {
    return switch (one.use().operation()) {
      case GENERATE -> one.outlook().risk() != Risk.WEAK;
      case CHAIN ->
          findings.stream()
              .anyMatch(
                  other ->
                      other.use().operation() == Activity.ACCEPT
                          && other.use().serverChain().equals(one.use().serverChain()));
      default -> false;
    };
  }

  private Optional<Job> job(CountedUse one) {
    Counterpart measured = one.outlook().measured();
    if (measured == null || isCovered(one)) {
      return Optional.empty();
    }
    CryptoUse use = one.use();
    Algorithm today = measured.algorithm();
    String provider = provider(use.provider());
    Activity doing = use.operation();
    return Optional.of(
        switch (measured.kind()) {
          case TLS ->
              new Job(
                  (use.resumed() ? "Resumed " : use.clientChain().isEmpty() ? "" : "Mutual ")
                      + doing.words()
                      + (use.retried() ? " with a second hello" : ""),
                  use.resumed() ? resumed(one).orElse(today) : today,
                  provider,
                  List.of(doing == Activity.ACCEPT ? "side = server" : "side = client"));
          case CHAINS ->
              new Job(
                  "TLS server (group and rate assumed)",
                  Catalog.get(today.name().replace("chain:", "tls:X25519+")),
                  provider,
                  List.of());
          case TOKENS ->
              new Job(
                  doing == Activity.SIGN ? "Signing tokens" : "Verifying tokens",
                  today,
                  provider,
                  List.of(doing == Activity.SIGN ? "side = signer" : "side = verifier"));
          case SIGNING, FIRMWARE ->
              new Job(
                  doing == Activity.SIGN ? "Signing" : "Verifying",
                  today,
                  provider,
                  List.of(
                      "use = signing",
                      doing == Activity.SIGN ? "side = signer" : "side = verifier",
                      "keys = static"));
          case KEY_EXCHANGE -> exchange(one, today, provider);
          case HASHING -> new Job("Hashing", today, provider, List.of());
          case ENCRYPTION, MAC, HANDSHAKES -> new Job("Encryption", today, provider, List.of());
        });
  }

  /** Named after the certificates of the service's full handshakes. */
  private Optional<Algorithm> resumed(CountedUse one) {
    Optional<String> certificates =
        findings.stream()
            .filter(full -> full.use().operation() == one.use().operation())
            .flatMap(full -> full.chain().workloadWords().stream())
            .findFirst();
    return Counterpart.handshake(one.use(), certificates).map(Counterpart::algorithm);
  }

  /** Keys count as ephemeral where one was made for most exchanges. */
  private Job exchange(CountedUse one, Algorithm today, String provider) {
    Activity doing = one.use().operation();
    boolean fresh =
        findings.stream()
            .anyMatch(
                made ->
                    made.use().operation() == Activity.GENERATE
                        && made.use().key().equals(one.use().key())
                        && made.calls() > 1
                        && 2 * made.calls() > one.calls());
    boolean sends = doing == Activity.ENCRYPT || doing == Activity.ENCAPSULATE;
    boolean ephemeral = fresh && !sends;
    // With ephemeral keys it is the client that makes a key and decapsulates.
    boolean client = sends || (ephemeral && doing != Activity.AGREE);
    return new Job(
        today.transportsKeys() ? (sends ? "Wrapping keys" : "Unwrapping keys") : "Key exchange",
        today,
        provider,
        List.of(
            "use = key-exchange",
            client ? "side = client" : "side = server",
            ephemeral ? "keys = ephemeral" : "keys = static"));
  }

  private List<String> lines(Job job, List<CountedUse> uses) {
    CountedUse first = uses.get(0);
    Algorithm today = job.today();
    List<String> lines = new ArrayList<>();
    uses.stream()
        .flatMap(one -> one.places().stream())
        .distinct()
        .limit(3)
        .forEach(place -> lines.add(comment(place)));
    if (today.is(Primitive.TLS)) {
      lines.add("# The group, and each key from your certificate up to its root.");
    }
    lines.add("today = " + today.name());
    double peak =
        Math.min(Rates.MOST_PER_SECOND, uses.stream().mapToDouble(CountedUse::peakPerSecond).sum());
    if (first.use().operation().isInAFile()) {
      lines.add("rate = " + ASSUMED_RATE + "/s");
    } else if (today.is(Primitive.CIPHER)) {
      lines.add("# One encryption and one decryption make a pair.");
      lines.add("rate = " + InventoryReport.rounded(peak / 2) + "/s");
    } else {
      lines.add("rate = " + InventoryReport.rounded(peak) + "/s");
    }
    lines.addAll(job.settings());
    int payload = mean(uses, CountedUse::payloadBytes);
    if (today.is(Primitive.TLS)) {
      int count = first.use().serverChain().size();
      if (count > 0) {
        List<CountedUse> asLong =
            uses.stream().filter(one -> one.use().serverChain().size() == count).toList();
        lines.addAll(
            sizes(
                "certificates",
                IntStream.rangeClosed(1, count)
                    .mapToObj(level -> mean(asLong, one -> one.meanBytes().get(level)))
                    .toList()));
      }
      lines.addAll(hellos(uses));
      lines.addAll(ticket(first.use()));
    } else if (today.is(Primitive.TOKEN)) {
      // The rest of a real header counts as claims, so that the token is as long.
      lines.add(
          "payload = "
              + Math.min(PayloadSizes.MAX_BYTES, Math.max(1, (payload - HEADER_SHARE) / 4 * 3)));
    } else if (!job.settings().contains("use = key-exchange")) {
      lines.add("payload = " + Math.min(PayloadSizes.MAX_BYTES, Math.max(1, payload)));
    }
    return lines;
  }

  /** The mean size says nothing of the key shares where old and new clients are mixed. */
  private static List<String> hellos(List<CountedUse> uses) {
    int first = mean(uses, CountedUse::payloadBytes);
    List<String> lines =
        new ArrayList<>(
            sizes(
                "client-hello",
                uses.get(0).use().retried()
                    ? List.of(first, mean(uses, CountedUse::secondHelloBytes))
                    : List.of(first)));
    long hybrid = uses.stream().mapToLong(CountedUse::hybridHellos).sum();
    long all = uses.stream().mapToLong(CountedUse::calls).sum();
    if (!lines.isEmpty() && hybrid > 0 && hybrid < all) {
      lines.add("hybrid-hellos = " + Math.round(100.0 * hybrid / all) + "%");
    }
    return lines;
  }

  /** The tickets that clients brought back tell the size of those that every handshake gets. */
  private List<String> ticket(CryptoUse use) {
    List<CountedUse> resumed =
        findings.stream()
            .filter(one -> one.use().resumed() && one.ticketBytes() > 0)
            .filter(
                one ->
                    one.use().operation() == use.operation()
                        && one.use().provider().equals(use.provider()))
            .toList();
    return resumed.isEmpty()
        ? List.of()
        : List.of(
            "ticket = "
                + Math.min(Deployment.MOST_BYTES, mean(resumed, CountedUse::ticketBytes))
                + " bytes");
  }

  /** No line for what the agent could not tell. */
  private static List<String> sizes(String key, List<Integer> bytes) {
    return bytes.stream().allMatch(Deployment::isLikelySize)
        ? List.of(
            key + " = " + bytes.stream().map(String::valueOf).collect(joining(" + ")) + " bytes")
        : List.of();
  }

  private static int mean(List<CountedUse> uses, ToIntFunction<CountedUse> bytes) {
    return (int)
        Math.round(
            uses.stream().mapToDouble(one -> (double) one.calls() * bytes.applyAsInt(one)).sum()
                / uses.stream().mapToLong(CountedUse::calls).sum());
  }

  /** One that pqbench does not ship is measured on the JDK's. */
  private static String provider(String jcaName) {
    return switch (jcaName) {
      case "BC", "BCJSSE", "BCPQC" -> "bc";
      case "BCFIPS" -> "bc-fips";
      case "Conscrypt" -> "conscrypt";
      case "AmazonCorrettoCryptoProvider" -> "accp";
      default -> "jdk";
    };
  }

  /** A line break in a name must not start a setting. */
  private static String comment(String text) {
    return "# " + oneLine(text);
  }

  private static String quoted(String text) {
    String line = oneLine(text).replace("\"", "");
    return line.matches("[\\w ./-]+") ? line : '"' + line + '"';
  }

  private static String oneLine(String text) {
    return text.substring(0, Math.min(text.length(), 1000)).replaceAll("\\R|\\p{Cntrl}", " ");
  }
}

package dev.pqbench.studies.inventory;

import dev.pqbench.agent.ChainLink;
import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.report.Words;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.studies.advice.AdvicePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An inventory as one table, with its answer above it and its limits below. */
public final class InventoryReport {
  private final Inventory inventory;
  private final List<CountedUse> findings;

  public InventoryReport(Inventory inventory) {
    this.inventory = inventory;
    this.findings = inventory.findings();
  }

  public AdvicePart part() {
    Table table =
        new TableBuilder<>(findings)
            .text("Status", one -> one.outlook().risk().words())
            .toned(one -> one.outlook().risk().tone())
            .text("Use", InventoryReport::activity)
            .text("Algorithm", one -> algorithm(one.use()))
            .text("Key", one -> key(one.use()))
            .text("Replace with", one -> one.outlook().replacement())
            .number(
                "Calls",
                one -> one.use().operation().isInAFile() ? null : one.calls(),
                calls -> String.format(Locale.ROOT, "%,.0f", calls))
            .number("Mean/s", one -> rate(one.meanPerSecond()), InventoryReport::rounded)
            .number("Peak/s", one -> rate(one.peakPerSecond()), InventoryReport::rounded)
            .number(
                "Mean bytes",
                InventoryReport::bytes,
                bytes -> String.format(Locale.ROOT, "%,.0f", bytes))
            .text("Provider", one -> one.use().provider())
            .text("Where", InventoryReport::place)
            .build(List.of());
    return part(table);
  }

  /** The same beside a service's text, which has the rest. */
  public AdvicePart narrowPart() {
    return part(
        new TableBuilder<>(findings)
            .text("Status", one -> one.outlook().risk().words())
            .toned(one -> one.outlook().risk().tone())
            .text("Use", one -> Names.join(" in ", activity(one), place(one)))
            .text("Algorithm", one -> Names.join(", ", algorithm(one.use()), key(one.use())))
            .number("Peak/s", one -> rate(one.peakPerSecond()), InventoryReport::rounded)
            .text("Replace with", one -> one.outlook().replacement())
            .build(List.of()));
  }

  private AdvicePart part(Table table) {
    return new AdvicePart(
        AdvicePart.Topic.CAPACITY,
        "Inventory",
        List.of(answer()),
        findings.isEmpty() ? null : table,
        notes(),
        null);
  }

  /** The same for programs: every column, in full. */
  public Table data() {
    return new TableBuilder<>(findings)
        .text("status", one -> one.outlook().risk().words())
        .text("use", one -> one.use().activity())
        .text("algorithm", one -> one.use().algorithm())
        .text("key", one -> one.use().key())
        .text("suite", one -> one.use().suite())
        .text("chain", one -> keys(one.use().serverChain()))
        .text("client_chain", one -> keys(one.use().clientChain()))
        .text("replace_with", one -> one.outlook().replacement())
        .exact("count", CountedUse::calls)
        .exact("mean_per_s", one -> rate(one.meanPerSecond()))
        .exact("peak_per_s", one -> rate(one.peakPerSecond()))
        .exact("bytes", InventoryReport::bytes)
        .text("provider", one -> one.use().provider())
        .text("where", one -> String.join(" ", one.places()))
        .buildWithAllColumns();
  }

  public String answer() {
    if (findings.isEmpty()) {
      return "No cryptography was seen. Put the service under its usual load while it is counted.";
    }
    List<String> shares = new ArrayList<>();
    Groups.by(findings, one -> one.outlook().risk())
        .forEach(
            (risk, some) ->
                shares.add(some.size() + (some.size() == 1 ? " is " : " are ") + risk.words()));
    return "Of %s, %s.".formatted(Units.count(findings.size(), "use"), Words.list(shares));
  }

  public List<String> notes() {
    List<Recording> jvms = inventory.recordings();
    if (jvms.isEmpty()) {
      return List.of("A file does not tell what runs, or how often. The agent counts that.");
    }
    List<String> notes = new ArrayList<>();
    List<String> unseen = jvms.stream().flatMap(one -> one.unseen().stream()).distinct().toList();
    if (!unseen.isEmpty()) {
      notes.add(
          "Warning: these are loaded, and calls that go straight to them are not counted: "
              + String.join("; ", unseen)
              + ".");
    }
    long missed = jvms.stream().mapToLong(Recording::missed).sum();
    if (missed > 0) {
      notes.add(
          "Warning: the agent saw %s that it could not count, so the table is incomplete."
              .formatted(Units.count(missed, "call")));
    }
    if (findings.stream()
        .anyMatch(
            one -> one.use().operation() == Activity.DIGEST && one.outlook().risk() == Risk.WEAK)) {
      notes.add(
          "A weak hash may stay where it guards nothing, as in a cache's key or a WebSocket's greeting.");
    }
    notes.add(
        Names.join(
            " ",
            "Counted for %s in %s."
                .formatted(Units.duration(inventory.watched()), Units.count(jvms.size(), "JVM")),
            jvms.stream().allMatch(Recording::ended)
                ? ""
                : "A JVM was still running or was killed, so its last second may be missing.",
            "The peak is the busiest second. Callers are sampled, so a rare one may be missing."));
    notes.add(
        "Not seen: code that did not run, TLS that ends in a proxy or in native code, and libraries that bypass JCA, such as Bouncy Castle's lightweight API.");
    return notes;
  }

  private static String activity(CountedUse one) {
    boolean several = one.use().operation().isInAFile() && one.calls() > 1;
    return several ? Units.count(one.calls(), one.use().activity()) : one.use().activity();
  }

  /** TLS 1.3's suites differ in their cipher alone. */
  static String algorithm(CryptoUse use) {
    if (!use.operation().isTls()) {
      return use.algorithm();
    }
    String suite =
        use.suite()
            .replaceFirst("^(TLS|SSL)_", "")
            .replace("_WITH", "")
            .replaceFirst("_SHA\\d+$", "");
    return Names.join(" ", use.algorithm(), use.key(), suite);
  }

  static String key(CryptoUse use) {
    if (!use.serverChain().isEmpty()) {
      return keys(use.serverChain())
          + (use.clientChain().isEmpty() ? "" : "; client " + keys(use.clientChain()));
    }
    return use.operation().isTls()
        ? ""
        : use.key().matches("\\d+") ? use.key() + " bits" : use.key();
  }

  private static String keys(List<ChainLink> chain) {
    return String.join(", ", chain.stream().map(ChainLink::key).toList());
  }

  private static @Nullable Integer bytes(CountedUse one) {
    int bytes =
        one.use().operation().isTls() || one.use().operation().isInAFile()
            ? one.chain().bytes().stream().mapToInt(each -> each).sum()
            : one.payloadBytes();
    return bytes == 0 ? null : bytes;
  }

  static String place(CountedUse one) {
    if (one.places().isEmpty() || one.use().operation().isInAFile()) {
      return String.join("", one.places());
    }
    return one.places().get(0).replaceFirst(".*\\.", "")
        + (one.places().size() > 1 ? " +" + (one.places().size() - 1) : "");
  }

  private static @Nullable Double rate(double perSecond) {
    return perSecond == 0 ? null : perSecond;
  }

  static String rounded(double perSecond) {
    return Units.number(perSecond).replaceFirst("\\.0+$|(\\.\\d*[1-9])0+$", "$1");
  }
}

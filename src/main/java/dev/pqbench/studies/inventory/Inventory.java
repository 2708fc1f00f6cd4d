package dev.pqbench.studies.inventory;

import dev.pqbench.agent.ChainLink;
import dev.pqbench.common.Groups;
import dev.pqbench.studies.capacity.CertificateChain;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cryptography of one service: what its JVMs were seen to do, and what its files hold. */
public final class Inventory {
  private final List<Recording> recordings;
  private final List<CountedUse> findings;

  public Inventory(List<Recording> recordings, List<KeyFile> files) {
    this.recordings =
        recordings.stream()
            .distinct()
            .sorted(Comparator.comparingLong(Recording::startMillis))
            .toList();
    Stream<CountedUse> counted =
        this.recordings.stream()
            .flatMap(one -> one.uses().stream())
            .filter(entry -> entry.counts().calls() > 0)
            .map(Recording.Entry::use)
            .distinct()
            .map(this::counted);
    findings =
        Stream.concat(counted, files.stream().distinct().flatMap(Inventory::held))
            .sorted(
                Comparator.comparing((CountedUse one) -> one.outlook().risk())
                    .thenComparing(one -> one.use().operation())
                    .thenComparing(one -> -one.calls())
                    .thenComparing(one -> one.use().toString()))
            .toList();
  }

  /** The most urgent first. */
  List<CountedUse> findings() {
    return findings;
  }

  /** The earliest first. */
  List<Recording> recordings() {
    return recordings;
  }

  /** For how long at least one JVM was counted. */
  Duration watched() {
    long millis = 0;
    long until = Long.MIN_VALUE;
    for (Recording one : recordings) {
      millis += Math.max(0, one.endMillis() - Math.max(until, one.startMillis()));
      until = Math.max(until, one.endMillis());
    }
    return Duration.ofMillis(millis);
  }

  /** The peaks of JVMs that ran side by side add up; those of a restart do not. */
  private CountedUse counted(CryptoUse use) {
    List<Recording.Counts> all = recordings.stream().flatMap(one -> counts(one, use)).toList();
    long calls = all.stream().mapToLong(Recording.Counts::calls).sum();
    double peak =
        recordings.stream()
            .mapToDouble(
                newest ->
                    recordings.stream()
                        .filter(
                            one ->
                                one.startMillis() <= newest.startMillis()
                                    && newest.startMillis() <= one.endMillis())
                        .flatMap(one -> counts(one, use))
                        .mapToDouble(Recording.Counts::peakPerSecond)
                        .sum())
            .max()
            .orElse(0);
    double mean = calls / Math.max(1, watched().toMillis() / 1e3);
    List<Integer> bytes =
        IntStream.range(0, all.get(0).bytes().size())
            .mapToObj(at -> meanBytes(all, one -> one.bytes().get(at)))
            .toList();
    List<String> callers = all.stream().flatMap(one -> one.callers().stream()).distinct().toList();
    return new CountedUse(
        use,
        calls,
        mean,
        Math.max(Math.rint(peak), Math.ceil(mean)),
        bytes,
        meanBytes(all, Recording.Counts::secondHelloBytes),
        meanBytes(all, Recording.Counts::ticketBytes),
        all.stream().mapToLong(Recording.Counts::hybridHellos).sum(),
        callers,
        Outlook.of(use));
  }

  private static int meanBytes(List<Recording.Counts> all, ToDoubleFunction<Recording.Counts> sum) {
    double calls = all.stream().mapToLong(Recording.Counts::calls).sum();
    return (int)
        Math.min(Integer.MAX_VALUE, Math.round(all.stream().mapToDouble(sum).sum() / calls));
  }

  private static Stream<Recording.Counts> counts(Recording recording, CryptoUse use) {
    return recording.uses().stream()
        .filter(entry -> entry.use().equals(use))
        .map(Recording.Entry::counts);
  }

  private static Stream<CountedUse> held(KeyFile file) {
    List<CountedUse> found = new ArrayList<>();
    for (CertificateChain chain : file.chains()) {
      ChainLink leaf = chain.links().get(0);
      found.add(
          held(
              file,
              CryptoUse.inFile(Activity.CHAIN, leaf.signature(), leaf.key(), chain.links()),
              1,
              chain.bytes()));
    }
    Stream<CryptoUse> alike =
        Stream.concat(
            file.trusted().stream()
                .map(link -> CryptoUse.inFile(Activity.TRUST, "", link.key(), List.of())),
            file.secrets().stream()
                .map(
                    secret ->
                        CryptoUse.inFile(
                            Activity.STORE, secret.algorithm(), secret.bits(), List.of())));
    Groups.by(alike.toList(), use -> use)
        .forEach((use, all) -> found.add(held(file, use, all.size(), List.of())));
    return found.stream();
  }

  private static CountedUse held(
      KeyFile file, CryptoUse use, int count, List<Integer> certificateBytes) {
    return new CountedUse(
        use,
        count,
        0,
        0,
        Stream.concat(Stream.of(0), certificateBytes.stream()).toList(),
        0,
        0,
        0,
        List.of(file.name()),
        Outlook.of(use));
  }
}

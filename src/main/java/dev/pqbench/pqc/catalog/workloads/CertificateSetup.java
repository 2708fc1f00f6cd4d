package dev.pqbench.pqc.catalog.workloads;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.schemes.ParameterSets;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The certificates of a {@code tls:} or {@code chain:} workload, and how TLS uses them.
 *
 * @param schemes from the leaf upwards; the last one holds for every level above it, up to the root
 * @param sent how many certificates travel, which the root never does
 * @param mutual whether the client sends such a chain too
 * @param resumed whether each handshake resumes a session, and so sends no certificate
 */
public record CertificateSetup(List<String> schemes, int sent, boolean mutual, boolean resumed) {
  public static final int MOST_SENT = 4;
  private static final Pattern COUNT = Pattern.compile("(\\d{1,9})cert(ificate)?s?");
  private static final Set<String> MUTUAL = Set.of("mutual", "mtls", "clientauth");
  private static final Set<String> RESUMED = Set.of("resumed", "resume", "resumption");

  /** That of a {@code tls:} or {@code chain:} workload. */
  public static CertificateSetup of(Algorithm workload) {
    List<String> words = WorkloadParser.words(workload.name());
    List<String> own = words.subList(workload.is(Primitive.TLS) ? 1 : 0, words.size());
    return of(
        own.stream().filter(word -> !isOption(word)).toList(),
        own.stream().filter(CertificateSetup::isOption).toList());
  }

  /** Without a count, the last of several schemes is the root's. */
  static CertificateSetup of(List<String> schemes, List<String> options) {
    List<String> keys = options.stream().map(Names::key).toList();
    List<Integer> counts =
        keys.stream()
            .map(COUNT::matcher)
            .filter(Matcher::matches)
            .map(count -> Integer.valueOf(count.group(1)))
            .distinct()
            .toList();
    int sent = counts.isEmpty() ? Math.max(1, schemes.size() - 1) : counts.get(0);
    if (counts.size() > 1 || sent < 1 || sent > MOST_SENT) {
      throw new BadInputException(
          "a chain has 1 to %s certificates and its root: give one count, such as 3certs, or up to %s schemes",
          MOST_SENT, MOST_SENT + 1);
    }
    if (schemes.size() > sent + 1) {
      throw new BadInputException(
          "%s schemes are too many for %scerts and a root: raise the count, or leave it out",
          schemes.size(), sent);
    }
    int named = schemes.size();
    while (named > 1 && schemes.get(named - 1).equals(schemes.get(named - 2))) {
      named--;
    }
    return new CertificateSetup(
        schemes.subList(0, named),
        sent,
        keys.stream().anyMatch(MUTUAL::contains),
        keys.stream().anyMatch(RESUMED::contains));
  }

  static boolean isOption(String word) {
    String key = Names.key(word);
    return COUNT.matcher(key).matches() || MUTUAL.contains(key) || RESUMED.contains(key);
  }

  /** The scheme of each certificate, from the leaf to the root. */
  public List<Algorithm> levels() {
    return IntStream.rangeClosed(0, sent)
        .mapToObj(level -> schemes.get(Math.min(level, schemes.size() - 1)))
        .map(scheme -> ParameterSets.find(scheme).orElseThrow())
        .toList();
  }

  /** The words of a name that follow its schemes, in their proper spelling. */
  public List<String> options() {
    return Stream.of(
            sent > 1 ? sent + "certs" : "", mutual ? "mutual" : "", resumed ? "resumed" : "")
        .filter(word -> !word.isEmpty())
        .toList();
  }
}

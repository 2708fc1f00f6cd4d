package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.Algorithm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Chooses the algorithm that a step moves to: a standard that peers can speak, whatever it costs.
 * Another is taken only where the needs rule out every such standard.
 */
final class Successors {
  // Each list has the most usual first. ML-KEM-512 is in none: peers do not offer it.
  private static final List<String> KEMS = List.of("ML-KEM-768", "ML-KEM-1024");
  private static final List<String> GROUPS =
      List.of(
          "X25519MLKEM768", "SecP256r1MLKEM768", "ML-KEM-768", "SecP384r1MLKEM1024", "ML-KEM-1024");
  private static final List<String> SIGNATURES = List.of("ML-DSA-65", "ML-DSA-44", "ML-DSA-87");

  /** Only the first leaves a token small enough for a cookie. */
  private static final List<String> TOKENS = List.of("ML-DSA-44", "ML-DSA-65", "ML-DSA-87");

  private static final int CATEGORY_OF_P384 = 3;

  private final UseCase job;
  private final Requirements requirements;
  private final List<Algorithm> offered;

  /** {@code offered} are in the order of their cost, where that is known. */
  Successors(UseCase job, Requirements requirements, List<Algorithm> offered) {
    this.job = job;
    this.requirements = requirements;
    this.offered = offered.stream().filter(this::qualifies).toList();
  }

  /** The best offered one that keeps the strength, or else a proposal; empty if none qualifies. */
  Optional<Algorithm> of(Algorithm from, boolean exchange, boolean signatures) {
    if (job.isSymmetric()) {
      return Stream.concat(
              offered.stream(), Stream.of(job.defaultBaseline()).filter(this::qualifies))
          .findFirst();
    }
    Recipe today = Recipe.of(job, from);
    List<String> exchanges =
        !exchange ? List.of(today.exchange()) : job == UseCase.TLS ? GROUPS : KEMS;
    List<String> schemes = job == UseCase.TOKENS ? TOKENS : SIGNATURES;
    List<Algorithm> doing =
        offered.stream()
            .filter(
                one ->
                    signatures
                        ? !Migration.signsClassically(job, one)
                        : Recipe.of(job, one).signatures().equals(today.signatures()))
            .toList();
    Stream<Algorithm> standards =
        doing.stream()
            .filter(one -> exchanges.contains(Recipe.of(job, one).exchange()))
            .filter(one -> !signatures || schemes.containsAll(Recipe.of(job, one).signatures()));
    return Stream.concat(standards, proposals(today, exchanges, signatures ? schemes : List.of()))
        .min(preference(from, exchanges, schemes))
        .or(
            () ->
                doing.stream()
                    .min(
                        Comparator.comparing((Algorithm one) -> one.family().stateful())
                            .thenComparing(Algorithm::standing)));
  }

  /** None where only a measurement can show that a limit is kept. No scheme keeps today's. */
  private Stream<Algorithm> proposals(Recipe today, List<String> exchanges, List<String> schemes) {
    Requirements.Limits limits = requirements.limits();
    if (limits.latencyNs() != null || (limits.bytes() != null && job.ranksWorkloads())) {
      return Stream.of();
    }
    List<List<String>> signatures =
        schemes.isEmpty() ? List.of(today.signatures()) : schemes.stream().map(List::of).toList();
    List<List<String>> rests =
        job == UseCase.HANDSHAKES
            ? List.of(today.rest(), List.of(UseCase.ENCRYPTION.defaultBaseline().name()))
            : List.of(today.rest());
    List<Algorithm> all = new ArrayList<>();
    for (String exchange : exchanges) {
      for (List<String> signing : signatures) {
        rests.forEach(rest -> all.add(new Recipe(exchange, signing, rest).algorithm(job)));
      }
    }
    return all.stream().filter(this::qualifies);
  }

  private Comparator<Algorithm> preference(
      Algorithm from, List<String> exchanges, List<String> schemes) {
    Recipe today = Recipe.of(job, from);
    Comparator<Recipe> usual =
        Comparator.comparing((Recipe one) -> !one.rest().equals(today.rest()))
            .thenComparingInt(one -> exchanges.indexOf(one.exchange()))
            .thenComparingInt(
                one -> one.signatures().stream().limit(1).mapToInt(schemes::indexOf).sum());
    return Comparator.comparing(
            (Algorithm one) -> isWeaker(job.exchanging(one), job.exchanging(from)))
        .thenComparing(one -> isWeaker(job.signing(one), job.signing(from)))
        .thenComparing(one -> !offered.contains(one))
        .thenComparing(one -> Recipe.of(job, one), usual);
  }

  /** Whoever has chosen a higher strength keeps it. */
  private static boolean isWeaker(List<Algorithm> sets, List<Algorithm> than) {
    return strength(sets) < strength(than);
  }

  private static int strength(List<Algorithm> sets) {
    return sets.stream()
        .mapToInt(
            set ->
                Objects.requireNonNullElse(
                    set.nistCategory(), set.name().endsWith("P384") ? CATEGORY_OF_P384 : 0))
        .max()
        .orElse(0);
  }

  private boolean qualifies(Algorithm algorithm) {
    return ExclusionReason.mayQualify(algorithm, job, requirements);
  }
}

package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Family;
import dev.pqbench.pqc.catalog.Guidance;
import dev.pqbench.pqc.catalog.JcaService;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.pqc.catalog.workloads.CertificateSetup;
import dev.pqbench.report.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a job moves to, and when, from standing and policy alone. A key exchange moves first
 * and keeps classical certificates, as its traffic can be recorded today. Signatures move by their
 * deadline, as peers must learn to verify them.
 */
public final class Migration {
  /** A handshake's certificates are taken to be trusted for so long. */
  private static final int CERTIFICATE_YEARS = 1;

  private final UseCase job;
  private final Origin origin;
  private final Requirements requirements;
  private final @Nullable Policy policy;
  private final Successors successors;
  private final int now = MigrationTimeline.defaults().now();

  /** That a part has to move. */
  private record Need(int year, String why) {}

  private Migration(
      UseCase job, Origin origin, Requirements requirements, List<Algorithm> offered) {
    this.job = job;
    this.origin = origin;
    this.requirements = requirements;
    this.policy = requirements.demands().policy();
    this.successors = new Successors(job, requirements, offered);
  }

  /**
   * Steps that have no provider yet; none where today's algorithm can stay, or nothing qualifies.
   */
  public static List<Step> steps(
      UseCase job, Origin origin, Requirements requirements, List<Algorithm> offered) {
    return new Migration(job, origin, requirements, offered).steps();
  }

  /** Whether today's algorithm can stay. */
  static boolean canStay(UseCase job, Origin origin, Requirements requirements) {
    Migration migration = new Migration(job, origin, requirements, List.of());
    return migration.ofSecrecy().isEmpty() && migration.ofSignatures().isEmpty();
  }

  static boolean signsClassically(UseCase job, Algorithm algorithm) {
    return job.signing(algorithm).stream().anyMatch(set -> !set.family().postQuantum());
  }

  private List<Step> steps() {
    Optional<Need> secrecy = ofSecrecy();
    Optional<Need> signatures = ofSignatures();
    List<Step> steps = new ArrayList<>();
    boolean staged =
        secrecy.filter(need -> need.year() <= now).isPresent()
            && signsClassically(job, origin.today());
    boolean exchangeMoved = staged && add(steps, secrecy.orElseThrow(), true, false);
    // Where no first step meets the needs, that does not bring the certificates forward.
    Stream.concat(staged ? Stream.of() : secrecy.stream(), signatures.stream())
        .min(Comparator.comparingInt(Need::year))
        .ifPresent(
            need ->
                add(steps, need, secrecy.isPresent() && !exchangeMoved, signatures.isPresent()));
    return List.copyOf(steps);
  }

  private boolean add(List<Step> steps, Need need, boolean exchange, boolean signatures) {
    Algorithm from = steps.isEmpty() ? origin.today() : steps.get(steps.size() - 1).target();
    Optional<Algorithm> target = successors.of(from, exchange, signatures);
    target.ifPresent(
        one ->
            steps.add(
                new Step(job, from, one, Math.max(now, need.year()), need.why(), null, null)));
    return target.isPresent();
  }

  /** That of its key exchange or its symmetric scheme. */
  private Optional<Need> ofSecrecy() {
    if (job.onlySigns()) {
      return Optional.empty();
    }
    Algorithm today = origin.today();
    if (job.protection(today).isEmpty()) {
      boolean pkcs1 =
          job.exchanging(today).stream().anyMatch(set -> set.uses(JcaService.Api.PKCS1));
      return Optional.of(
          new Need(
              now, Names.join(" ", pkcs1 ? Guidance.PKCS1_KEY_TRANSPORT.fact() : "", recorded())));
    }
    List<Algorithm> sets = new ArrayList<>(today.sets());
    job.signing(today).forEach(sets::remove);
    return unsound(sets).or(() -> refused(sets)).or(this::unfit);
  }

  private String recorded() {
    return now + origin.years() > origin.quantumYear()
        ? "Traffic that is recorded today could be read from %s, within its %s of secrecy."
            .formatted(Math.max(now, origin.quantumYear()), Units.count(origin.years(), "year"))
        : "Key exchange moves first: what is recorded after %s could be read while it is secret."
            .formatted(origin.quantumYear() - origin.years());
  }

  /** A resumed handshake sends no certificate. */
  private Optional<Need> ofSignatures() {
    Algorithm today = origin.today();
    if (job == UseCase.TLS && CertificateSetup.of(today).resumed()) {
      return Optional.empty();
    }
    List<Algorithm> sets = job.signing(today);
    return unsound(sets)
        .or(
            () ->
                signsClassically(job, today)
                    ? Optional.of(classicalSignatures(sets))
                    : refused(sets).or(() -> unfit().filter(need -> !sets.isEmpty())));
  }

  private Need classicalSignatures(List<Algorithm> sets) {
    int years = job.onlySigns() ? origin.years() : CERTIFICATE_YEARS;
    int safeUntil = origin.quantumYear() - years;
    // NIST's date is the one that peers and auditors go by, also where no policy binds.
    int deprecated = Policy.NIST.deadline();
    if (policy != Policy.CNSA2 && deprecated <= safeUntil) {
      List<String> families =
          sets.stream()
              .map(Algorithm::family)
              .filter(one -> !one.postQuantum())
              .map(Family::name)
              .distinct()
              .toList();
      return new Need(
          deprecated,
          "NIST deprecates %s after %s.".formatted(Words.list(families), deprecated)
              + (job.onlySigns() && job != UseCase.TOKENS
                  ? " A key that stays trusted for over %s must move sooner."
                      .formatted(Units.count(origin.quantumYear() - deprecated, "year"))
                  : ""));
    }
    return refused(sets)
        .filter(need -> need.year() <= safeUntil)
        .orElse(
            new Need(
                safeUntil,
                "A key stays trusted for %s, and its signatures could be forged from %s."
                        .formatted(Units.count(years, "year"), origin.quantumYear())
                    + (job == UseCase.SIGNING
                        ? " Sign or timestamp again what must stay valid after that."
                        : "")));
  }

  /**
   * A quantum-safe scheme may still miss the user's needs. Whoever has keys with state has chosen
   * them.
   */
  private Optional<Need> unfit() {
    return ExclusionReason.to(origin.today(), job, requirements)
        .filter(why -> why != ExclusionReason.STATEFUL && why != ExclusionReason.POLICY)
        .map(
            why ->
                new Need(
                    now, "%s is ruled out: %s.".formatted(origin.today().name(), why.words())));
  }

  private Optional<Need> unsound(List<Algorithm> sets) {
    return sets.stream()
        .filter(set -> set.standing().isUnsound())
        .findFirst()
        .map(set -> new Need(now, Guidance.factOn(set)));
  }

  /** NIST's transition is for its own classical schemes. What it has never approved has no time. */
  private Optional<Need> refused(List<Algorithm> sets) {
    Policy rules = policy;
    if (rules == null || sets.stream().allMatch(set -> ExclusionReason.allows(rules, set, job))) {
      return Optional.empty();
    }
    String name = origin.today().name().replaceFirst(".*:", "");
    return Optional.of(
        rules == Policy.NIST
            ? new Need(now, "NIST has not approved " + name + ".")
            : new Need(
                rules.deadline(),
                "%s does not comply with %s, which it must by the end of %s."
                    .formatted(name, rules.title(), rules.deadline())));
  }
}

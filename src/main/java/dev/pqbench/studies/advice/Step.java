package dev.pqbench.studies.advice;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Guidance;
import dev.pqbench.pqc.catalog.JcaService;
import dev.pqbench.report.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One dated change in a job's migration.
 *
 * @param year by whose end it is due; this year for now
 * @param why the reason for that date, in sentences
 * @param choice the target on the provider to take; null without a figure for it
 * @param leaves the job's provider so far, if that has been found to lack the target
 */
public record Step(
    UseCase job,
    Algorithm from,
    Algorithm target,
    int year,
    String why,
    @Nullable Candidate choice,
    @Nullable String leaves) {

  public boolean isDue() {
    return year <= MigrationTimeline.defaults().now();
  }

  /** "now" or "by 2030". */
  public String when() {
    return isDue() ? "now" : "by " + year;
  }

  Step on(@Nullable Candidate chosen, @Nullable String lacking) {
    return new Step(job, from, target, year, why, chosen, lacking);
  }

  /** What to do, as a clause. */
  public String action() {
    Recipe before = Recipe.of(job, from);
    Recipe after = Recipe.of(job, target);
    String signatures = Words.list(after.signatures().stream().distinct().toList());
    String signed = job == UseCase.HANDSHAKES ? "signatures" : "certificates";
    return switch (job) {
      case TLS, HANDSHAKES ->
          Names.join(
              ", and ",
              movesExchange() ? "switch the key exchange to " + after.exchange() : "",
              movesSignatures() ? "move to " + signatures + " " + signed : "keep your " + signed,
              job == UseCase.HANDSHAKES && !before.rest().equals(after.rest())
                  ? "encrypt with " + after.rest().get(0)
                  : "");
      case CHAINS -> "move to " + signatures + " certificates";
      case TOKENS -> "move from " + before.signatures().get(0) + " to " + signatures + " tokens";
      case KEY_EXCHANGE ->
          "replace %s%s with %s"
              .formatted(from.name(), from.transportsKeys() ? " key transport" : "", target.name());
      case SIGNING, FIRMWARE ->
          "replace %s signatures with %s".formatted(from.name(), target.name());
      case ENCRYPTION, HASHING, MAC -> "replace %s with %s".formatted(from.name(), target.name());
    };
  }

  /** What it brings in, such as "ML-DSA-65". */
  public String subject() {
    Recipe after = Recipe.of(job, target);
    List<String> names = new ArrayList<>(movesExchange() ? List.of(after.exchange()) : List.of());
    names.addAll(movesSignatures() ? after.signatures() : List.of());
    return Words.list(names.isEmpty() ? after.rest() : names.stream().distinct().toList());
  }

  /** What must support it first, in sentences. */
  public String prerequisite() {
    String exchange = Recipe.of(job, target).exchange();
    String group =
        !movesExchange()
            ? ""
            : Guidance.HYBRID_GROUP.names().contains(exchange)
                ? Guidance.HYBRID_GROUP.fact() + " Keep today's group for peers that do not."
                : "Every peer must support the group " + exchange + " first.";
    String certificates =
        "First your certificate authority must issue the new certificates, and every peer must be able to verify them.";
    return switch (job) {
      case TLS ->
          movesSignatures()
              ? Names.join(" ", certificates, Guidance.TLS_CERTIFICATES.fact(), group)
              : group;
      case CHAINS -> certificates;
      case TOKENS ->
          "First the JOSE libraries of the issuer and of every verifier must support "
              + subject()
              + ".";
      case SIGNING -> "First everyone who verifies must support " + subject() + ".";
      case FIRMWARE ->
          "First every device must be able to verify "
              + subject()
              + "."
              + (option().isEmpty()
                  ? ""
                  : " LMS is an option too, for this use only. Its key has state, and one reuse of that allows forgeries.");
      case KEY_EXCHANGE -> kemChanges();
      case HANDSHAKES -> "Both ends must change.";
      case ENCRYPTION, HASHING, MAC -> "";
    };
  }

  /** CNSA 2.0 takes ML-KEM-1024, and no hybrid. */
  private String kemChanges() {
    return Names.join(
        " ",
        "Both ends must change.",
        from.uses(JcaService.Api.PKCS1)
            ? "Until they can, use RSA-OAEP, as the old padding invites oracle attacks."
            : "",
        from.transportsKeys()
            ? "A KEM cannot encrypt a key of your choice: derive a wrapping key from its secret. Stored keys must be wrapped again."
            : "",
        !from.family().postQuantum() && target.name().equals("ML-KEM-768")
            ? "Where your protocol allows, keep a classical scheme beside it as a hybrid."
            : "");
  }

  /** What else an expert would name: for firmware, a scheme that rests on hashes alone. */
  public Optional<Algorithm> option() {
    return job == UseCase.FIRMWARE && !target.family().stateful()
        ? Optional.of(Catalog.get("LMS-SHA256-H10-W4"))
        : Optional.empty();
  }

  /** The row on a newer JDK whose own providers would run the target, if there is one. */
  public Optional<Guidance> newerJdk() {
    if (job == UseCase.TLS) {
      return Optional.of(Guidance.JDK_GROUPS)
          .filter(row -> row.names().contains(Recipe.of(job, target).exchange()))
          .filter(row -> Migration.signsClassically(job, target));
    }
    return Optional.of(Guidance.JDK_SCHEMES)
        .filter(
            row ->
                !job.isSymmetric()
                    && job.protection(target).stream()
                        .allMatch(set -> row.covers(set.family(), set.name())));
  }

  private boolean movesExchange() {
    return !job.exchanging(from).equals(job.exchanging(target));
  }

  private boolean movesSignatures() {
    return !job.signing(from).equals(job.signing(target));
  }
}

package dev.pqbench.pqc;

import dev.pqbench.plan.Case;
import dev.pqbench.plan.Glossary;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.ProviderName.Library;
import dev.pqbench.pqc.catalog.Revision;
import dev.pqbench.pqc.catalog.workloads.WorkloadParser;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The catalog's names. Other tools' rows are read by them too, so a subject may be unknown. */
public record CatalogGlossary() implements Glossary {
  /** The parameter that says how combined KEMs run: in {@link #SEQUENCE} where it is absent. */
  public static final String KEMS = "kems";

  public static final String SEQUENCE = "sequence";
  public static final String PARALLEL = "parallel";

  private static final List<String> USUAL_BASELINES = List.of("X25519", "ECDSA-P256");

  /** Whether it is two KEMs together: only those can run in sequence or in parallel. */
  public static boolean combinesKems(String subject) {
    return Catalog.find(subject).filter(set -> set.is(Primitive.COMBINED)).isPresent();
  }

  /** Whether the catalog has the algorithm, and that has the operation as one of this primitive. */
  public static boolean isOf(Primitive primitive, String subject, String operation) {
    return Catalog.find(subject)
        .flatMap(
            known ->
                Operation.find(operation)
                    .filter(known.operations()::contains)
                    .map(known::primitiveOf))
        .equals(Optional.of(primitive));
  }

  @Override
  public boolean isFallback() {
    return true;
  }

  @Override
  public boolean checksResults() {
    return true;
  }

  @Override
  public boolean buildsHoldBenchmarks() {
    return false;
  }

  @Override
  public boolean namesBuild(String build) {
    return ProviderName.namesBuild(build);
  }

  @Override
  public String buildName(String build) {
    Library known = Library.of(build);
    return known == Library.OWN ? build : known.title();
  }

  /** The JDK's version is that of the JVM. */
  @Override
  public String buildInWords(String build, String version) {
    return Glossary.super.buildInWords(build, Library.of(build) == Library.JDK ? "" : version);
  }

  @Override
  public String defaultParam(String name) {
    return switch (name) {
      case Case.KEYS -> KeyUse.REUSED.id();
      case KEMS -> SEQUENCE;
      default -> "";
    };
  }

  @Override
  public boolean takesParam(String subject, String name) {
    return !name.equals(KEMS) || combinesKems(subject);
  }

  @Override
  public String family(String subject) {
    return Catalog.familyName(subject);
  }

  @Override
  public boolean isSuccessor(String subject) {
    return Catalog.find(subject).filter(Algorithm::isPostQuantum).isPresent();
  }

  @Override
  public int baselineRank(String subject) {
    return Catalog.find(subject)
        .filter(set -> !set.isPostQuantum())
        .map(set -> USUAL_BASELINES.contains(set.name()) ? 0 : 1)
        .orElse(Integer.MAX_VALUE);
  }

  /** A KEM and a signature scheme both generate keys, but neither can replace the other. */
  @Override
  public boolean canReplace(String subject, String other, String operation) {
    Optional<List<Primitive>> ours = primitivesOfSet(subject);
    Optional<List<Primitive>> theirs = primitivesOfSet(other);
    return !operation.equals(Operation.KEYGEN.id())
        || ours.isEmpty()
        || theirs.isEmpty()
        || !Collections.disjoint(ours.get(), theirs.get());
  }

  private static Optional<List<Primitive>> primitivesOfSet(String subject) {
    return Catalog.find(subject).filter(set -> !set.isWorkload()).map(Algorithm::primitives);
  }

  @Override
  public Optional<String> withoutOverhead(String subject) {
    return Catalog.find(subject).flatMap(WorkloadParser::singleKemBaseline).map(Algorithm::name);
  }

  @Override
  public boolean returnsPayload(String subject, String operation) {
    return isOf(Primitive.CIPHER, subject, operation);
  }

  @Override
  public Optional<String> hiddenDifference(Implementation one, Implementation other) {
    return Revision.difference(revisions(one), revisions(other));
  }

  private static List<Revision> revisions(Implementation of) {
    return Revision.of(of.subject(), of.build(), of.version());
  }
}

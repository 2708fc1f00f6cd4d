package dev.pqbench.studies.capacity;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.workloads.WorkloadKind;
import dev.pqbench.pqc.catalog.workloads.WorkloadParser;
import dev.pqbench.studies.advice.Side;
import dev.pqbench.studies.advice.UseCase;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a form offers for each kind of job. A file may name more, such as longer chains. */
public final class JobChoices {
  private JobChoices() {}

  /** The classical algorithms of a kind, or all of a symmetric one. */
  public static List<String> today(UseCase kind) {
    return names(kind, one -> kind.isSymmetric() || kind.protection(one).isEmpty());
  }

  /** Its quantum-safe ones. */
  public static List<String> candidates(UseCase kind) {
    return names(kind, one -> !kind.protection(one).isEmpty());
  }

  public static List<String> sides(UseCase kind) {
    return Side.of(kind).stream().map(Names::id).toList();
  }

  static String usual(UseCase kind) {
    return kind.defaultBaseline().name();
  }

  /** The setting {@code use}, where an algorithm alone would leave the kind open; else empty. */
  static String use(UseCase kind) {
    return switch (kind) {
      case KEY_EXCHANGE, SIGNING, FIRMWARE -> Names.id(kind);
      default -> "";
    };
  }

  private static List<String> names(UseCase kind, Predicate<Algorithm> wanted) {
    Stream<Algorithm> all =
        switch (kind) {
          case TLS -> WorkloadParser.every(WorkloadKind.TLS);
          case TOKENS -> WorkloadParser.every(WorkloadKind.JWT);
          case CHAINS -> WorkloadParser.every(WorkloadKind.CHAIN);
          // Its three parts make thousands of names.
          case HANDSHAKES ->
              Stream.of(
                  kind.defaultBaseline(),
                  Catalog.get(WorkloadKind.HANDSHAKE.name(WorkloadKind.HANDSHAKE.example())));
          default -> Catalog.algorithms().stream().filter(kind::isDoneBy);
        };
    return all.filter(wanted)
        .filter(one -> one.sets().stream().noneMatch(set -> set.family().retired()))
        .map(Algorithm::name)
        .toList();
  }
}

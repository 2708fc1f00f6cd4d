package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.Dimension;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Compares each case with the classical scheme that does the same job. */
final class ClassicalPairing {
  private static final List<String> USUAL = List.of("X25519", "ECDSA-P256");

  private ClassicalPairing() {}

  /** Changes the baselines of a file's default pairs, wherever a task has a classical scheme. */
  static List<ComparedPair> of(List<ComparedPair> byDefault) {
    List<ComparedPair> pairs = new ArrayList<>();
    for (List<ComparedPair> task : Groups.by(byDefault, ComparedPair::baseline).values()) {
      List<ComparedFile.Member> members =
          Stream.concat(
                  Stream.of(task.get(0).baseline()), task.stream().map(ComparedPair::compared))
              .toList();
      List<ComparedFile.Member> preferred =
          members.stream()
              .filter(ComparedFile.Member::hasFigures)
              .sorted(Comparator.comparingInt(ClassicalPairing::rank))
              .toList();
      for (ComparedFile.Member member : members) {
        preferred.stream()
            .filter(other -> shareAJob(member, other))
            .findFirst()
            .filter(baseline -> !baseline.equals(member))
            .ifPresent(baseline -> pairs.add(new ComparedPair(member, baseline)));
      }
    }
    return pairs;
  }

  static boolean lacksClassicalBaseline(ComparedPair pair) {
    return pair.differsIn(Dimension.ALGORITHM)
        && algorithm(pair.baseline()).filter(Algorithm::isPostQuantum).isPresent();
  }

  private static int rank(ComparedFile.Member member) {
    return algorithm(member)
        .map(set -> USUAL.contains(set.name()) ? 0 : set.isPostQuantum() ? 2 : 1)
        .orElse(2);
  }

  /** A KEM and a signature scheme both generate keys, but neither can replace the other. */
  private static boolean shareAJob(ComparedFile.Member one, ComparedFile.Member other) {
    return algorithm(one)
        .flatMap(
            a ->
                algorithm(other)
                    .map(
                        b ->
                            !one.row().what().operation().equals(Operation.KEYGEN.id())
                                || a.isWorkload()
                                || b.isWorkload()
                                || !Collections.disjoint(a.primitives(), b.primitives())))
        .orElse(true);
  }

  private static Optional<Algorithm> algorithm(ComparedFile.Member member) {
    return Catalog.find(member.row().what().algorithm());
  }
}

package dev.pqbench.pqc.catalog.schemes;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Selection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sets of all the tables, of which workloads are made. */
public final class ParameterSets {
  public static final List<Algorithm> ALL =
      Stream.of(
              PostQuantumKems.entries(),
              PostQuantumSignatures.entries(),
              ClassicalSchemes.entries(),
              SymmetricSchemes.entries(),
              CandidateSignatures.entries(),
              CompositeSignatures.entries(),
              RetiredSchemes.entries())
          .flatMap(List::stream)
          .map(AlgorithmBuilder::build)
          .toList();

  private static final Map<String, Algorithm> BY_KEY =
      ALL.stream().collect(Collectors.toMap(set -> Names.key(set.name()), set -> set));

  private static final Map<String, List<Algorithm>> BY_FAMILY =
      Groups.by(ALL, set -> Names.key(set.family().name()));

  private ParameterSets() {}

  public static Optional<Algorithm> find(String name) {
    return Optional.ofNullable(BY_KEY.get(Names.key(name)));
  }

  /** The parameter sets that one name selects; none if it is unknown. */
  public static Selection select(String typed, boolean everySet) {
    Optional<FormerName> former = FormerName.find(typed);
    String name = former.map(FormerName::current).orElse(typed);
    List<Algorithm> family =
        BY_FAMILY.getOrDefault(Names.key(name), List.of()).stream()
            .filter(set -> everySet || set.isDefault())
            .toList();
    return new Selection(
        family.isEmpty() ? find(name).stream().toList() : family,
        former.map(FormerName::note).stream().toList());
  }
}

package dev.pqbench.ui.kit;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What was typed into a search field. An algorithm matches if its names or its details have every
 * word, case and hyphens aside. Commas separate alternatives, and so do spaces between algorithms
 * or between operations. A former name, such as Kyber, also finds today's.
 */
public final class Search {
  /** A size matches only a whole field of the details; bars stand between those. */
  private static final Pattern SIZE =
      Pattern.compile("(?i)(?<!\\S)(\\d+) ?(B|KB|KiB|MB|MiB)(?!\\S)");

  /** How well an algorithm matches, the best first. */
  private enum Match {
    /** One of its names was typed: AES for AES-128-GCM. */
    NAMED,
    /** One of its names begins with a word: Frodo for FrodoKEM-976-AES. */
    BEGUN,
    /** No algorithm was named, and it has the words somewhere: 976, or KEM. */
    DESCRIBED,
    /** It merely holds the name of another algorithm: AES for FrodoKEM-976-AES. */
    INCIDENTAL,
    NONE
  }

  private final List<Alternative> alternatives;
  private final Map<String, Subject> subjects = new ConcurrentHashMap<>();

  public Search(String typed) {
    alternatives =
        Names.split(typed).stream().filter(part -> !part.isBlank()).map(Alternative::of).toList();
  }

  /** Whether a row passes as a filter, which drops what holds an algorithm's name by chance. */
  public boolean keeps(String algorithm, String details) {
    return alternatives.isEmpty() || match(algorithm, details).compareTo(Match.INCIDENTAL) < 0;
  }

  /** The sets that match at all: the best first, and among equals a family's usual sets. */
  public List<Algorithm> rank(List<Algorithm> sets, Function<Algorithm, String> details) {
    if (alternatives.isEmpty()) {
      return sets;
    }
    return sets.stream()
        .map(set -> Map.entry(set, match(set.name(), details.apply(set))))
        .filter(one -> one.getValue() != Match.NONE)
        .sorted(
            Map.Entry.<Algorithm, Match>comparingByValue()
                .thenComparing(one -> !one.getKey().isDefault()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private Match match(String algorithm, String details) {
    Subject subject = subjects.computeIfAbsent(algorithm, Subject::of);
    String text = subject.name() + "|" + Names.key(details) + "|";
    return alternatives.stream()
        .map(one -> one.match(subject, text))
        .min(Comparator.naturalOrder())
        .orElse(Match.NONE);
  }

  /**
   * An algorithm's name as a key.
   *
   * @param names the catalog's names for it, or for a workload's parts; none if it is not there
   */
  private record Subject(String name, List<String> names) {
    static Subject of(String algorithm) {
      Optional<Algorithm> known = Catalog.find(algorithm);
      return new Subject(
          Names.key(algorithm),
          known.stream()
              .flatMap(set -> set.sets().stream())
              .flatMap(set -> Catalog.namesOf(set).stream())
              .map(Names::key)
              .toList());
    }

    boolean hasNameBeginningWith(String word) {
      return name.startsWith(word) || names.stream().anyMatch(one -> one.startsWith(word));
    }
  }

  /** The words between two commas, as keys. One of the algorithms and operations is enough. */
  private record Alternative(
      List<String> algorithms, List<String> operations, List<String> required) {
    static Alternative of(String typed) {
      List<String> words =
          isAlgorithm(typed)
              ? List.of(typed)
              : List.of(SIZE.matcher(typed).replaceAll("|$1$2|").split("\\s+"));
      List<String> others =
          words.stream().filter(word -> !isAlgorithm(word)).map(Names::key).toList();
      return new Alternative(
          words.stream()
              .filter(Alternative::isAlgorithm)
              .flatMap(word -> Stream.of(word, Catalog.currentName(word)))
              .map(Names::key)
              .toList(),
          others.stream().filter(word -> Operation.find(word).isPresent()).toList(),
          others.stream().filter(word -> Operation.find(word).isEmpty()).toList());
    }

    private static boolean isAlgorithm(String word) {
      return !Catalog.sets(word, true).algorithms().isEmpty();
    }

    Match match(Subject subject, String text) {
      if (!required.stream()
              .allMatch(word -> text.contains(word) || subject.hasNameBeginningWith(word))
          || !(operations.isEmpty() || operations.stream().anyMatch(text::contains))) {
        return Match.NONE;
      }
      if (algorithms.stream().anyMatch(subject.names()::contains)) {
        return Match.NAMED;
      }
      if (!algorithms.isEmpty() && algorithms.stream().noneMatch(text::contains)) {
        return Match.NONE;
      }
      if (required.stream().anyMatch(subject::hasNameBeginningWith)
          || algorithms.stream().anyMatch(subject.name()::startsWith)) {
        return Match.BEGUN;
      }
      // A user's own benchmark may have an algorithm anywhere in its name or its parameters.
      return algorithms.isEmpty() || subject.names().isEmpty() ? Match.DESCRIBED : Match.INCIDENTAL;
    }
  }
}

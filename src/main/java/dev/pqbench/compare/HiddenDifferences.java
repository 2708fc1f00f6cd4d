package dev.pqbench.compare;

import dev.pqbench.plan.Glossary;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says where the two sides of a comparison differ in what their names do not show. */
final class HiddenDifferences {
  private HiddenDifferences() {}

  static List<String> among(List<ComparedPair> pairs) {
    return pairs.stream()
        .filter(pair -> pair.baseline().hasFigures() && pair.compared().hasFigures())
        .flatMap(
            pair ->
                Stream.of(inPlace(pair), inSettings(pair).stream(), inRevision(pair).stream())
                    .flatMap(some -> some))
        .distinct()
        .toList();
  }

  /** Within a file, the labels name the JVM and the machine where they differ. */
  private static Stream<String> inPlace(ComparedPair pair) {
    return pair.acrossFiles()
        ? Stream.of(
                pair.difference("CPU", one -> one.cpu()),
                pair.difference("JVM", one -> one.row().where().jvm()))
            .flatMap(Optional::stream)
        : Stream.empty();
  }

  private static Optional<String> inRevision(ComparedPair pair) {
    if (!pair.differsIn(Dimension.PROVIDER) && !pair.differsIn(Dimension.VERSION)) {
      return Optional.empty();
    }
    Row baseline = pair.baseline().row();
    return baseline
        .glossary()
        .hiddenDifference(implementation(baseline), implementation(pair.compared().row()))
        .map(words -> "The two sides have " + words + ".");
  }

  private static Glossary.Implementation implementation(Row row) {
    return new Glossary.Implementation(
        row.what().algorithm(), row.where().provider(), row.where().providerVersion());
  }

  /** A side that does not state its settings is named only beside one that has flags. */
  static List<String> inSettings(ComparedPair pair) {
    JvmSettings before = pair.baseline().row().outcome().jvmSettings();
    JvmSettings after = pair.compared().row().outcome().jvmSettings();
    List<String> sentences = new ArrayList<>();
    if (Objects.equals(before, after)) {
      return sentences;
    }
    if (before != null
        && after != null
        && !before.collector().isEmpty()
        && !after.collector().isEmpty()
        && !before.collector().equals(after.collector())) {
      sentences.add(pair.contrast("The collector differs", before.collector(), after.collector()));
    }
    boolean anyFlags =
        Stream.of(before, after).anyMatch(one -> one != null && !one.flags().isEmpty());
    if (anyFlags && !flags(before).equals(flags(after))) {
      String fact = before == null || after == null ? "may differ" : "differ";
      sentences.add(pair.contrast("The JVM flags " + fact, flags(before), flags(after)));
    }
    return sentences;
  }

  private static String flags(@Nullable JvmSettings settings) {
    return settings == null ? "not stated" : settings.flags().isEmpty() ? "none" : settings.flags();
  }
}

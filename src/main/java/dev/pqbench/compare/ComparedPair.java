package dev.pqbench.compare;

import dev.pqbench.compare.ComparedFile.Member;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** A case and its baseline. */
record ComparedPair(Member compared, Member baseline) {
  RowPair rows() {
    return new RowPair(compared.row(), baseline.row(), !acrossFiles());
  }

  boolean isRough() {
    return compared.row().isRough() || baseline.row().isRough();
  }

  /** Whether its interval has to allow for the {@link Looks} of its run. */
  boolean wasWatched() {
    return !acrossFiles() && compared.file().results().stoppedOnGates();
  }

  boolean acrossFiles() {
    return !compared.file().equals(baseline.file());
  }

  boolean differsIn(Dimension dimension) {
    return !dimension.of(compared.row()).equals(dimension.of(baseline.row()));
  }

  /** Whether the two time the same thing, and differ at most in where they ran. */
  boolean isOfOneCase() {
    return Dimension.CASE.stream().noneMatch(this::differsIn);
  }

  boolean differsInPlace() {
    return differsIn(Dimension.PROVIDER) || differsIn(Dimension.JVM);
  }

  /** What the two have in common. */
  String context() {
    String name =
        compared
            .file()
            .labeller()
            .name(compared.row(), one -> one != Dimension.VERSION && !differsIn(one));
    String params = differsIn(Dimension.PARAMS) ? labeller().shared(Dimension.PARAMS) : "";
    return name + (params.isEmpty() ? "" : ", " + params);
  }

  /** The provider of both, where neither the context nor the labels name it; otherwise empty. */
  String unnamedProvider() {
    Row row = compared.row();
    if (differsIn(Dimension.PROVIDER)
        || compared.file().labeller().varies(Dimension.PROVIDER)
        || row.glossary().buildsHoldBenchmarks()) {
      return "";
    }
    return differsIn(Dimension.VERSION) ? row.providerName() : row.providerInWords();
  }

  /** A sentence, if the two differ in this fact or only one states it. */
  Optional<String> difference(String name, Function<Member, String> fact) {
    String before = fact.apply(baseline);
    String after = fact.apply(compared);
    return before.equals(after)
        ? Optional.empty()
        : Optional.of(
            contrast(
                "The " + name + (before.isEmpty() || after.isEmpty() ? " may differ" : " differs"),
                before.isEmpty() ? "not stated" : before,
                after.isEmpty() ? "not stated" : after));
  }

  /** Such as "The JVM differs: 17 in old, 25 in new." */
  String contrast(String fact, String ofBaseline, String ofCompared) {
    return "%s: %s in %s, %s in %s."
        .formatted(
            fact,
            ofBaseline,
            acrossFiles() ? baseline.file().name() : baselineLabel(),
            ofCompared,
            acrossFiles() ? compared.file().name() : label());
  }

  String label() {
    return label(compared, "the other");
  }

  String baselineLabel() {
    return label(baseline, "the baseline");
  }

  private String label(Member member, String otherwise) {
    // Across files, the file's name stands for the environment that all of its rows share.
    Predicate<Dimension> named =
        one ->
            Dimension.CASE.contains(one)
                || one == Dimension.PROVIDER
                || member.file().labeller().varies(one);
    boolean versionAlone =
        !acrossFiles() && Dimension.allBut(Dimension.VERSION).stream().noneMatch(this::differsIn);
    String words =
        labeller()
            .differences(member.row(), named.and(one -> one != Dimension.VERSION || versionAlone));
    if (acrossFiles()) {
      return member.file().name() + (words.isEmpty() ? "" : ", " + words);
    }
    return words.isEmpty() ? otherwise : words;
  }

  private RowLabeller labeller() {
    return RowLabeller.among(List.of(compared.row(), baseline.row()));
  }
}

package dev.pqbench.compare;

import dev.pqbench.common.Groups;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.compare.ComparedFile.Member;
import dev.pqbench.compare.MissingCase.Cause;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Dimension;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RowLabeller;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Finds the cases that a comparison lacks. A case that is absent from an incomplete file is not
 * among them: it may only be waiting for its turn, and the file's shortfall stands for it.
 */
final class MissingCases {
  private static final Set<Dimension> PLACES =
      Set.of(Dimension.PROVIDER, Dimension.JVM, Dimension.MACHINE);

  private final List<ComparedFile> files;
  private final List<ComparedPair> pairs;
  private final Set<MissingCase> missing = new LinkedHashSet<>();

  private MissingCases(List<ComparedFile> files, List<ComparedPair> pairs) {
    this.files = files;
    this.pairs = pairs;
  }

  static List<MissingCase> among(
      List<ComparedFile> files, List<ComparedPair> pairs, CompareOptions options) {
    MissingCases search = new MissingCases(files, pairs);
    files.stream()
        .flatMap(file -> file.members().stream())
        .filter(member -> !member.hasFigures())
        .forEach(search::failed);
    Baseline chosen = options.keyedBaseline();
    if (chosen != null) {
      search.against(chosen);
    } else if (files.size() > 1) {
      files.stream().skip(1).forEach(search::againstFirstFile);
    } else {
      search.inOneFile(files.get(0));
    }
    return List.copyOf(search.missing);
  }

  private void againstFirstFile(ComparedFile later) {
    ComparedFile first = files.get(0);
    Set<List<Object>> matched = new HashSet<>();
    Set<Member> compared = new HashSet<>();
    for (ComparedPair pair : pairs) {
      if (pair.compared().file().equals(later) && pair.baseline().file().equals(first)) {
        // A file may hold one case twice; one match then accounts for both.
        matched.add(ResultFile.key(pair.baseline().row()));
        compared.add(pair.compared());
      }
    }
    Map<CaseKey, List<Member>> refused = Groups.by(later.unsupported(), MissingCases::what);
    for (Member old : first.members()) {
      if (old.hasFigures() && !matched.contains(ResultFile.key(old.row()))) {
        dropped(later, later.name(), old.name(), refused.getOrDefault(what(old), List.of()));
      }
    }
    Set<CaseKey> gained = Groups.by(first.unsupported(), MissingCases::what).keySet();
    later.members().stream()
        .filter(one -> !compared.contains(one) && !gained.contains(what(one)))
        .forEach(this::lacksBaseline);
  }

  /** Each provider, build and JVM is held against those that come before it in the file. */
  private void inOneFile(ComparedFile file) {
    for (List<Member> same : Groups.by(file.all(), MissingCases::what).values()) {
      same.stream()
          .dropWhile(one -> !one.hasFigures())
          .filter(Member::isUnsupported)
          .forEach(one -> dropped(file, place(one), caseName(one), List.of(one)));
    }
    if (BuildPairing.comparesBuilds(file)) {
      Map<String, List<Member>> builds = Groups.by(file.all(), one -> one.row().where().provider());
      List<Member> first = builds.values().iterator().next();
      builds.forEach(
          (build, own) -> {
            if (own.get(0).row().ofNamedBuild()) {
              absent(
                  first, own, build, row -> Dimension.key(row, BuildPairing.SAME_CASE::contains));
            }
          });
    }
  }

  private void against(Baseline chosen) {
    Baseline.Resolved baseline =
        chosen.resolve(
            files.stream().flatMap(file -> file.members().stream()).map(Member::row).toList());
    List<Member> all = files.stream().flatMap(file -> file.all().stream()).toList();
    List<Member> selected = all.stream().filter(one -> baseline.selects(one.row())).toList();
    List<Member> others = all.stream().filter(one -> !baseline.selects(one.row())).toList();
    Map<List<Object>, List<Member>> byRest = Groups.by(selected, one -> baseline.rest(one.row()));
    Set<ComparedFile> withBaseline = Groups.by(selected, Member::file).keySet();
    boolean isPlace = baseline.dimension() != null && PLACES.contains(baseline.dimension());
    for (Member one : others) {
      List<Member> rivals = byRest.getOrDefault(baseline.rest(one.row()), List.of());
      if (one.isUnsupported() && rivals.stream().anyMatch(Member::hasFigures)) {
        dropped(one.file(), place(one), caseName(one), List.of(one));
      } else if (rivals.isEmpty() && isPlace && !withBaseline.contains(one.file())) {
        lacksBaseline(one);
      }
    }
    // Every provider should have every case, and a parameter's values all cases of their class.
    // Another algorithm or payload has cases of its own.
    Groups.by(others, one -> baseline.valueOf(one.row()))
        .forEach(
            (value, own) -> {
              Set<String> classes = Groups.by(own, one -> what(one).algorithm()).keySet();
              Predicate<Member> expected =
                  one ->
                      isPlace
                          || (baseline.dimension() == null
                              && what(one).params().containsKey(baseline.key())
                              && classes.contains(what(one).algorithm()));
              absent(selected.stream().filter(expected).toList(), own, value, baseline::rest);
            });
  }

  /** Adds the measured cases of the baseline for which one side has no row at all. */
  private void absent(
      List<Member> baseline, List<Member> own, String side, Function<Row, List<Object>> key) {
    Set<List<Object>> present = Groups.by(own, one -> key.apply(one.row())).keySet();
    baseline.stream()
        .filter(old -> old.hasFigures() && !present.contains(key.apply(old.row())))
        .forEach(old -> dropped(own.get(0).file(), side, caseName(old), List.of()));
  }

  /** {@code refusals} are the side's unsupported rows of the case. */
  private void dropped(ComparedFile file, String side, String name, List<Member> refusals) {
    if (!refusals.isEmpty()) {
      add(side, name, Cause.DROPPED, refusals.get(0).row().outcome().explanation());
    } else if (file.results().shortfall() == null) {
      add(side, name, Cause.DROPPED, Message.NONE);
    }
  }

  /** In one file of several builds or JVMs, that says more than the file's name. */
  private void failed(Member one) {
    RowLabeller labeller = one.file().labeller();
    boolean byPlace =
        files.size() == 1
            && (labeller.varies(Dimension.PROVIDER) || labeller.varies(Dimension.JVM));
    add(
        byPlace ? place(one) : one.file().name(),
        byPlace ? caseName(one) : one.name(),
        Cause.FAILED,
        one.row().outcome().explanation());
  }

  private void lacksBaseline(Member one) {
    if (one.hasFigures()) {
      add(one.file().name(), one.name(), Cause.NO_BASELINE, Message.NONE);
    }
  }

  private void add(String side, String name, Cause cause, Message reason) {
    missing.add(new MissingCase(side, name, cause, reason));
  }

  private static String place(Member one) {
    Environment where = one.row().where();
    return Names.join(
        " in ",
        where.provider().isEmpty() ? one.file().name() : where.provider(),
        one.file().labeller().varies(Dimension.JVM)
            ? one.file().labeller().words(one.row(), Dimension.JVM)
            : "");
  }

  private static String caseName(Member one) {
    return one.file().labeller().name(one.row(), Dimension.CASE::contains);
  }

  private static CaseKey what(Member one) {
    return one.row().what();
  }
}

package dev.pqbench.ui.results;

import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.FlameGraph;
import dev.pqbench.common.BadInputException;
import dev.pqbench.compare.Change;
import dev.pqbench.report.comparison.Explanation;
import dev.pqbench.report.profile.MethodTables;
import dev.pqbench.report.profile.ProfileTables;
import dev.pqbench.results.profile.MethodChange;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.ProfiledCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one or two cases that the Profile tab shows.
 *
 * @param names those of all profiled cases
 * @param recorded the chosen ones that have a recording
 * @param profiles theirs
 * @param explanation null unless the two are the sides of a change
 */
record ChosenProfiles(
    List<String> names,
    List<ProfiledCase> chosen,
    List<ProfiledCase> recorded,
    List<Profile> profiles,
    @Nullable Explanation explanation) {
  /** In place of a second case's name. */
  static final String ALONE = "No other case";

  private static final int MOST_LINES = 200;

  /** A name that is null stands for the default. {@code read} keeps the recordings. */
  static ChosenProfiles of(
      ShownResults results,
      @Nullable String first,
      @Nullable String second,
      Map<Path, Profile> read) {
    List<ProfiledCase> all = ProfiledCase.in(results.required());
    if (all.isEmpty()) {
      throw new BadInputException(
          "These results have no profiles. Under Set up, tick the async or jfr profiler before you start a run.");
    }
    List<Change> changes = Change.among(results.required(), results.compareOptions());
    List<ProfiledCase> chosen = choose(all, changes, first, second);
    List<ProfiledCase> recorded = chosen.stream().filter(each -> each.recording() != null).toList();
    Function<Path, Profile> reader = file -> read.computeIfAbsent(file, Profile::read);
    List<Profile> profiles =
        recorded.stream()
            .map(each -> reader.apply(Objects.requireNonNull(each.recording())))
            .toList();
    Explanation explanation =
        changes.stream()
            .filter(change -> isBetween(change, recorded))
            .findFirst()
            .map(change -> Explanation.of(change, results.required(), reader))
            .orElse(null);
    return new ChosenProfiles(
        all.stream().map(ProfiledCase::name).toList(), chosen, recorded, profiles, explanation);
  }

  /** The named cases. Until the user names one, they are the sides of the largest change. */
  private static List<ProfiledCase> choose(
      List<ProfiledCase> all,
      List<Change> changes,
      @Nullable String first,
      @Nullable String second) {
    List<ProfiledCase> usual =
        changes.stream()
            .map(change -> sidesOf(change, all))
            .filter(sides -> first == null && sides.size() == 2)
            .findFirst()
            .orElse(all.subList(0, 1));
    ProfiledCase one = named(first, all).orElse(usual.get(0));
    if (ALONE.equals(second)) {
      return List.of(one);
    }
    return named(second, all)
        .or(() -> usual.stream().skip(1).findFirst())
        .or(() -> one.rivalAmong(all))
        .map(other -> List.of(one, other))
        .orElse(List.of(one));
  }

  private static Optional<ProfiledCase> named(@Nullable String name, List<ProfiledCase> cases) {
    return cases.stream().filter(one -> one.name().equals(name)).findFirst();
  }

  /** Those of the cases that are a side of the change, its baseline first. */
  private static List<ProfiledCase> sidesOf(Change change, List<ProfiledCase> cases) {
    return Stream.of(change.time().baseline(), change.time().row())
        .flatMap(row -> cases.stream().filter(one -> one.isOf(row)))
        .toList();
  }

  private static boolean isBetween(Change change, List<ProfiledCase> cases) {
    return Stream.of(change.time().baseline(), change.time().row())
        .allMatch(row -> cases.stream().anyMatch(one -> one.isOf(row)));
  }

  /** The methods that changed, of those that match a search. */
  ProfileTables.Listing changed(String sought) {
    Explanation why = Objects.requireNonNull(explanation);
    return new ProfileTables.Listing(
            why.table(), why.methods().stream().map(MethodChange::method).toList())
        .matching(sought);
  }

  /** A line for each case, on its time or its allocation. */
  String inWords(boolean ofAllocation) {
    List<String> lines = new ArrayList<>();
    for (ProfiledCase one : chosen) {
      int at = recorded.indexOf(one);
      lines.add(
          (chosen.size() == 1 ? "" : lines.isEmpty() ? "A: " : "B: ")
              + (ofAllocation || at < 0
                  ? ProfileTables.memoryInWords(one)
                  : ProfileTables.timeInWords(one, profiles.get(at))));
    }
    return String.join("\n", lines);
  }

  /** The hot methods or allocation sites; with a search, those that match it. */
  ProfileTables.Listing methods(boolean ofAllocation, String sought) {
    if (ofAllocation) {
      return ProfileTables.allocationSites(recorded, profiles, MOST_LINES).matching(sought);
    }
    return sought.isBlank()
        ? ProfileTables.hotMethods(recorded, profiles, MOST_LINES)
        : MethodTables.matching(profiles, sought, MOST_LINES);
  }

  FlameGraph graph(Theme theme) {
    if (recorded.isEmpty()) {
      throw new BadInputException(
          "A flame graph needs the samples of the async, jfr or stack profiler.");
    }
    return new FlameGraph(
        IntStream.range(0, recorded.size())
            .mapToObj(at -> FlameGraph.Side.of(recorded.get(at).name(), profiles.get(at)))
            .toList(),
        theme);
  }
}

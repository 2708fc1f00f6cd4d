package dev.pqbench.run.host;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Build;
import dev.pqbench.common.ClassPath;
import dev.pqbench.common.Hashes;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Request;
import dev.pqbench.results.RunInfo;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The files behind each provider's name at one moment, so that a name stands for one build.
 *
 * <p>A run times a private copy of the user's class paths. Installed libraries and JDKs stay where
 * they are, and are watched: a native library finds the libraries that it needs by its own place.
 */
public final class Builds {
  private final Request.Platforms platforms;

  /** The user's class paths, by provider. */
  private final Map<String, ClassPathFiles.Copy> own = new HashMap<>();

  /** The hashes of each other provider's files. */
  private final Map<String, Set<String>> installed = new HashMap<>();

  private final Map<Path, Map<String, String>> fileHashes = new HashMap<>();
  private final Map<Path, FileStamp> watched = new LinkedHashMap<>();

  private Builds(
      Request.Platforms platforms,
      List<Case> cases,
      Function<ClassPath, ClassPathFiles.Copy> take) {
    this.platforms = platforms;
    // A provider that has no case in a shard is still loaded for the cross-checks.
    platforms.builds().forEach(build -> own.put(build.name(), take.apply(build.classPath())));
    Set<List<String>> seen = new HashSet<>();
    for (Case timed : cases) {
      watched.computeIfAbsent(Jdks.classes(timed.jvm().home()), FileStamp::of);
      if (!own.containsKey(timed.build()) && seen.add(List.of(timed.build(), timed.subject()))) {
        for (Path file : installedFiles(timed)) {
          watched.computeIfAbsent(file, FileStamp::of);
          installed
              .computeIfAbsent(timed.build(), unused -> new HashSet<>())
              .addAll(fileHashes.computeIfAbsent(file, Builds::hash).values());
        }
      }
    }
  }

  /** Copies the user's builds into a folder. {@code beforeEachFile} may throw to stop that. */
  public static Builds copied(Plan plan, Path folder, Runnable beforeEachFile) {
    Map<ClassPath, ClassPathFiles.Copy> copies = new HashMap<>();
    return new Builds(
        plan.request().platforms(),
        plan.cases(),
        path ->
            copies.computeIfAbsent(
                path,
                unused ->
                    new ClassPathFiles(path)
                        .copyTo(folder.resolve("build" + copies.size()), beforeEachFile)));
  }

  /** Only reads the files that these cases would run on. */
  public static Builds inPlace(Request.Platforms platforms, List<Case> cases) {
    return new Builds(
        platforms, cases, path -> new ClassPathFiles.Copy(path, new ClassPathFiles(path).hashes()));
  }

  /** The platforms, with the copies in place of the user's files. */
  public Request.Platforms platforms() {

    return new Request.Platforms(
        platforms.providers().stream()
            .map(typed -> Build.isNamed(typed) ? copyOf(Build.named(typed)) : typed)
            .toList(),
        platforms.jvms(),
        platforms.jvmArgs(),
        platforms.jmhBuilds().stream().map(this::copyOf).toList(),
        platforms.variants());
  }

  /** The SHA-256 of each file that a case runs on, by its name. */
  public Map<String, String> hashes(Case timed) {
    ClassPathFiles.Copy copy = own.get(timed.build());
    if (copy != null) {
      return copy.hashes();
    }
    Map<String, String> hashes = new TreeMap<>();
    installedFiles(timed).forEach(file -> hashes.putAll(fileHashes.getOrDefault(file, Map.of())));
    return hashes;
  }

  /** Those of the class path's own entries, without the hash of what their manifests add. */
  public static SortedSet<String> ofEntries(Map<String, String> hashes) {
    return hashes.entrySet().stream()
        .filter(hash -> !hash.getKey().equals(ClassPathFiles.ADDED))
        .map(Map.Entry::getValue)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** The providers that a run has recorded with other files than they have now. */
  public Set<String> changedSince(List<RunInfo.ProviderBuild> recorded) {
    return recorded.stream()
        .filter(build -> !isCurrent(build))
        .map(RunInfo.ProviderBuild::provider)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Whether a run has recorded this provider with the files that it has now, if it has any. */
  public boolean isAmong(String provider, List<RunInfo.ProviderBuild> recorded) {
    List<RunInfo.ProviderBuild> named =
        recorded.stream().filter(build -> build.provider().equals(provider)).toList();
    return named.isEmpty()
        ? !own.containsKey(provider) && !installed.containsKey(provider)
        : named.stream().allMatch(this::isCurrent);
  }

  /** Refuses to go on if a library or a JDK has been replaced. */
  public void requireUnchanged() {
    for (Map.Entry<Path, FileStamp> file : watched.entrySet()) {
      FileStamp now = FileStamp.of(file.getKey());
      if (!now.equals(file.getValue())
          && !hash(file.getKey()).equals(fileHashes.get(file.getKey()))) {
        throw new BadInputException(
            "%s has changed during the run, so the last step was not saved. Go on with %s",
            file.getKey(), Option.RESUME);
      }
      file.setValue(now);
    }
  }

  /**
   * A run of the first release has no hash of what manifests add. A library that is not installed
   * here has not changed: nothing could be measured in place of its rows.
   */
  private boolean isCurrent(RunInfo.ProviderBuild recorded) {
    Set<String> then = Set.copyOf(recorded.jars().values());
    ClassPathFiles.Copy copy = own.get(recorded.provider());
    return copy == null
        ? installed.getOrDefault(recorded.provider(), then).containsAll(then)
        : then.equals(Set.copyOf(copy.hashes().values())) || then.equals(ofEntries(copy.hashes()));
  }

  private List<Path> installedFiles(Case timed) {
    return timed.suite().installedFiles(timed, platforms);
  }

  private static Map<String, String> hash(Path file) {
    return Hashes.of(List.of(file));
  }

  private String copyOf(Build build) {
    return new Build(build.name(), Objects.requireNonNull(own.get(build.name())).path()).toString();
  }
}

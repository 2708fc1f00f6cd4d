package dev.pqbench.pqc.crypto.provider;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.ClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A jar that is looked for in {@code providers/} beside pqbench, and then in the local Maven
 * repository.
 */
record MavenJar(String group, String artifact, String version, String classifier) {
  static MavenJar bouncyCastle(String artifact, String version) {
    return new MavenJar("org.bouncycastle", artifact, version, "");
  }

  /** The file, or an error that says how to get it. */
  Path locate() {
    String coordinates =
        group + ":" + artifact + ":" + version + (classifier.isEmpty() ? "" : ":jar:" + classifier);
    return find()
        .orElseThrow(
            () ->
                new BadInputException(
                    fileName()
                        + " is neither bundled nor in the local Maven repository. Get it with: "
                        + "mvn dependency:get -Dtransitive=false -Dartifact="
                        + coordinates));
  }

  /**
   * The newest installed version that starts with the same two numbers as {@code like}; or else
   * this one.
   */
  MavenJar newestLike(String like) {
    Pattern series =
        Pattern.compile(
            "(?:"
                + artifact
                + "-)?("
                + Pattern.quote(like.replaceFirst("^(\\d+\\.\\d+).*", "$1"))
                + "(?:\\.\\d{1,9})+)(?:\\.jar)?");
    return Stream.of(bundled(), inRepository())
        .flatMap(folder -> Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of))
        .map(series::matcher)
        .filter(Matcher::matches)
        .map(name -> new MavenJar(group, artifact, name.group(1), classifier))
        .filter(jar -> jar.find().isPresent())
        .max(Comparator.comparing(MavenJar::numbers, Arrays::compare))
        .orElse(this);
  }

  private int[] numbers() {
    return Stream.of(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
  }

  private Optional<Path> find() {
    return Stream.of(bundled(), inRepository().resolve(version))
        .map(folder -> folder.resolve(fileName()))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private String fileName() {
    return artifact + "-" + version + (classifier.isEmpty() ? "" : "-" + classifier) + ".jar";
  }

  private static Path bundled() {
    return ClassPath.sourceOf(MavenJar.class).resolveSibling("providers");
  }

  private Path inRepository() {
    String repository =
        System.getProperty("maven.repo.local", System.getProperty("user.home") + "/.m2/repository");
    return Path.of(repository, group.replace('.', '/'), artifact);
  }
}

package dev.pqbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Versions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual's links and version numbers right. */
class ManualTest {
  @Test
  void everyLinkLeadsToAFile_andToAHeadingThere() throws IOException {
    List<String> broken = new ArrayList<>();
    for (Path page : pages()) {
      for (String link : found("]\\((?!https?:)([^)]+)\\)", page)) {
        String[] parts = link.replace("%20", " ").split("#");
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        if (!Files.exists(target) || (parts.length > 1 && !anchors(target).contains(parts[1]))) {
          broken.add(page + ": " + link);
        }
      }
    }

    assertThat(broken).isEmpty();
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    List<Path> linked =
        found("]\\(([^)#:]+\\.md)", Path.of("README.md")).stream().map(Path::of).toList();

    assertThat(pages()).hasSizeGreaterThan(20).containsAll(linked);
    assertThat(pages()).filteredOn(page -> page.startsWith("docs")).isSubsetOf(linked);
  }

  @Test
  void everyVersionIsThatOfTheBuild() throws IOException {
    List<String> named = new ArrayList<>(found("(?m)^version: (.+)", Path.of("CITATION.cff")));
    named.addAll(
        found("pqbench</artifactId>\\s*<version>([^<]+)", Path.of("examples/word-count/pom.xml")));
    for (Path page : pages()) {
      named.addAll(found("pqbench[-:](\\d+\\.\\d+\\.\\d+)", page));
    }

    assertThat(named).hasSizeGreaterThan(3).containsOnly(Versions.BUILD.pqbench());
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Path.of("docs"))) {
      return Stream.concat(
              Stream.of("README.md", "CHANGELOG.md", "CONTRIBUTING.md").map(Path::of),
              docs.filter(file -> file.toString().endsWith(".md")))
          .toList();
    }
  }

  /** As GitHub makes them from headings. */
  private static List<String> anchors(Path page) throws IOException {
    return found("(?m)^#+ (.+)", page).stream()
        .map(title -> title.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private static List<String> found(String regex, Path file) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}

package dev.pqbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Family;
import dev.pqbench.pqc.catalog.Guidance;
import dev.pqbench.pqc.catalog.Standing;
import dev.pqbench.pqc.catalog.workloads.WorkloadSlot;
import dev.pqbench.report.check.AlgorithmTable;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the manual's generated tables current. With {@code -Ddocs=write} it writes them. */
class GeneratedDocsTest {
  private static final Pattern GENERATED =
      Pattern.compile("(?s)(<!-- generated: (\\w+) -->\n).*?(<!-- end -->)");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "docs/reference/algorithms.md",
        "docs/reference/workloads.md",
        "docs/reference/standing.md"
      })
  void theTablesAreThoseOfTheCatalog(Path page) throws IOException {
    String text = Files.readString(page).replace("\r\n", "\n");
    assertThat(text).containsPattern(GENERATED);
    String current =
        GENERATED
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        found.group(1) + table(found.group(2)) + found.group(3)));
    if ("write".equals(System.getProperty("docs"))) {
      Files.writeString(page, current);
    }
    assertThat(Files.readString(page))
        .as("run `mvn test -Dtest=GeneratedDocsTest -Ddocs=write`")
        .isEqualToNormalizingNewlines(current);
  }

  private static String table(String name) {
    return switch (name) {
      case "families" ->
          markdown(
              List.of("family", "usual sets", "a quantum computer", "JMH class"),
              Catalog.families().stream().map(GeneratedDocsTest::family));
      case "sets" -> {
        Table facts =
            AlgorithmTable.facts(Catalog.algorithms(), TableFormat.MD).buildWithAllColumns();
        yield markdown(facts.titles(), facts.rows().stream());
      }
      case "guidance" ->
          Guidance.asOf()
              + "\n\n"
              + markdown(
                  List.of("standing or policy", "of", "what holds", "source"),
                  Stream.of(Guidance.values()).map(GeneratedDocsTest::guidance));
      case "tls" ->
          markdown(
              List.of("place", "names"),
              Stream.of(
                  List.of("`GROUP`", code(WorkloadSlot.GROUP.choices().stream())),
                  List.of("`SIGNATURE`", code(WorkloadSlot.CERTIFICATE.choices().stream()))));
      case "presets" ->
          markdown(
              List.of("preset", "cases", "study"),
              Runs.presets().rows().stream()
                  .map(row -> List.of(code(Stream.of(row.get(0))), row.get(1), row.get(3))));
      default -> throw new AssertionError("no table is called " + name);
    };
  }

  private static List<String> family(Family family) {
    List<Algorithm> sets = Catalog.select(List.of(family.name()), true).algorithms();
    long weak =
        sets.stream().filter(set -> set.standing().compareTo(Standing.WEAKENED) >= 0).count();
    String ownLinks =
        sets.stream()
            .filter(set -> !set.link().equals(family.link()))
            .map(set -> ", with [%s](%s)".formatted(set.name(), set.link()))
            .collect(Collectors.joining());
    String threat =
        switch (family.quantum()) {
          case BROKEN_BY_SHOR -> "breaks it (Shor)";
          case WEAKENED_BY_GROVER -> "weakens it (Grover)";
          case RESISTANT ->
              weak == 0
                  ? "has no known attack"
                  : "is not needed to weaken " + (weak < sets.size() ? "some sets" : "it");
        };
    return List.of(
        "[%s](%s)%s%s"
            .formatted(
                family.name(),
                family.link(),
                ownLinks,
                family.inclusion() == Family.Inclusion.CURRENT
                    ? ""
                    : ", " + Names.id(family.inclusion()).replace('-', ' ')),
        code(
            Catalog.select(List.of(family.name()), false).algorithms().stream()
                .map(Algorithm::name)),
        threat,
        code(sets.stream().map(Algorithm::benchmark).distinct()));
  }

  private static List<String> guidance(Guidance row) {
    return List.of(
        row.standing() != null
            ? row.standing().id()
            : row.policy() != null ? "`" + Names.id(row.policy()) + "`" : "support",
        code(row.names().stream()),
        row.fact(),
        row.source());
  }

  private static String code(Stream<String> names) {
    return names.map(name -> "`" + name + "`").collect(Collectors.joining(", "));
  }

  private static String markdown(List<String> titles, Stream<List<String>> rows) {
    return Stream.concat(Stream.of(titles, Collections.nCopies(titles.size(), "---")), rows)
        .map(cells -> "| " + String.join(" | ", cells) + " |\n")
        .collect(Collectors.joining());
  }
}

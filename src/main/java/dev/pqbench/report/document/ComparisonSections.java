package dev.pqbench.report.document;

import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Units;
import dev.pqbench.compare.Baseline;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.ComparisonResults;
import dev.pqbench.compare.MissingCase;
import dev.pqbench.compare.NamedRow;
import dev.pqbench.report.comparison.ComparisonTables;
import dev.pqbench.report.comparison.Findings;
import dev.pqbench.report.comparison.OverheadNotes;
import dev.pqbench.report.comparison.PlainAnswer;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report's findings and its tables of comparisons: across the files, then within each. */
final class ComparisonSections {

  private static final int MOST_MISSING_NAMED = 3;

  private final List<ResultFile> files;
  private final ComparisonResults whole;
  private final IdentityHashMap<ResultFile, ComparisonResults> within = new IdentityHashMap<>();

  ComparisonSections(List<ResultFile> files, @Nullable Baseline baseline) {
    this.files = files;
    CompareOptions options = CompareOptions.DEFAULT.against(baseline);
    whole = ComparisonResults.of(files, options);
    // A baseline that is chosen by a key need not be in every file.
    CompareOptions inOne = options.keyedBaseline() == null ? options : CompareOptions.DEFAULT;
    for (ResultFile file : files) {
      within.put(file, files.size() == 1 ? whole : ComparisonResults.of(List.of(file), inOne));
    }
  }

  /** The answer in a few sentences, and what to take. */
  Section conclusions(List<String> recommendations) {
    List<String> answer = PlainAnswer.of(files, whole).all();
    return new Section(
        "Conclusions", bullets(Stream.concat(answer.stream(), recommendations.stream()).toList()));
  }

  Section findings() {
    return section("Findings", ComparisonSections::findingsAcross, this::findingsWithin);
  }

  Section tables() {
    return section("Comparisons", ComparisonSections::table, file -> table(resultsOf(file)));
  }

  private Section section(
      String title,
      Function<ComparisonResults, List<Block>> acrossFiles,
      Function<ResultFile, List<Block>> withinFile) {
    List<Block> blocks = new ArrayList<>(files.size() == 1 ? List.of() : acrossFiles.apply(whole));
    if (!blocks.isEmpty()) {
      String baseline = Objects.toString(whole.options().keyedBaseline(), files.get(0).name());
      blocks.add(0, new Block.Heading("Against " + baseline));
    }
    blocks.addAll(Section.perFile(title, files, withinFile).blocks());
    return new Section(title, blocks);
  }

  private ComparisonResults resultsOf(ResultFile file) {
    return Objects.requireNonNull(within.get(file));
  }

  private static List<Block> findingsAcross(ComparisonResults results) {
    if (results.comparisons().isEmpty()) {
      return List.of(new Block.Paragraph("It has no case in common with the other results."));
    }
    List<String> sentences = new ArrayList<>(Findings.of(results));
    if (!sentences.isEmpty()) {
      sentences.addAll(0, results.leadingNotes());
      sentences.addAll(Message.printed(ComparisonTables.summaries(results)));
    }
    sentences.addAll(results.warnings());
    return bullets(sentences);
  }

  private List<Block> findingsWithin(ResultFile file) {
    ComparisonResults results = resultsOf(file);
    List<NamedRow> measured = NamedRow.measured(file);
    List<String> sentences = new ArrayList<>();
    if (measured.stream().anyMatch(one -> one.row().fromSmokeRun())) {
      sentences.add(
          "A smoke run only proves that its cases work. Its figures are not for quoting.");
    }
    List<String> findings = Findings.of(results);
    if (findings.isEmpty()) {
      sentences.addAll(PlainAnswer.times(measured));
    } else {
      sentences.addAll(results.differences());
      sentences.addAll(OverheadNotes.of(file));
      sentences.addAll(findings);
      sentences.addAll(results.warnings());
    }
    long failed =
        results.missing().stream().filter(one -> one.cause() == MissingCase.Cause.FAILED).count();
    if (failed > 0) {
      sentences.add(Units.count(failed, "case") + " failed; see Checks for the reasons.");
    }
    List<String> absent =
        results.missing().stream()
            .filter(one -> one.cause() == MissingCase.Cause.DROPPED)
            .map(one -> one.name() + " (" + one.side() + ")")
            .toList();
    if (!absent.isEmpty()) {
      sentences.add("Missing from a build: " + Names.some(absent, MOST_MISSING_NAMED) + ".");
    }
    if (measured.isEmpty()) {
      sentences.add("No case has a figure.");
    }
    sentences.addAll(Message.printed(file.warnings()));
    return bullets(sentences);
  }

  private static List<Block> table(ComparisonResults results) {
    return results.comparisons().isEmpty()
        ? List.of()
        : List.of(new Block.Grid(ComparisonTables.readable(results)));
  }

  private static List<Block> bullets(List<String> sentences) {
    return sentences.isEmpty() ? List.of() : List.of(new Block.Bullets(sentences));
  }
}

package dev.pqbench.studies.advice;

import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.report.document.Block;
import dev.pqbench.report.document.Section;
import dev.pqbench.results.ResultFile;
import java.util.ArrayList;
import java.util.List;

/**
 * The advice in a report, which is for the default requirements.
 *
 * @param recommendations for its conclusions: the first choice for each job that has a choice
 * @param section covers each job that has something to rank
 */
public record AdviceSection(List<String> recommendations, Section section) {
  public static AdviceSection of(List<ResultFile> sets) {
    List<String> recommendations = new ArrayList<>();
    List<Block> blocks = new ArrayList<>();
    try {
      List<UseCase> jobs = new ArrayList<>();
      for (AdvicePart part :
          AdviceText.parts(Adviser.advise(sets, Requirements.defaults(List.of(), null)))) {
        Ranking ranking = part.ranking();
        if (ranking != null && !ranking.places().isEmpty()) {
          jobs.add(ranking.job());
          if (ranking.places().size() > 1) {
            recommendations.add(part.title() + ", for the needs under Advice.");
          }
        }
      }
      if (!jobs.isEmpty()) {
        add(
            Adviser.advise(sets, Requirements.defaults(jobs, MigrationTimeline.defaults())),
            blocks);
      }
    } catch (BadInputException e) {
      // Too many candidates, or no font to draw with, must not stop the report.
      blocks.add(new Block.Paragraph("Left out: " + e.getMessage()));
    }
    return new AdviceSection(recommendations, new Section("Advice", blocks));
  }

  private static void add(Advice advice, List<Block> blocks) {
    blocks.add(
        new Block.Paragraph(
            "This advice is for the default needs. %s and the window take yours."
                .formatted(Command.of("advise"))));
    blocks.addAll(AdvicePart.blocks(AdviceText.parts(advice)));
    Chart timeline = ExposureChart.of(advice, Theme.LIGHT);
    blocks.add(
        new Block.Picture(
            "exposure",
            "Quantum exposure, as a timeline.",
            timeline.preferredWidth(),
            () -> timeline.encode(ImageFormat.PNG, null),
            () -> timeline.encode(ImageFormat.SVG, null)));
  }
}

package dev.pqbench.app;

import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.Theme;
import dev.pqbench.charts.render.Figure;
import dev.pqbench.charts.render.FlameGraph;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.Remedy;
import dev.pqbench.compare.Baseline;
import dev.pqbench.compare.Change;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.report.comparison.Explanation;
import dev.pqbench.report.document.Block;
import dev.pqbench.report.document.HtmlReport;
import dev.pqbench.report.document.MarkdownReport;
import dev.pqbench.report.document.Report;
import dev.pqbench.report.document.Section;
import dev.pqbench.report.profile.ProfileTables;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableBuilder;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TableWriter;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.ProfiledCase;
import dev.pqbench.studies.advice.AdviceSection;
import dev.pqbench.studies.forecast.ForecastTables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes whole reports, and tables as CSV files. */
public final class Reports {
  private static final int MOST_PROFILES = 24;
  private static final int MOST_METHODS = 10;

  private Reports() {}

  /**
   * Writes HTML or Markdown, as the file's name ends. The pictures of {@code name.md} go into a
   * folder {@code name-images} beside it.
   *
   * @param baseline of its comparisons; null for the first row or file
   * @throws BadInputException if the name ends otherwise, or a file cannot be written
   */
  public static void write(List<ResultFile> sets, @Nullable Baseline baseline, Path file) {
    requireUsable(file);
    Report.requireReportable(sets);
    AdviceSection advice = AdviceSection.of(sets);
    Report report =
        Report.of(
            sets,
            baseline,
            advice.recommendations(),
            List.of(
                changes(sets, baseline),
                advice.section(),
                ForecastTables.section(sets),
                charts(sets, baseline),
                profiles(sets)));
    AtomicFile.write(
        file,
        isHtml(file)
            ? HtmlReport.of(report)
            : MarkdownReport.of(report, new PictureFolder(file)::save));
  }

  /** Refuses a name with another ending, and Markdown whose pictures could not be saved. */
  public static void requireUsable(Path file) {
    if (Set.of("md", "markdown").contains(FileNames.extension(file))) {
      AtomicFile.requireWritableFolder(new PictureFolder(file).path());
    } else if (!isHtml(file)) {
      throw new BadInputException(file + ": end the name with .html or .md.");
    }
  }

  static void saveCsv(Table table, Path file) {
    AtomicFile.write(file, TableWriter.printed(table, TableFormat.CSV));
  }

  private static boolean isHtml(Path file) {
    return Set.of("html", "htm").contains(FileNames.extension(file));
  }

  /** Every chart that says something. The report lists the others, each with the reason. */
  private static Section charts(List<ResultFile> sets, @Nullable Baseline baseline) {
    List<Block> blocks = new ArrayList<>();
    List<List<String>> undrawn = new ArrayList<>();
    for (ChartKind kind : ChartKind.values()) {
      Optional<String> reason = ChartSelection.whyLeftOut(kind, sets);
      if (reason.isPresent()) {
        undrawn.add(List.of(kind.title(), reason.get()));
        continue;
      }
      try {
        String description = kind.title() + ". " + kind.description();
        blocks.add(
            picture(
                kind.id(),
                description,
                ChartFactory.of(
                    sets, ChartOptions.of(kind).withBaseline(Objects.toString(baseline, null)))));
      } catch (BadInputException e) {
        undrawn.add(List.of(kind.title(), String.valueOf(e.getMessage())));
      }
    }
    if (!undrawn.isEmpty()) {
      Table table =
          new TableBuilder<>(undrawn)
              .text("Chart", row -> row.get(0))
              .text("Reason", row -> row.get(1))
              .build(List.of());
      blocks.add(new Block.Grid(table, "Charts that were not drawn"));
    }
    return new Section("Charts", blocks);
  }

  /** The methods behind each change whose two sides have profiles. */
  private static Section changes(List<ResultFile> sets, @Nullable Baseline baseline) {
    List<Block> blocks = new ArrayList<>();
    List<Change> changes =
        ProfiledCase.in(sets).isEmpty()
            ? List.of()
            : Change.among(sets, CompareOptions.DEFAULT.against(baseline));
    for (Change change : changes.subList(0, Math.min(changes.size(), MOST_PROFILES))) {
      try {
        Explanation why = Explanation.of(change, sets, Profile::read);
        if (why.profiled()) {
          blocks.add(new Block.Paragraph(why.inWords()));
          if (!why.methods().isEmpty()) {
            blocks.add(new Block.Grid(why.table()));
          }
        }
      } catch (BadInputException e) {
        blocks.add(new Block.Paragraph("Left out: " + e.getMessage()));
      }
    }
    return new Section("What changed", blocks);
  }

  /** The hot methods, flame graph and allocation sites of each profiled case. */
  private static Section profiles(List<ResultFile> sets) {
    List<ProfiledCase> cases =
        ProfiledCase.in(sets).stream().filter(one -> one.recording() != null).toList();
    List<Block> blocks = new ArrayList<>();
    for (ProfiledCase one : cases.subList(0, Math.min(cases.size(), MOST_PROFILES))) {
      blocks.add(new Block.Heading(one.name()));
      try {
        Profile profile = Profile.read(Objects.requireNonNull(one.recording()));
        blocks.add(
            new Block.Paragraph(
                ProfileTables.timeInWords(one, profile) + " " + ProfileTables.memoryInWords(one)));
        blocks.add(
            new Block.Grid(
                ProfileTables.hotMethods(List.of(one), List.of(profile), MOST_METHODS).table()));
        FlameGraph graph =
            new FlameGraph(List.of(FlameGraph.Side.of(one.name(), profile)), Theme.LIGHT);
        blocks.add(picture("flame-" + blocks.size(), graph.title(), graph));
        if (profile.allocation().total() > 0) {
          blocks.add(
              new Block.Grid(
                  ProfileTables.allocationSites(List.of(one), List.of(profile), MOST_METHODS)
                      .table(),
                  "Allocation sites"));
        }
      } catch (BadInputException e) {
        blocks.add(new Block.Paragraph("Left out: " + e.getMessage()));
      }
    }
    if (cases.size() > MOST_PROFILES) {
      blocks.add(
          new Block.Paragraph(
              "%d more cases have profiles. %s"
                  .formatted(cases.size() - MOST_PROFILES, Remedy.FILTER_ROWS)));
    }
    return new Section("Profiles", blocks);
  }

  private static Block picture(String id, String description, Figure figure) {
    return new Block.Picture(
        id,
        description,
        figure.preferredWidth(),
        () -> figure.encode(ImageFormat.PNG, null),
        () -> figure.encode(ImageFormat.SVG, null));
  }
}

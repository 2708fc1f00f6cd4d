package dev.pqbench.cli;

import dev.pqbench.app.ChartFactory;
import dev.pqbench.app.Charts;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.charts.ChartOptions;
import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.PrintWidth;
import dev.pqbench.charts.Scale;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.common.BadInputException;
import dev.pqbench.report.table.Escape;
import dev.pqbench.studies.forecast.ForecastModel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pqbench plot}. */
@Command(
    name = "plot",
    description = "Draws results as a PNG, SVG or PDF figure.",
    sortOptions = false)
final class PlotCommand extends Subcommand {

  private static final int PAGE_CM = 24;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "The figure to write; its name ends in .png, .svg or .pdf.")
  private Path out = Path.of("");

  @Option(
      names = "--chart",
      paramLabel = "KIND",
      completionCandidates = Kinds.class,
      description = "What to draw: ${COMPLETION-CANDIDATES} (default: time).")
  private ChartKind kind = ChartKind.TIME;

  @Option(
      names = "--scale",
      paramLabel = "SCALE",
      description = "linear, log, or auto (the default): logarithmic where the range is wide.")
  private Scale scale = Scale.AUTO;

  @Option(
      names = "--baseline",
      paramLabel = "KEY=VALUE",
      description = "The baseline of `--chart ratio`, such as X25519, classical or provider=jdk.")
  private @Nullable String baseline;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "For `--chart predicted` and `residuals`: line (the default) or neural.")
  private ForecastModel model = ForecastModel.LINE;

  @Option(
      names = "--width",
      paramLabel = "WIDTH",
      description = "Its width on paper, such as 8.5cm or 7in. The smallest text is then 7 points.")
  private @Nullable PrintWidth width;

  @Option(
      names = "--no-caption",
      description = "Leave the title and caption out of the figure, and print them instead.")
  private boolean noCaption;

  @Mixin private InputOptions input = new InputOptions();

  @Override
  public Integer call() {
    // Mistakes that need no reading come first: a large file takes seconds.
    ImageFormat.of(out);
    checkOutputs("--out");
    if (baseline != null && kind != ChartKind.RATIO) {
      throw new BadInputException("--baseline is for the ratio chart; add `--chart ratio`.");
    }
    ChartOptions options = ChartOptions.of(kind).withScale(scale).withBaseline(baseline);
    Chart chart = ChartFactory.of(input.open(err()), options, model);
    Chart framed = width == null ? chart : chart.withoutMargin();
    Chart saved = noCaption ? framed.withoutCaption() : framed;
    Charts.save(saved, out, width);
    if (width != null) {
      warnOfFit(saved, width);
    }
    if (noCaption) {
      out().println(Escape.terminal(chart.title() + ". " + String.join(" ", chart.caption())));
    }
    err().println("Saved " + out);
    return Cli.DONE;
  }

  private void warnOfFit(Chart chart, PrintWidth print) {
    if (chart.cutsNamesAt(print.units())) {
      say("warning: some names are cut short at this width. Give a larger --width, or fewer rows.");
    }
    long height = Math.round(print.centimetres(chart.heightAt(print.units())));
    if (height > PAGE_CM) {
      say(
          "warning: the figure is "
              + height
              + " cm tall, which is more than a page. Keep fewer rows with --algorithm, --op or --provider.");
    }
  }

  /** As they are typed: picocli would list the constants' own names. */
  static final class Kinds implements Iterable<String> {

    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(ChartKind.values()).map(ChartKind::id).iterator();
    }
  }
}

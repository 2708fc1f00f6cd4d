package dev.pqbench.run;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.compare.CompareOptions;
import dev.pqbench.compare.Comparer;
import dev.pqbench.compare.Comparison;
import dev.pqbench.compare.Verdict;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.ResultFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * One run with default options on this build, and then on an earlier one. This build's rules judge
 * both, so that their intervals and verdicts can be compared.
 */
record TwoBuilds(Path folder, Commands commands, String earlierJar) {
  private static final String FIRST_FIGURES = "Every case has a first figure";

  void measure(String options) throws IOException, InterruptedException {
    double now = run("This build", Commands.JAR, options);
    double before = run("The earlier build", earlierJar, options);
    Summary.say("%s: %.2f of the earlier build's time", options, now / before);
  }

  private double run(String title, String jar, String options)
      throws IOException, InterruptedException {
    Path out = Files.createTempDirectory(folder, "against-");
    Commands.Timeline printed = commands.timed("-jar " + jar + " run " + options + " --out " + out);
    ResultFile results = ResultFiles.open(out, ReadOptions.DEFAULT);
    List<Comparison> all = Comparer.compare(List.of(results), CompareOptions.DEFAULT);
    Summary.say(
        "%s, %s: %.0f s (%s), every case has a figure after %.0f s; %d forks; %d verdicts in %d comparisons; median interval +/- %.1f%%; saved in %s",
        title,
        options,
        printed.seconds(),
        printed.first("estimated time").line(),
        printed.first(FIRST_FIGURES).seconds(),
        results.rows().stream().mapToInt(row -> row.forks().size()).sum(),
        all.stream().filter(one -> one.verdict() != Verdict.INCONCLUSIVE).count(),
        all.size(),
        100 * Summary.medianReach(all.stream().filter(one -> one.low() != null).toList()),
        out);
    return printed.seconds();
  }
}

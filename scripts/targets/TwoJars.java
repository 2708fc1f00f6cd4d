package dev.pqbench.run;

import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.ClassPath;
import dev.pqbench.compare.Verdict;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.results.Timing;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Two jars of {@link PatchedBenchmark}, of which the second does some percent more work. */
record TwoJars(Path folder, String benchmark, int percent) {
  private static final int REPEATS = 100;

  /** The verdict is that of the usual reading: whether JMH's two error bars are apart. */
  record PlainResult(double ratio, Verdict verdict) {}

  String options() throws IOException {
    return "--jmh before=%s --jmh after=%s %s".formatted(jar(0), jar(percent), benchmark);
  }

  /** Takes about as long: for each jar, three forks of 1 s of warm-up and 3 s of measurement. */
  PlainResult plainJmh(Commands commands) throws IOException, InterruptedException {
    Timing before = plainJmh(commands, jar(0));
    Timing after = plainJmh(commands, jar(percent));
    return new PlainResult(
        after.meanNs() / before.meanNs(),
        after.ciLowNs() > before.ciHighNs()
            ? Verdict.SLOWER
            : after.ciHighNs() < before.ciLowNs() ? Verdict.FASTER : Verdict.INCONCLUSIVE);
  }

  private Timing plainJmh(Commands commands, Path jar) throws IOException, InterruptedException {
    Path csv = folder.resolve("plain.csv");
    commands.java(
        "-cp %s:target/lib/* org.openjdk.jmh.Main %s -bm avgt -tu us -f 3 -wi 1 -w 1s -i 6 -r 500ms -foe true -rf csv -rff %s"
            .formatted(jar, benchmark, csv));
    return ResultFiles.open(csv, ReadOptions.DEFAULT).rows().get(0).timing();
  }

  private Path jar(int more) throws IOException {
    Path classes = folder.resolve("classes");
    Path jar = folder.resolve("patched-" + more + ".jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String name : ClassPath.fileNames(classes)) {
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(classes.resolve(name), zip);
      }
      zip.putNextEntry(new ZipEntry(PatchedBenchmark.REPEATS));
      zip.write(String.valueOf(REPEATS + more).getBytes(StandardCharsets.UTF_8));
    }
    return jar;
  }
}

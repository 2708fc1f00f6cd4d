package dev.pqbench.cli;

import dev.pqbench.app.Filter;
import dev.pqbench.app.ResultFiles;
import dev.pqbench.common.Message;
import dev.pqbench.formats.ReadOptions;
import dev.pqbench.report.table.Escape;
import dev.pqbench.results.ResultFile;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The files, and the options for reading them, of every command that takes results. */
final class InputOptions {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Run folders, or result files of pqbench, JMH, liboqs or `openssl speed`.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--algorithm",
      split = ",",
      paramLabel = "ALG",
      description = "Keep only these algorithms or families.")
  private List<String> algorithms = new ArrayList<>();

  @Option(
      names = "--op",
      split = ",",
      paramLabel = "OP",
      description = "Keep only these operations.")
  private List<String> operations = new ArrayList<>();

  @Option(
      names = "--provider",
      split = ",",
      paramLabel = "NAME",
      description = "Keep only these providers.")
  private List<String> providers = new ArrayList<>();

  @Option(
      names = "--unit",
      paramLabel = "UNIT",
      description = "The unit of scores in a file that names none, such as us/op or ops/s.")
  private @Nullable String unit;

  @Option(
      names = "--encoding",
      paramLabel = "CHARSET",
      description = "The files' text encoding, such as windows-1252 or UTF-16 (default: UTF-8).")
  private Charset encoding = StandardCharsets.UTF_8;

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "A CSV file that renames rows, with the columns name, algorithm and operation.")
  private @Nullable Path map;

  @Option(
      names = "--no-reference",
      description =
          "Do not correct for the machine's speed, as when you changed the machine on purpose.")
  private boolean noReference;

  /** Opens and filters the files, and prints their warnings. */
  List<ResultFile> open(PrintWriter err) {
    return open(err, operations);
  }

  /** For a command that gives {@link #operations} a meaning of its own. */
  List<ResultFile> openEveryOperation(PrintWriter err) {
    return open(err, List.of());
  }

  List<String> operations() {
    return operations;
  }

  private List<ResultFile> open(PrintWriter err, List<String> kept) {
    List<ResultFile> sets = ResultFiles.open(files, new ReadOptions(unit, encoding, map));
    printWarnings(sets, err);
    return new Filter(algorithms, kept, providers)
        .apply(noReference ? sets.stream().map(ResultFile::ignoringReference).toList() : sets);
  }

  static void printWarnings(List<ResultFile> sets, PrintWriter err) {
    for (ResultFile set : sets) {
      for (Message warning : set.warnings()) {
        err.println(Escape.terminal("warning: " + set.name() + ": " + warning));
      }
    }
    err.flush();
  }
}

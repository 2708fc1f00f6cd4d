package dev.pqbench.results.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.plan.StorageBudget;
import dev.pqbench.results.ResultColumn;
import dev.pqbench.results.Row;
import dev.pqbench.results.SavedRun;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The result files of a run folder. */
public final class RunFiles {
  public static final String RUN_JSON = "run.json";
  public static final String RESULTS_CSV = "results.csv";
  private static final String JMH_JSON = "jmh.json";
  private static final Set<String> NAMES = Set.of(RUN_JSON, RESULTS_CSV, JMH_JSON);

  /** With a number, the name of a folder that keeps a run as it stood before a resume. */
  public static final String SUPERSEDED = "superseded-";

  /** The largest file that is read as text. */
  public static final long MAX_BYTES = StorageBudget.MAX_FILE_BYTES;

  /** A folder's run.json is read as a stream. The first release could write this much. */
  private static final long MAX_STREAMED_BYTES = Integer.MAX_VALUE;

  private RunFiles() {}

  /**
   * Saves a run, without its secrets. Resuming reads only {@code run.json}, so that is written
   * first. The other files may be open in a program that forbids replacing them, as Excel does on
   * Windows. Their content then goes into a file beside them, until a later save succeeds.
   *
   * @return a warning for each such file
   */
  public static List<String> write(Path folder, SavedRun whole) {
    SavedRun run = RunSecrets.masked(whole);
    try {
      AtomicFile.write(folder.resolve(RUN_JSON), RunJson.bytes(run));
      return Stream.of(
              writeOrSetAside(folder.resolve(RESULTS_CSV), csv(run.rows())),
              writeOrSetAside(folder.resolve(JMH_JSON), JmhExport.bytes(run)))
          .flatMap(Optional::stream)
          .toList();
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<String> writeOrSetAside(Path file, byte[] content) {
    Path aside = file.resolveSibling("newer-" + file.getFileName());
    try {
      AtomicFile.write(file, content);
      aside.toFile().delete();
      return Optional.empty();
    } catch (BadInputException inUse) {
      AtomicFile.write(aside, content);
      return Optional.of(
          "%s cannot be replaced; is it open in another program? Until it can be, its rows go into %s. Nothing is lost."
              .formatted(file, aside.getFileName()));
    }
  }

  public static SavedRun read(Path folder) {
    return RunSecrets.masked(readForResume(folder));
  }

  /** With the secrets that an earlier release saved in its JVM flags. */
  public static SavedRun readForResume(Path folder) {
    Path file = folder.resolve(RUN_JSON);
    try {
      requireAtMost(MAX_STREAMED_BYTES, file, Files.size(file));
      // On Windows a FileInputStream would keep a run from replacing the file.
      return RunJson.asWritten(file, () -> Json.MAPPER.createParser(Files.newInputStream(file)));
    } catch (JsonProcessingException e) {
      throw Json.problem(file, file.toFile().length(), e);
    } catch (IOException e) {
      throw FileProblem.unreadable(file, e);
    }
  }

  /** Whether writing a run here would replace any results. */
  public static boolean holdsRun(Path folder) {
    return NAMES.stream().map(folder::resolve).anyMatch(Files::exists);
  }

  /** Whether every run has a file of this name, so that only its folder tells it apart. */
  public static boolean isOwnName(String file) {
    return NAMES.contains(file);
  }

  /** Refuses a file over the limit. */
  public static void requireReadableSize(Path file, long bytes) {
    requireAtMost(MAX_BYTES, file, bytes);
  }

  private static void requireAtMost(long limit, Path file, long bytes) {
    if (bytes > limit) {
      throw new BadInputException(
          "%s is over the limit of %s MB. Split it.", file, limit / 1_000_000);
    }
  }

  private static byte[] csv(List<Row> rows) {
    StringWriter text = new StringWriter();
    Csv.write(
        ResultColumn.titles(),
        () ->
            rows.stream()
                .map(row -> ResultColumn.cells(row).stream().map(HomeFolder::hide).toList())
                .iterator(),
        "\r\n",
        new PrintWriter(text));
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }
}

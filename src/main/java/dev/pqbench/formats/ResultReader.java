package dev.pqbench.formats;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Remedy;
import dev.pqbench.formats.jmh.JmhConsole;
import dev.pqbench.formats.jmh.JmhRows;
import dev.pqbench.formats.jmh.ScoreColumns;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.RowCollector;
import dev.pqbench.formats.text.ScoreUnit;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.formats.text.ToolLog;
import dev.pqbench.formats.tools.Liboqs;
import dev.pqbench.formats.tools.OpenSsl;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.store.Json;
import dev.pqbench.results.store.ProfileFiles;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.results.store.RunJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a run folder, or a file of any known format. The content decides, never the name. */
public final class ResultReader {
  /** A log may begin with "[INFO]". */
  private static final Pattern JSON_LIST = Pattern.compile("\\s*+\\[\\s*+([\\[{\\]]|$)");

  private static final Pattern JSON_OBJECT = Pattern.compile("\\s*+\\{");

  static final String FORMATS =
      "pqbench reads its own files; JMH's CSV, JSON and console table; the output of liboqs and of openssl speed; and CSV or Markdown tables with the columns Benchmark and Score, or Algorithm and times such as \"Sign (ms)\".";
  private static final String UNKNOWN_FORMAT = "not results that pqbench can read. " + FORMATS;

  private static final String SUPERSEDED_REMEDY =
      "it is a copy from before a resume, and the run went on in the folder above it";

  private ResultReader() {}

  /** A run that has no finished case gives no rows, and says so in its shortfall. */
  public static ResultFile read(Path path, ReadOptions options) {
    String unit = options.unit();
    if (unit != null && ScoreUnit.find(unit).isEmpty()) {
      throw new BadInputException(
          "%s: %s is not a unit such as ns/op, us/op, ms/op, s/op or ops/s",
          Option.UNIT, FileText.quote(unit));
    }
    RowCollector found = new RowCollector();
    boolean isFolder = Files.isDirectory(path);
    SavedRun saved = isFolder ? folder(path, options, found) : file(path, options, found);
    RunInfo run = saved == null ? null : saved.info();
    Path folder = isFolder ? path : path.toAbsolutePath().resolveSibling("");
    if (run != null
        && found.shortfall() != null
        && name(path).matches(RunFiles.SUPERSEDED + "\\d+")) {
      found.lacks(
          Message.of(
              "only %s of its %s cases have finished; %s",
              found.rows.stream().filter(row -> !row.isRough()).count(),
              run.plan().cases().size(),
              SUPERSEDED_REMEDY));
    }
    if (found.rows.isEmpty() && found.shortfall() == null) {
      throw new BadInputException(
          found.warnings.stream()
              .reduce(
                  Message.of("%s holds no results", path),
                  (start, warning) -> Message.of("%s; %s", start, warning)));
    }
    Path map = options.map();
    if (map != null) {
      NameMap.read(map).apply(found);
    }
    warnOfRepeats(found);
    return new ResultFile(
        name(path),
        Collections.unmodifiableList(found.rows),
        run,
        List.copyOf(found.warnings),
        found.shortfall(),
        shortName(RunFiles.isOwnName(name(path)) ? folder : path, found.rows),
        saved == null ? Map.of() : ProfileFiles.stems(saved, folder),
        saved == null ? Map.of() : saved.baselines(),
        List.of());
  }

  private static String shortName(Path path, List<Row> rows) {
    List<String> labels =
        rows.stream()
            .map(row -> Objects.toString(row.outcome().label(), ""))
            .distinct()
            .limit(2)
            .toList();
    return labels.size() == 1 && !labels.get(0).isEmpty() ? labels.get(0) : name(path);
  }

  private static @Nullable SavedRun folder(Path folder, ReadOptions options, RowCollector found) {
    if (Files.exists(folder.resolve(RunFiles.RUN_JSON))) {
      return add(RunFiles.read(folder), found);
    }
    Path csv = folder.resolve(RunFiles.RESULTS_CSV);
    if (!Files.exists(csv)) {
      throw new BadInputException(
          folder
              + " is not a run folder: it has no run.json or results.csv. Name a run folder or file inside it.");
    }
    return file(csv, options, found);
  }

  private static @Nullable SavedRun file(Path file, ReadOptions options, RowCollector found) {
    FileText text = FileText.read(file, options.encoding(), Message.of("%s", Remedy.NAME_ENCODING));
    try {
      if (JSON_OBJECT.matcher(text.content()).lookingAt()) {
        RunJson.Source json = () -> Json.MAPPER.createParser(text.content());
        if (!RunJson.isRun(json)) {
          throw text.problem(1, UNKNOWN_FORMAT);
        }
        return add(RunJson.parse(file, json), found);
      }
      if (JSON_LIST.matcher(text.content()).lookingAt()) {
        JsonList.read(text, found);
      } else {
        table(text, options, found);
      }
      return null;
    } catch (JsonProcessingException e) {
      throw Json.problem(file, text.content().length(), e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void table(FileText text, ReadOptions options, RowCollector found) {
    int nul = text.content().indexOf('\0');
    if (nul >= 0) {
      throw text.problem(
          text.content().substring(0, nul + 1).lines().count(),
          new BadInputException(
              Message.text("a NUL character, so this is not " + options.encoding() + " text.")
                  .then(Remedy.NAME_ENCODING)));
    }
    String unit = Objects.requireNonNullElse(options.unit(), "");
    JmhRows jmh = new JmhRows(found);
    List<Sheet> sheets =
        Sheet.readAll(
            text,
            titles -> OwnTable.isHeader(titles) || ScoreColumns.isHeader(titles),
            sheet -> {
              if (OwnTable.isHeader(sheet.header())) {
                OwnTable.read(sheet, found);
              } else {
                ScoreColumns.read(sheet, unit, jmh, found);
              }
            });
    // A Markdown page can hold tools' output beside its tables.
    boolean hasLog =
        sheets.stream().allMatch(Sheet::isMarkdown) && log(new ToolLog(text), jmh, found);
    jmh.finish();
    // Beside a tool's output, a typed table is usually a summary of it, or no results at all.
    if (sheets.isEmpty() && !hasLog) {
      sheets =
          Sheet.readAll(text, TimeColumns::isHeader, sheet -> TimeColumns.read(sheet, unit, found));
      if (sheets.isEmpty()) {
        throw text.problem(1, text.content().isBlank() ? "the file is empty" : UNKNOWN_FORMAT);
      }
    }
    sheets.forEach(sheet -> sheet.warnings().forEach(found::warn));
  }

  /** One log can hold the output of several tools. Returns whether it has that of any. */
  private static boolean log(ToolLog log, JmhRows rows, RowCollector found) {
    boolean jmh = log.anyLine(JmhConsole::recognises);
    boolean liboqs = log.anyLine(Liboqs::recognises);
    boolean openssl = log.anyLine(OpenSsl::recognises);
    if (liboqs) {
      Liboqs.read(log, found);
    }
    if (openssl) {
      OpenSsl.read(log, found);
    }
    if (jmh) {
      JmhConsole.read(log, rows, found);
    }
    return jmh || liboqs || openssl;
  }

  private static SavedRun add(SavedRun run, RowCollector found) {
    found.rows.addAll(run.rows());
    found.lacks(run.shortfall());

    return run;
  }

  private static void warnOfRepeats(RowCollector found) {
    Set<List<Object>> seen = new HashSet<>();
    found.rows.stream()
        .filter(row -> !seen.add(ResultFile.key(row)))
        .findFirst()
        .ifPresent(
            row ->
                found.warn(
                    "some cases are there more than once, such as "
                        + FileText.quote(
                            (row.what().algorithm() + " " + row.what().operation()).strip())
                        + "; all are kept"));
  }

  /** A run.json is named after its folder. */
  private static String name(Path path) {
    Path full = path.toAbsolutePath().normalize();
    Path named = full.endsWith(RunFiles.RUN_JSON) ? Objects.requireNonNull(full.getParent()) : full;
    return Objects.toString(named.getFileName(), named.toString());
  }
}

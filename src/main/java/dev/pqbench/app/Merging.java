package dev.pqbench.app;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.Option;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.SavedRun;
import dev.pqbench.results.Status;
import dev.pqbench.results.merge.Merge;
import dev.pqbench.results.merge.ShardRun;
import dev.pqbench.results.store.RunFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins the folders of a plan's shards into one run folder. */
public final class Merging {
  /**
   * A merged run.
   *
   * @param warnings what to know before quoting it
   */
  public record Merged(ResultFile results, List<String> warnings) {}

  private Merging() {}

  /**
   * Writes the run into {@code out}, which must be new or empty. The shards' folders are only read.
   *
   * @throws BadInputException if they are not exactly one plan; nothing is then written
   */
  public static Merged merge(List<Path> folders, Path out) {
    Outputs.checkEmptyFolder(out);
    List<ShardRun> shards = folders.stream().map(ShardRun::read).toList();
    SavedRun run = Merge.of(shards);
    try {
      write(run, copies(shards), out);
    } catch (IOException e) {
      throw cannotMerge(out, e);
    } catch (UncheckedIOException e) {
      throw cannotMerge(out, Objects.requireNonNull(e.getCause()));
    }
    ResultFile results = run.resultsIn(out);
    List<String> warnings = warnings(run);
    Charts.saveWithRun(results, out).ifPresent(warnings::add);
    return new Merged(results, List.copyOf(warnings));
  }

  private static void write(SavedRun run, Map<Path, Path> copies, Path out) throws IOException {
    RunFolder folder = RunFolder.open(out);
    try (folder) {
      for (Map.Entry<Path, Path> copy : copies.entrySet()) {
        Path target = out.resolve(copy.getKey());
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        // Keep the permissions: only their owner may read the sample private keys.
        Files.copy(copy.getValue(), target, StandardCopyOption.COPY_ATTRIBUTES);
      }
      folder.save(run, inUse -> {});
      Path saved = out.resolve(RunFiles.RUN_JSON);
      RunFiles.requireReadableSize(saved, Files.size(saved));
    } catch (IOException | BadInputException e) {
      empty(out.toRealPath());
      throw e;
    }
  }

  /** The shards' own files, by their place in the merged folder. */
  private static Map<Path, Path> copies(List<ShardRun> shards) throws IOException {
    Map<Path, Path> copies = new LinkedHashMap<>();
    for (ShardRun one : shards) {
      for (String kind : List.of("logs", "artifacts", "profiles")) {
        Path from = one.folder().resolve(kind);
        for (Path file : files(from)) {
          // A profile belongs to one case, so its path stays. Logs and artifacts can clash, because
          // several shards check one algorithm.
          Path same = Path.of(kind).resolve(from.relativize(file));
          Path apart = Path.of(kind, "shard-" + one.shard().index()).resolve(from.relativize(file));
          copies.put(kind.equals("profiles") && !copies.containsKey(same) ? same : apart, file);
        }
      }
    }
    return copies;
  }

  /** Symbolic links are skipped: they could bring in files that are no part of the run. */
  private static List<Path> files(Path folder) throws IOException {
    if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
          .filter(file -> !file.endsWith(".lock"))
          .toList();
    }
  }

  /** The folder was empty, so this merge wrote everything in it. */
  private static void empty(Path out) throws IOException {
    try (Stream<Path> all = Files.walk(out)) {
      for (Path own : all.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(own);
      }
    }
  }

  private static BadInputException cannotMerge(Path out, IOException problem) {
    String file = problem instanceof FileSystemException system ? system.getFile() + ": " : "";
    return new BadInputException(
        "cannot merge into %s: %s%s".formatted(out, file, FileProblem.reason(problem)), problem);
  }

  private static List<String> warnings(SavedRun run) {
    List<RunInfo.Part> parts = Objects.requireNonNull(run.info().shards());
    List<String> warnings = new ArrayList<>();
    if (parts.stream().map(part -> part.machine().cpu()).distinct().count() > 1) {
      warnings.add(
          "The shards ran on different processors (%s). Compare and add up times only within a shard."
              .formatted(run.info().machine().cpu()));
    }
    List<String> labels =
        run.rows().stream().map(row -> row.where().machine()).distinct().sorted().toList();
    if (warnings.isEmpty() && labels.size() > 1) {
      warnings.add(
          "The shards have different %s labels (%s), so advise and totals will not add up their operations."
              .formatted(Option.MACHINE, String.join("; ", labels)));
    }
    List<String> jvms =
        parts.stream()
            .map(part -> part.jvms().stream().map(RunInfo.Jvm::name).distinct().sorted())
            .map(names -> names.collect(Collectors.joining(", ")))
            .filter(names -> !names.isEmpty())
            .distinct()
            .toList();
    if (jvms.size() > 1) {
      warnings.add("The shards ran on different JVMs (" + String.join("; ", jvms) + ").");
    }
    long failed =
        run.rows().stream().filter(row -> row.outcome().status() == Status.FAILED).count();
    if (failed > 0) {
      warnings.add(failed + " of the cases failed; " + Command.SHOW + " says why.");
    }
    return warnings;
  }
}

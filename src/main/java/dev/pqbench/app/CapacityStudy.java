package dev.pqbench.app;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.FileNames;
import dev.pqbench.common.HomeFolder;
import dev.pqbench.common.Message;
import dev.pqbench.common.Option;
import dev.pqbench.common.Secrets;
import dev.pqbench.common.SmallFile;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.JvmChoice;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.RunInfo;
import dev.pqbench.results.store.ProfileFiles;
import dev.pqbench.results.store.RunFiles;
import dev.pqbench.run.host.Builds;
import dev.pqbench.run.host.Host;
import dev.pqbench.run.host.Jdks;
import dev.pqbench.studies.capacity.Capacity;
import dev.pqbench.studies.capacity.CapacityPage;
import dev.pqbench.studies.capacity.Service;
import dev.pqbench.studies.capacity.ServiceParser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A service with the results that it rests on. Everything here may block, or throw {@link
 * BadInputException}.
 *
 * @param folder where its runs are saved, and found again
 * @param given further results that the user has named
 */
public record CapacityStudy(Service service, Path folder, List<ResultFile> given, Effort effort) {

  /** A service file to start from. */
  public static String example() {
    try (InputStream in =
        Objects.requireNonNull(CapacityStudy.class.getResourceAsStream("payments.service"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text of a service file. */
  public static String text(Path file) {
    return SmallFile.text(
        file,
        "service file",
        Message.of("%s prints one to start from", Command.of("capacity", Option.EXAMPLE)));
  }

  /**
   * Reads a service's text.
   *
   * @param source what errors call it; empty for one that has no name
   * @param folder where the names of its certificates' files start from
   */
  public static Service parse(String source, String text, Path folder, KeyFiles keyFiles) {
    return ServiceParser.parse(
        source,
        text,
        name -> keyFiles.chain(folder.resolve(FileNames.parse(HomeFolder.expand(name)))));
  }

  /** The folder for a service's runs, below the one that holds all runs. */
  public static Path folderOf(Service service, Path parent) {
    return parent.resolve("capacity-" + ProfileFiles.fileName(service.name()));
  }

  /**
   * Reads the results as they are now. Of its own runs, the newest first, only those finished rows
   * count that were timed on this machine, with the JDK, its flags and the provider's files that it
   * has today.
   */
  public Capacity assess() {
    List<ResultFile> runs =
        Stream.ofNullable(folder.toFile().listFiles())
            .flatMap(Stream::of)
            .map(File::toPath)
            .filter(run -> Files.isRegularFile(run.resolve(RunFiles.RUN_JSON)))
            .sorted(Comparator.reverseOrder())
            .map(run -> RunFiles.read(run).resultsIn(run))
            .toList();
    Stream<ResultFile> own = runs.isEmpty() ? Stream.of() : current(runs);
    return Capacity.of(service, Stream.concat(given.stream(), own).toList(), effort);
  }

  public CapacityPage page() {
    return new CapacityPage(assess());
  }

  /** Writes the page as HTML, Markdown or text, as the file's name ends. */
  public void save(Path file) {
    AtomicFile.write(file, writer(file).apply(page()));
  }

  /** Refuses a name with another ending, and Markdown whose chart could not be saved beside it. */
  public static Function<CapacityPage, String> writer(Path file) {
    return switch (FileNames.extension(file)) {
      case "html", "htm" -> CapacityPage::html;
      case "md", "markdown" -> {
        Reports.requireUsable(file);
        yield page -> page.markdown(new PictureFolder(file)::save);
      }
      case "txt" -> CapacityPage::terminal;
      default -> throw new BadInputException(file + ": end the name with .html, .md or .txt.");
    };
  }

  private Stream<ResultFile> current(List<ResultFile> runs) {
    String cpu = Host.describe().cpu();
    List<String> providers = service.providers();
    List<Jdks.Defaults> jvms =
        service.platforms().jvmChoices().stream()
            .map(JvmChoice::home)
            .flatMap(home -> Jdks.defaults(home).stream())
            .toList();
    Builds builds =
        Builds.inPlace(
            service.platforms(),
            runs.stream()
                .flatMap(run -> info(run).plan().cases().stream())
                .filter(timed -> providers.contains(timed.build()))
                .toList());
    List<String> flags = Secrets.mask(service.platforms().jvmArgs());
    return runs.stream()
        .filter(run -> Secrets.mask(info(run).plan().request().platforms().jvmArgs()).equals(flags))
        .map(
            run ->
                run.keeping(
                    row ->
                        !row.isRough()
                            && row.where().machine().equals(cpu)
                            && jvms.stream().anyMatch(jvm -> ranOn(jvm, row))
                            && builds.isAmong(row.where().provider(), info(run).providers())));
  }

  /** A case that never ran has no collector, and flags can change the one that a JVM chooses. */
  private boolean ranOn(Jdks.Defaults jvm, Row row) {
    JvmSettings settings = row.outcome().jvmSettings();
    return jvm.name().equals(row.where().jvm())
        && (settings == null
            || !service.platforms().jvmArgs().isEmpty()
            || settings.collector().equals(jvm.collector()));
  }

  private static RunInfo info(ResultFile run) {
    return Objects.requireNonNull(run.run());
  }
}

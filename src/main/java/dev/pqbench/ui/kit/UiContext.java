package dev.pqbench.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.app.Outputs;
import dev.pqbench.app.Settings;
import dev.pqbench.common.AtomicFile;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.filechooser.FileView;
import org.jspecify.annotations.Nullable;

/** What every screen is given. */
public final class UiContext {
  private static final String OPEN_FOLDER = "last.folder";

  /** Kept apart, or an export would land in the folder of whichever run was opened last. */
  private static final String SAVE_FOLDER = "save.folder";

  private final JFrame frame;
  private final Settings settings;
  private final StatusBar bar;
  private final Consumer<String> status;
  private final List<Runnable> waiting = new ArrayList<>();
  private boolean running;
  private final Map<Object, List<Path>> inputs = new HashMap<>();

  public UiContext(JFrame frame, Settings settings, StatusBar bar) {
    this.frame = frame;
    this.settings = settings;
    this.bar = bar;
    this.status = bar::tell;
  }

  public JFrame frame() {
    return frame;
  }

  public Settings settings() {
    return settings;
  }

  /** Shows a short message, such as that a file was saved. */
  public Consumer<String> status() {
    return status;
  }

  /** See {@link StatusBar#announce}. */
  public void announce(String news, Runnable action) {
    bar.announce(news, action);
  }

  /** Whether a run is under way, which any other work would disturb. */
  public boolean running() {
    return running;
  }

  /** A run has started, or its last process has gone. */
  public void setRunning(boolean now) {
    running = now;
    if (now) {
      bar.withdrawNews();
    } else {
      List<Runnable> due = List.copyOf(waiting);
      waiting.clear();
      due.forEach(Runnable::run);
    }
  }

  /** Starts heavy work now, or else when the run has ended. */
  public void afterRun(Runnable work) {
    if (running) {
      waiting.add(work);
    } else {
      work.run();
    }
  }

  /** Says which files a part of the window has open now. Nothing is saved over them. */
  public void setInputs(Object part, Collection<Path> files) {
    inputs.put(part, List.copyOf(files));
  }

  public void saveSettings() {
    BackgroundTasks.write(
        settings::save,
        () -> {},
        problem -> status.accept("Your choices will not be remembered: " + problem));
  }

  /** Files and run folders; none if the user cancels. */
  public List<Path> chooseFiles(String title) {
    JFileChooser chooser = chooser(title, last(OPEN_FOLDER));
    chooser.setMultiSelectionEnabled(true);
    chooser.setFileSelectionMode(JFileChooser.FILES_AND_DIRECTORIES);
    if (!approved(chooser, chooser.showOpenDialog(frame), OPEN_FOLDER)) {
      return List.of();
    }
    return Arrays.stream(chooser.getSelectedFiles()).flatMap(file -> path(file).stream()).toList();
  }

  public Optional<Path> chooseFolder(String title, Path start) {
    JFileChooser chooser = chooser(title, start);
    chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    return chooser.showDialog(frame, "Choose") == JFileChooser.APPROVE_OPTION
        ? path(chooser.getSelectedFile())
        : Optional.empty();
  }

  /**
   * Asks for a file's name, and before replacing one; then writes it in the background. A name with
   * no known ending gets that of the chosen type. {@link Outputs} may refuse it.
   *
   * @return whether the user named a file
   */
  public boolean save(
      String title, String name, List<FileNameExtensionFilter> types, Consumer<Path> writer) {
    Optional<Path> file = chooseTarget(title, name, types);
    file.ifPresent(chosen -> write(chosen, null, Runnable::run, writer));
    return file.isPresent();
  }

  /** As {@link #save}, for a file that takes so long to make that it waits for a run to end. */
  public void saveAfterRun(
      String title, String name, List<FileNameExtensionFilter> types, Consumer<Path> writer) {
    chooseTarget(title, name, types).ifPresent(file -> write(file, null, this::afterRun, writer));
  }

  /**
   * As {@link #save}, for the text of an editor, which may replace the file that it came from. The
   * file then counts as open in it.
   */
  public void saveEdited(
      Object editor,
      String title,
      String name,
      List<FileNameExtensionFilter> types,
      Consumer<Path> writer) {
    chooseTarget(title, name, types).ifPresent(file -> write(file, editor, Runnable::run, writer));
  }

  private Optional<Path> chooseTarget(
      String title, String name, List<FileNameExtensionFilter> types) {
    JFileChooser chooser = chooser(title, last(SAVE_FOLDER));
    chooser.setAcceptAllFileFilterUsed(false);
    types.forEach(chooser::addChoosableFileFilter);
    chooser.setSelectedFile(new File(name));
    if (!approved(chooser, chooser.showSaveDialog(frame), SAVE_FOLDER)) {
      return Optional.empty();
    }
    String typed = chooser.getSelectedFile().getPath();
    boolean ended =
        types.stream()
            .flatMap(type -> Arrays.stream(type.getExtensions()))
            .anyMatch(ending -> typed.toLowerCase(Locale.ROOT).endsWith("." + ending));
    FileNameExtensionFilter type =
        chooser.getFileFilter() instanceof FileNameExtensionFilter chosen ? chosen : types.get(0);
    return path(new File(ended ? typed : typed + "." + type.getExtensions()[0]));
  }

  private List<Path> inputsExcept(@Nullable Object part) {
    return inputs.entrySet().stream()
        .filter(open -> !open.getKey().equals(part))
        .flatMap(open -> open.getValue().stream())
        .toList();
  }

  private void write(Path file, @Nullable Object editor, Executor when, Consumer<Path> writer) {
    List<Path> kept = inputsExcept(editor);
    Consumer<String> failed =
        problem -> {
          status.accept("");
          Dialogs.problem(frame, "Cannot save", problem);
        };
    Runnable saved =
        () -> {
          if (editor != null) {
            inputs.merge(
                editor,
                List.of(file),
                (earlier, now) -> Stream.concat(earlier.stream(), now.stream()).toList());
          }
          status.accept("Saved " + file.getFileName());
        };
    BackgroundTasks.run(
        () -> {
          Outputs.checkFiles(List.of(file), kept);
          return Files.exists(AtomicFile.target(file));
        },
        exists -> {
          if (!exists
              || Dialogs.ask(
                  frame, "Replace the file?", file + " is there already.", "Replace", "Cancel")) {
            status.accept(file.getFileName() + " will be saved when the run has ended.");
            when.execute(
                () -> {
                  status.accept("Saving " + file.getFileName() + "…");
                  BackgroundTasks.write(() -> writer.accept(file), saved, failed);
                });
          }
        },
        failed);
  }

  private Optional<Path> path(File file) {
    try {
      return Optional.of(file.toPath());
    } catch (InvalidPathException e) {
      Dialogs.problem(frame, "Not a file name", e.getReason() + ": " + file);
      return Optional.empty();
    }
  }

  private Path last(String folderKey) {
    return settings.path(folderKey, settings.resultsFolder());
  }

  private boolean approved(JFileChooser chooser, int answer, String folderKey) {
    if (answer == JFileChooser.APPROVE_OPTION) {
      settings.put(folderKey, chooser.getCurrentDirectory());
    }
    return answer == JFileChooser.APPROVE_OPTION;
  }

  private static JFileChooser chooser(String title, Path start) {
    JFileChooser chooser = new JFileChooser(start.toAbsolutePath().toFile());
    chooser.setDialogTitle(title);
    chooser.setPreferredSize(UIScale.scale(new Dimension(760, 460)));
    chooser.setFileView(
        new FileView() {
          @Override
          public @Nullable String getName(File file) {
            return file.getName().startsWith("<") ? Widgets.neverHtml(file.getName()) : null;
          }
        });
    return chooser;
  }
}

package dev.pqbench.ui.capacity;

import dev.pqbench.app.CapacityStudy;
import dev.pqbench.app.KeyFiles;
import dev.pqbench.charts.Theme;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Request;
import dev.pqbench.report.document.MarkdownReport;
import dev.pqbench.studies.advice.AdvicePart;
import dev.pqbench.studies.capacity.Capacity;
import dev.pqbench.studies.capacity.CapacityPage;
import dev.pqbench.studies.capacity.Service;
import dev.pqbench.studies.capacity.ServiceMistake;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.EditHistory;
import dev.pqbench.ui.kit.Themes;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import dev.pqbench.ui.view.AdvicePanel;
import dev.pqbench.ui.view.Exports;
import dev.pqbench.ui.view.Navigation;
import dev.pqbench.ui.view.Shown;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.Highlighter;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A service file beside its page. What the page lacks is measured as runs, one after another. */
public final class CapacityScreen extends JPanel {
  private static final String KEY = "capacity.service";

  /** That of the file that was last opened, where the names of its certificates start from. */
  private static final String FOLDER_KEY = "capacity.folder";

  private final UiContext context;
  private final Navigation screens;
  private final BackgroundTasks.Latest assessing = new BackgroundTasks.Latest();
  private final JTextArea editor = Widgets.editor("Service", "");
  private final JTextArea problem = Widgets.named(Widgets.prose("", "warning"), "Service problem");

  private final JobForm form = new JobForm(text -> EditHistory.change(editor, text));
  private final AdvicePanel page = new AdvicePanel();
  private final JButton measure = Widgets.primary("Measure what is missing", this::measure);
  private final JButton export = Widgets.button("Export Page…", this::export);
  private final Deque<Request> queued = new ArrayDeque<>();

  /** The inventory that the text came from; it stands above the plan. */
  private List<AdvicePart> inventory = List.of();

  private @Nullable Assessed shown;
  private @Nullable Object marked;
  private @Nullable Path measuringIn;

  private record Assessed(CapacityStudy study, List<AdvicePart> parts, List<Request> missing) {}

  public CapacityScreen(UiContext context, Navigation screens) {
    super(
        new MigLayout(
            "insets 10 16 12 16, fill, wrap 2, hidemode 3",
            "[350:32%:520, fill]12[grow, fill]",
            "[][][grow, fill][]"));
    this.context = context;
    this.screens = screens;
    editor.setLineWrap(false);
    JPanel files = Widgets.panel("insets 0, fillx", "[]push[]4[]4[]", "");
    files.add(Widgets.label("Your service", "heading"), "wmin 0");
    files.add(Widgets.smallButton("Reset", this::reset));
    files.add(Widgets.smallButton("Open…", this::open));
    files.add(Widgets.smallButton("Save…", this::save));
    JPanel actions = Widgets.panel("insets 0, fillx", "push[][]", "");
    actions.add(export);
    actions.add(measure);
    add(files, "wmin 0");
    add(actions, "wmin 0");
    add(form, "w 0:100");
    add(Widgets.scroll(page), "w 0:100, h 0:100, growy, spany 3");
    add(Widgets.scroll(editor), "w 0:100, h 0:100");
    add(problem, "w 0:100");
    measure.setEnabled(false);
    export.setEnabled(false);
    // What was typed before the text arrives would be overwritten.
    editor.setEnabled(false);
    String saved = context.settings().text(KEY, "");
    BackgroundTasks.run(
        () -> saved.isEmpty() ? CapacityStudy.example() : saved,
        text -> {
          Widgets.onEdit(editor, this::edited);
          editor.setText(text);
          editor.setCaretPosition(0);
          editor.setEnabled(true);
        },
        problem::setText);
  }

  public Exports exports() {
    return new Exports(context, this::page, this::export);
  }

  private Shown page() {
    Assessed now = shown;
    return now == null
        ? Shown.NOTHING
        : Shown.page("page", () -> MarkdownReport.fragment(AdvicePart.blocks(now.parts())));
  }

  /** Reads the service and its results again. */
  public void refresh() {
    String text = editor.getText();
    Path parent = context.settings().resultsFolder();
    String base = context.settings().text(FOLDER_KEY, "");
    assessing.runTyped(
        () -> {
          Service service =
              CapacityStudy.parse("", text, Path.of(base), KeyFiles.asking(file -> null));
          CapacityStudy study =
              new CapacityStudy(
                  service, CapacityStudy.folderOf(service, parent), List.of(), Effort.STANDARD);
          Capacity capacity = study.assess();
          return new Assessed(study, new CapacityPage(capacity).parts(), capacity.requests());
        },
        assessed -> {
          present(assessed, "");
          markLine(0);
        },
        mistake -> {
          present(null, WindowWords.of(mistake));
          markLine(mistake instanceof ServiceMistake located ? located.line() : 0);
        });
  }

  /**
   * Whether a run that has ended in this folder is one of this screen's. If so, the next one
   * starts.
   */
  public boolean continuesAfter(Path run) {
    if (measuringIn == null || !run.startsWith(measuringIn)) {
      return false;
    }
    startNext(measuringIn);
    return true;
  }

  private void present(@Nullable Assessed assessed, String mistake) {
    shown = assessed;
    problem.setText(
        assessed == null && page.getComponentCount() > 0
            ? mistake + " Until that is mended, the page does not change."
            : mistake);
    measure.setEnabled(assessed != null && !assessed.missing().isEmpty());
    export.setEnabled(assessed != null);

    // While the text has a mistake, the last page stays. The button stands in for its commands.
    if (assessed != null) {
      page.show(
          Stream.concat(inventory.stream(), assessed.parts().stream())
              .map(part -> part.withGaps(List.of()))
              .toList());
    }
  }

  /** Marks a line of the text, counted from 1, and its control in the form; 0 for none. */
  private void markLine(int line) {
    form.mark(line);
    Highlighter marks = editor.getHighlighter();
    if (marked != null) {
      marks.removeHighlight(marked);
    }
    if (line < 1 || line > editor.getLineCount()) {
      return;
    }
    try {
      int start = editor.getLineStartOffset(line - 1);
      Theme theme = Themes.theme();
      marked =
          marks.addHighlight(
              start,
              editor.getLineEndOffset(line - 1),
              new DefaultHighlighter.DefaultHighlightPainter(theme.tint(theme.warning(), 0.3)));
      Rectangle2D place = editor.modelToView2D(start);
      // Whoever is typing into the text stays where they are.
      if (place != null && !editor.isFocusOwner()) {
        validate();
        editor.scrollRectToVisible(place.getBounds());
      }
    } catch (BadLocationException e) {
      throw new IllegalStateException(e);
    }
  }

  private void reset() {
    BackgroundTasks.run(
        CapacityStudy::example,
        example -> {
          inventory = List.of();
          replace(example);
          context.status().accept("Reset the service. Edit > Undo takes that back.");
        },
        problem::setText);
  }

  private void replace(String text) {
    EditHistory.replace(editor, text);
    editor.setCaretPosition(0);
  }

  private void edited() {
    context.settings().put(KEY, editor.getText());
    form.follow(editor.getText());
    refresh();
  }

  private void measure() {
    if (shown != null) {
      queued.clear();
      queued.addAll(shown.missing());
      measuringIn = shown.study().folder();
      startNext(measuringIn);
    }
  }

  private void startNext(Path folder) {
    if (!queued.isEmpty()) {
      screens.start(queued.remove(), folder);
    }
  }

  private void open() {
    List<Path> files =
        context.chooseFiles("A service file, or an inventory, keystore or certificate chain");
    if (!files.isEmpty()) {
      BackgroundTasks.run(
          () -> OpenedService.of(files, this), opened -> show(files, opened), problem::setText);
    }
  }

  private void show(List<Path> files, OpenedService opened) {
    inventory = opened.inventory();
    if (opened.text() == null) {
      context
          .status()
          .accept(
              "This inventory has no use that pqbench can measure, so your text and its plan stay.");
      page.show(inventory);
      refresh();
      return;
    }
    context.setInputs(this, files);
    context.settings().put(FOLDER_KEY, files.get(0).toAbsolutePath().resolveSibling("").toString());
    replace(opened.text());
    refresh();
  }

  private void save() {
    String text = editor.getText();
    context.saveEdited(
        this,
        "Save the service",
        "my.service",
        List.of(new FileNameExtensionFilter("Service file", "service", "txt")),
        file -> AtomicFile.write(file, text));
  }

  private void export() {
    if (shown != null) {
      context.save(
          "Export the page",
          "plan.html",
          List.of(
              new FileNameExtensionFilter("HTML", "html"),
              new FileNameExtensionFilter("Markdown", "md"),
              new FileNameExtensionFilter("Text", "txt")),
          shown.study()::save);
    }
  }
}

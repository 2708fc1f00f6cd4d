package dev.pqbench.ui.setup;

import dev.pqbench.app.options.PlanFile;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Preset;
import dev.pqbench.plan.Request;
import dev.pqbench.report.table.Column;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.EditHistory;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.awt.CardLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.filechooser.FileNameExtensionFilter;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A preset or a plan file, as text that can be edited before it runs. */
final class PlanPane extends JPanel {
  private static final String KEY = "preset";
  private static final String EDITED = "preset.edited.";
  private static final String FILE = "opened file";

  private final UiContext context;
  private final Grid<Preset> presets = new Grid<Preset>("Preset list", null).headless();
  private final Runnable changed;
  private final DropDown<Optional<Effort>> effort;

  /** An editor for each preset and one for files, so that looking at another loses nothing. */
  private final Map<String, JTextArea> editors = new HashMap<>();

  private final CardLayout cards = new CardLayout();
  private final JPanel deck = new JPanel(cards);
  private @Nullable JTextArea shown;
  private final BackgroundTasks.Latest reading = new BackgroundTasks.Latest();

  PlanPane(UiContext context, Runnable changed) {
    super(new MigLayout("insets 0, fill", "[200!, fill]14[grow, fill]", "[][grow, fill][]"));
    this.context = context;
    this.changed = changed;
    effort =
        new DropDown<>(
            "Effort of the plan",
            Stream.concat(
                    Stream.of(Optional.<Effort>empty()),
                    Stream.of(Effort.values()).map(Optional::of))
                .toList(),
            Optional.empty(),
            one -> one.map(Widgets::title).orElse("As the plan says"),
            one -> changed.run());

    presets.show(List.of(Column.text("Preset", Preset::id)), List.of(Preset.values()));
    presets
        .getSelectionModel()
        .addListSelectionListener(event -> presets.selected().ifPresent(this::show));
    add(Widgets.label("Presets", "strong"));
    add(
        Widgets.label(
            "The plan: the arguments of pqbench run. Edit it here, as with %s bc,jdk."
                .formatted(Option.PROVIDER),
            "strong"),
        "wmin 0, wrap");
    add(Widgets.scroll(presets), "hmin 0");
    add(deck, "w 0:100, h 0:100, wrap");
    add(Widgets.button("Open plan file…", this::open));
    add(Widgets.label("Effort", "plain"), "split 3, growx 0");
    add(effort, "growx 0, gapright push");
    add(Widgets.button("Save plan as…", this::save), "growx 0");
    presets.select(context.settings().choice(KEY, Preset.MIGRATION));
  }

  /** Reads the controls now, and parses when it is asked. */
  Supplier<Request> request() {
    String plan = text();
    List<String> overrides =
        effort.value().map(one -> List.of(Option.EFFORT.toString(), one.id())).orElse(List.of());
    return () -> PlanFile.parse("The plan", plan).request(overrides);
  }

  private void show(Preset preset) {
    context.settings().put(KEY, preset);
    reading.run(preset::text, plan -> show(preset.id(), plan), context.status());
  }

  /** Brings an editor to the front. A new one starts with this plan. */
  private JTextArea show(String name, String plan) {
    JTextArea editor = editors.get(name);
    if (editor == null) {
      JTextArea made = Widgets.editor("Plan", plan);
      String edited = name.equals(FILE) ? "" : context.settings().text(EDITED + name, "");
      if (!edited.isEmpty()) {
        EditHistory.change(made, edited);
        made.setCaretPosition(0);
        context.status().accept("This is your edit of the preset. Undo gives the original.");
      }
      Widgets.onEdit(
          made,
          () -> {
            context
                .settings()
                .put(
                    EDITED + name,
                    name.equals(FILE) || made.getText().equals(plan) ? "" : made.getText());
            changed.run();
          });
      editor = made;
      editors.put(name, editor);
      deck.add(Widgets.scroll(editor), name);
    }
    shown = editor;
    cards.show(deck, name);
    deck.revalidate();
    changed.run();
    return editor;
  }

  private void showFile(String plan) {
    presets.clearSelection();
    JTextArea editor = show(FILE, plan);
    if (!editor.getText().equals(plan)) {
      EditHistory.replace(editor, plan);
      editor.setCaretPosition(0);
    }
  }

  private String text() {
    return shown == null ? "" : shown.getText();
  }

  private void open() {
    context.chooseFiles("Open plan file").stream()
        .findFirst()
        .ifPresent(
            file ->
                reading.run(
                    () -> PlanFile.text(file),
                    plan -> {
                      context.setInputs(this, List.of(file));
                      showFile(plan);
                    },
                    problem -> Dialogs.problem(context.frame(), "Cannot open the plan", problem)));
  }

  private void save() {
    String plan = text();
    context.saveEdited(
        this,
        "Save plan",
        presets.selected().map(Preset::id).orElse("study"),
        List.of(new FileNameExtensionFilter("Plan files", "plan")),
        file -> AtomicFile.write(file, plan));
  }
}

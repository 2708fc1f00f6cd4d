package dev.pqbench.ui.setup;

import dev.pqbench.app.Runs;
import dev.pqbench.app.Settings;
import dev.pqbench.common.BadInputException;
import dev.pqbench.jars.JarSuite;
import dev.pqbench.plan.RequestBuilder;
import dev.pqbench.report.plan.PlanTables;
import dev.pqbench.report.table.Column;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.EditHistory;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.kit.WindowWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** A user's JMH jars, the patterns and parameters that choose from them, and what those match. */
final class JmhPicker extends JPanel {
  private static final String JARS = "jmh.jars";
  private static final String PATTERNS = "jmh.patterns";
  private static final String PARAMS = "jmh.params";

  private final JTextArea jars;
  private final JTextField patterns;
  private final JTextField params;
  private final Grid<Integer> found = new Grid<>("Benchmarks", null);
  private final BackgroundTasks.Latest listing = new BackgroundTasks.Latest();

  JmhPicker(UiContext context, Runnable changed) {
    super(new MigLayout("insets 0, fillx, wrap", "[grow, fill]", ""));
    Settings settings = context.settings();
    jars = Widgets.editor("JMH jars", String.join("\n", settings.list(JARS, List.of())));
    Widgets.onEdit(
        jars,
        () -> {
          settings.putList(JARS, Widgets.lines(jars));
          changed.run();
        });
    add(
        Widgets.label("A [NAME=]JAR or class path on each line, the baseline first", "strong"),
        "wmin 0");
    add(Widgets.scroll(jars), "wmin 0, h 84!");
    add(
        Widgets.button("Add jar…", () -> addJars(context.chooseFiles("Jars of JMH benchmarks"))),
        "growx 0, left");
    patterns =
        Form.addField(
            this, settings, PATTERNS, "Patterns", "All, or such as Parser Map.*get", changed);
    params =
        Form.addField(
            this, settings, PARAMS, "Parameters", "As declared, or size=1,10 kind=a", changed);
    add(Widgets.scroll(found), "wmin 0, hmin 0, grow, pushy");
  }

  /** The jars as they were typed. It also lists, in the background, what the patterns match. */
  List<String> jars() {
    List<String> typed = Widgets.lines(jars);
    List<String> wanted = words(patterns);
    listing.run(
        () -> Runs.benchmarks(typed, wanted, WindowWords::of),
        table ->
            found.show(
                table.columns().stream().map(JmhPicker::withoutPackage).toList(),
                table.positions()),
        problem -> found.show(List.of(), List.of()));
    if (typed.isEmpty()) {
      throw new BadInputException("Add at least one jar.");
    }
    return typed;
  }

  RequestBuilder request() {
    // A space sets parameters apart only where a name and its sign follow.
    return JarSuite.request().names(words(patterns)).params(Widgets.parts(params, "\\s+(?=\\w+=)"));
  }

  private void addJars(List<Path> chosen) {
    List<String> all = new ArrayList<>(Widgets.lines(jars));
    chosen.forEach(path -> all.add(path.toAbsolutePath().toString()));
    EditHistory.replace(jars, String.join("\n", all));
  }

  /** A full name would be cut before its method. */
  private static Column<Integer> withoutPackage(Column<Integer> column) {
    return column.title().equals(PlanTables.BENCHMARK)
        ? Column.text(
            column.title(),
            row -> column.text().apply(row).replaceFirst("^([a-z]\\w*\\.)+(?=.+\\.)", ""))
        : column;
  }

  private static List<String> words(JTextField field) {
    return Widgets.parts(field, "\\s+");
  }
}

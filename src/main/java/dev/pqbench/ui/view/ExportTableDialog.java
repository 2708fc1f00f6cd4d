package dev.pqbench.ui.view;

import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.Names;
import dev.pqbench.report.table.ColumnUnits;
import dev.pqbench.report.table.Footnotes;
import dev.pqbench.report.table.Table;
import dev.pqbench.report.table.TableFormat;
import dev.pqbench.report.table.TableWriter;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.Dialogs;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.awt.datatransfer.StringSelection;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Shows a table as the text of a file, and saves or copies that. */
final class ExportTableDialog extends PreviewDialog {
  private static final String KEY = "table.format";
  private static final int PREVIEW_LINES = 300;

  private enum Format {
    CSV("CSV", TableFormat.CSV, "csv"),
    MARKDOWN("Markdown", TableFormat.MD, "md"),
    LATEX("LaTeX", TableFormat.LATEX, "tex"),
    EXACT("CSV of all data", TableFormat.CSV, "csv");

    private final String title;
    private final TableFormat written;
    private final String extension;

    Format(String title, TableFormat written, String extension) {
      this.title = title;
      this.written = written;
      this.extension = extension;
    }
  }

  private record Printed(String text, boolean tooWide) {}

  private final UiContext context;
  private final String name;
  private final Table table;
  private final @Nullable Supplier<Table> exact;
  private final BackgroundTasks.Latest printing = new BackgroundTasks.Latest();
  private final SegmentedButtons<Format> format;
  private final JTextField caption;
  private final JCheckBox notes =
      Widgets.named(new JCheckBox("With its notes", true), "With its notes");
  private final JTextArea preview = Widgets.page("Preview", "code");
  private final JButton copy = Widgets.button("Copy", this::copy);
  private String text = "";

  /** {@code exact} has every column and digit; null if the table itself has. */
  ExportTableDialog(UiContext context, String name, Table table, @Nullable Supplier<Table> exact) {
    super(context, "Export Table");
    this.context = context;
    this.name = name;
    this.table = table;
    this.exact = exact;
    List<Format> offered =
        Stream.of(Format.values()).filter(one -> one != Format.EXACT || exact != null).toList();
    Format last = context.settings().choice(KEY, Format.CSV);
    format =
        new SegmentedButtons<>(
            offered, offered.contains(last) ? last : Format.CSV, one -> one.title, one -> print());
    caption = Widgets.field("Caption", "", table.title(), typed -> print());
    notes.addActionListener(event -> print());
    preview.setLineWrap(false);
    JPanel content =
        Widgets.panel("insets 0, fill, wrap 3", "[][grow, fill][]", "[][][grow, fill]");
    content.add(Widgets.label("Format", "plain"));
    content.add(format, "span, growx 0");
    content.add(Widgets.label("Caption", "plain"));
    content.add(caption, "w 0:100");
    content.add(notes);
    content.add(Widgets.scroll(preview), "span, grow, w 0:100, h 0:100");
    fill(content, copy);
    print();
  }

  private void print() {
    expectChange();
    copy.setEnabled(false);
    Format chosen = format.value();
    context.settings().put(KEY, chosen);
    caption.setEnabled(chosen == Format.LATEX);
    notes.setEnabled(!chosen.written.forPrograms());
    // LaTeX's caption gets its full stop when it is written.
    Table worded =
        (notes.isSelected() ? table : table.withoutNotes())
            .titled(caption.getText().strip().replaceFirst("\\.$", ""));
    printing.run(
        () -> {
          Table written =
              switch (chosen) {
                case EXACT -> Objects.requireNonNull(exact).get();
                case CSV -> exact == null ? table : ColumnUnits.bare(Footnotes.spelledOut(table));
                case MARKDOWN, LATEX -> worded;
              };
          return new Printed(
              TableWriter.printed(written, chosen.written),
              TableWriter.isTooWide(written, chosen.written));
        },
        printed -> present(printed, chosen),
        this::refuse);
  }

  private void present(Printed printed, Format chosen) {
    text = printed.text();
    List<String> lines = text.lines().limit(PREVIEW_LINES + 1).toList();
    preview.setText(String.join("\n", lines) + (lines.size() > PREVIEW_LINES ? "\n…" : ""));
    preview.setCaretPosition(0);
    copy.setEnabled(true);
    String contents =
        chosen == Format.EXACT || exact == null
            ? "It has every column and digit, for programs."
            : "It has the rows and columns that the table shows.";
    String use = chosen == Format.LATEX ? "Load the package booktabs, and \\input the file." : "";
    ready(
        printed.tooWide()
            ? "It is too wide for a page. Hide some with Columns, above the table."
            : Names.join(" ", contents, use),
        printed.tooWide());
  }

  private void copy() {
    Dialogs.copy(this, new StringSelection(text));
    context.status().accept("Copied the " + name + " as " + format.value().title);
    dispose();
  }

  @Override
  boolean save() {
    String shown = text;
    Format chosen = format.value();
    // The dialog often opens in a run's folder, which has a results.csv.
    return context.save(
        "Export Table",
        name + "-export",
        List.of(new FileNameExtensionFilter(chosen.title, chosen.extension)),
        file -> AtomicFile.write(file, shown));
  }
}

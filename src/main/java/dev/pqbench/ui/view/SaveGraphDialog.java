package dev.pqbench.ui.view;

import dev.pqbench.charts.ImageFormat;
import dev.pqbench.charts.PrintWidth;
import dev.pqbench.charts.render.Chart;
import dev.pqbench.charts.render.Figure;
import dev.pqbench.charts.render.Panel;
import dev.pqbench.charts.render.Printout;
import dev.pqbench.common.AtomicFile;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.report.table.Column;
import dev.pqbench.ui.kit.BackgroundTasks;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ScrollPaneConstants;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/** Sets a figure for paper, shows it, and saves it. */
final class SaveGraphDialog extends PreviewDialog {
  private static final String WIDTH = "figure.width";
  private static final String FORMAT = "figure.format";

  /** It fits the text of LaTeX's standard classes, and so any wider one. */
  private static final String USUAL_WIDTH = "12cm";

  private final UiContext context;
  private final String name;
  private final Figure figure;
  private final List<Panel> panels;
  private final Set<Integer> leftOut = new HashSet<>();
  private final BackgroundTasks.Latest setting = new BackgroundTasks.Latest();
  private final PagePreview preview = new PagePreview();
  private final JTextField width;
  private final JTextField title;
  private final JTextArea caption;
  private final JCheckBox captioned =
      Widgets.named(new JCheckBox("Caption in the figure", true), "Caption in the figure");
  private final SegmentedButtons<ImageFormat> format;
  private final DropDown<Integer> page =
      new DropDown<>("Page", List.of(0), 0, at -> "Page " + (at + 1), at -> present());
  private @Nullable Printout printout;

  SaveGraphDialog(UiContext context, String name, Figure figure) {
    super(context, "Save Graph");
    this.context = context;
    this.name = name;
    this.figure = figure;
    panels = figure instanceof Chart chart ? chart.panels() : List.of();
    width =
        Widgets.checked(
            Widgets.field(
                "Width", USUAL_WIDTH, context.settings().text(WIDTH, USUAL_WIDTH), text -> reset()),
            PrintWidth::parse);
    width.setToolTipText(
        "Its width on paper, such as 15cm, 6in, or what \\the\\textwidth prints. Its smallest text is then 7 points.");
    title = Widgets.field("Title", "None", figure.title(), text -> reset());
    caption =
        Widgets.styled(
            Widgets.editor(
                "Caption", Names.join(" ", figure.warning(), String.join(" ", figure.caption()))),
            "plain");
    title.setCaretPosition(0);
    Widgets.onEdit(caption, this::reset);
    captioned.addActionListener(event -> reset());
    captioned.setToolTipText(
        "Untick it if your document sets the caption, and copy the text from here.");
    format =
        new SegmentedButtons<>(
            List.of(ImageFormat.PDF, ImageFormat.PNG, ImageFormat.SVG),
            context.settings().choice(FORMAT, ImageFormat.PDF),
            ImageFormat::name,
            chosen -> present());
    JPanel content = Widgets.panel("insets 0, fill", "[grow, fill]14[290!, fill]", "[grow, fill]");
    JScrollPane pane = Widgets.scroll(preview);
    pane.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
    content.add(pane, "w 0:100");
    content.add(controls(), "hmin 0");
    page.setPrototypeDisplayValue(new DropDown.Option<>(0, "Page 100"));
    page.setVisible(false);
    fill(content, page);
    reset();
  }

  private JPanel controls() {
    JPanel controls = Widgets.panel("insets 0, fillx, wrap 2", "[][grow, fill]", "");
    controls.add(Widgets.label("Format", "plain"));
    controls.add(format);
    controls.add(Widgets.label("Width", "plain"));
    controls.add(width, "w 0:60");
    controls.add(Widgets.label("Title", "plain"));
    controls.add(title, "w 0:60");
    controls.add(captioned, "span");
    controls.add(Widgets.scroll(caption), "span, grow, pushy, w 0:100, h 0:100");
    if (panels.size() > 1) {
      List<Integer> all = IntStream.range(0, panels.size()).boxed().toList();
      Grid<Integer> list =
          new Grid<Integer>(
                  "Panels",
                  new Grid.Ticks<>(
                      new JCheckBox(), at -> !leftOut.contains(at), this::toggle, true))
              .headless();
      list.show(List.of(Column.text("Panel", at -> panels.get(at).name())), all);
      Runnable allOrNone =
          () -> {
            if (!leftOut.removeAll(all)) {
              leftOut.addAll(all);
            }
            list.repaint();
            reset();
          };
      controls.add(Widgets.label("Panels", "plain"));
      controls.add(Widgets.smallButton("All or none", allOrNone), "growx 0, right");
      controls.add(Widgets.scroll(list), "span, grow, pushy, w 0:100, h 0:100");
    }
    return controls;
  }

  private void toggle(int panel) {
    if (!leftOut.remove(panel)) {
      leftOut.add(panel);
    }
    reset();
  }

  /** Sets the pages again, by the controls as they are now. */
  private void reset() {
    expectChange();
    printout = null;
    String typed = width.getText().isBlank() ? USUAL_WIDTH : width.getText();
    String heading = title.getText().strip();
    String words = captioned.isSelected() ? caption.getText().strip() : "";
    List<Panel> kept =
        IntStream.range(0, panels.size())
            .filter(at -> !leftOut.contains(at))
            .mapToObj(panels::get)
            .toList();
    setting.run(
        () -> {
          if (kept.isEmpty() && !panels.isEmpty()) {
            throw new BadInputException("Tick at least one panel.");
          }
          return Printout.of(
              figure instanceof Chart chart ? chart.withPanels(kept) : figure,
              PrintWidth.parse(typed),
              heading,
              words);
        },
        done -> {
          printout = done;
          context.settings().put(WIDTH, typed);
          page.offer(IntStream.range(0, done.pages().size()).boxed().toList(), page.value());
          page.setVisible(done.pages().size() > 1);
          present();
        },
        this::refuse);
  }

  private void present() {
    Printout shown = printout;
    if (shown == null) {
      return;
    }
    context.settings().put(FORMAT, format.value());
    int at = page.value();
    int units = shown.width().units();
    preview.show(shown.pages().get(at), units);
    String size =
        String.format(
            Locale.ROOT,
            "%.1f by %.1f cm. Give the width of your text, and include it unscaled.",
            shown.width().centimetres(units),
            shown.heightInCentimetres(at));
    String pages =
        shown.pages().size() == 1
            ? ""
            : "It takes %d pages, and %s. Untick panels for fewer."
                .formatted(
                    shown.pages().size(),
                    format.value() == ImageFormat.PDF
                        ? "the PDF has them all"
                        : "the file gets only the one shown");
    String faults =
        Names.join(
            " ",
            shown.pages().get(at).cutsNamesAt(units)
                ? "Some names are cut short at this width."
                : "",
            shown.fits(at) ? "" : "It is higher than a page.");
    ready(Names.join(" ", pages, size, faults), !(pages + faults).isEmpty());
  }

  @Override
  boolean save() {
    Printout shown = Objects.requireNonNull(printout);
    int at = page.value();
    return context.save(
        "Save Graph",
        name,
        Stream.concat(Stream.of(format.value()), Stream.of(ImageFormat.values()))
            .distinct()
            .map(one -> new FileNameExtensionFilter(one.name(), one.extension()))
            .toList(),
        file -> AtomicFile.write(file, shown.encode(ImageFormat.of(file), at)));
  }
}

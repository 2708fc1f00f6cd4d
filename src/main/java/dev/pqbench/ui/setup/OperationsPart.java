package dev.pqbench.ui.setup;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.ui.kit.ScrollingPanel;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.io.File;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The operations and payload sizes that the chosen algorithms offer. */
final class OperationsPart {
  private static final String KEY = "operations";
  private static final String FILES = "payload.files";
  private static final Pattern THOUSANDS = Pattern.compile("\\d,0\\d\\d");

  private final Form form;
  private final JPanel boxes;
  private final JTextField payloads;
  private final JLabel files = Widgets.named(Widgets.label("", "muted"), "Payload files");
  private final JButton chooseFiles;
  private final JButton clearFiles = Widgets.button("Remove", () -> useFiles(List.of()));
  private final Set<Operation> ticked = EnumSet.noneOf(Operation.class);
  private Set<Operation> offered = Set.of();
  private Set<Operation> defaults = Set.of();

  OperationsPart(Form form, UiContext context) {
    this.form = form;
    form.heading("Operations");
    boxes = form.group(2);
    payloads = form.field("payloads", "Payload sizes", "The usual, or 64, 4KiB, 1MB");
    Widgets.checked(payloads, OperationsPart::sizes);
    chooseFiles =
        Widgets.button(
            "Payload file…",
            () -> {
              List<Path> chosen = context.chooseFiles("Files or folders to use as payloads");
              if (!chosen.isEmpty()) {
                useFiles(chosen.stream().map(path -> path.toAbsolutePath().toString()).toList());
              }
            });
    ScrollingPanel.keepInView(chooseFiles);
    JPanel fileRow = Widgets.panel("insets 0, fillx, hidemode 2", "[][grow, fill][]", "");
    fileRow.setOpaque(false);
    fileRow.add(chooseFiles);
    fileRow.add(files, "w 0:60");
    fileRow.add(clearFiles);
    form.add(fileRow, "wmin 0");
    describeFiles();
  }

  /** Offers what these algorithms can do. The ticks are kept unless the operations change. */
  void offer(List<Algorithm> algorithms) {
    Set<Operation> all = union(algorithms, Algorithm::operations);
    Set<Operation> byDefault = union(algorithms, Algorithm::defaultOperations);
    if (all.equals(offered) && byDefault.equals(defaults)) {
      return;
    }
    offered = all;
    defaults = byDefault;
    List<String> remembered = form.settings().list(key(), List.of());
    ticked.clear();
    offered.stream().filter(one -> remembered.contains(one.id())).forEach(ticked::add);
    if (ticked.isEmpty()) {
      ticked.addAll(defaults);
    }
    boxes.removeAll();
    offered.forEach(operation -> boxes.add(box(operation)));
    boxes.revalidate();
    boxes.repaint();
  }

  /** Empty for the default ones, which differ from algorithm to algorithm. */
  List<Operation> operations() {
    payloads.setEnabled(ticked.stream().anyMatch(Operation::takesPayload));
    chooseFiles.setEnabled(payloads.isEnabled());
    if (ticked.isEmpty()) {
      throw new BadInputException("Tick at least one operation.");
    }
    return ticked.equals(defaults) ? List.of() : List.copyOf(ticked);
  }

  JTextField payloadField() {
    return payloads;
  }

  List<Integer> payloads() {
    return payloads.isEnabled() ? sizes(payloads.getText()) : List.of();
  }

  private static List<Integer> sizes(String typed) {
    if (THOUSANDS.matcher(typed).find()) {
      throw new BadInputException(
          "Payload sizes: a comma separates sizes, so write 1000 for 1,000.");
    }
    return Names.split(typed).stream().map(PayloadSizes::parse).toList();
  }

  List<String> payloadFiles() {
    return payloads.isEnabled() ? form.settings().list(FILES, List.of()) : List.of();
  }

  private void useFiles(List<String> paths) {
    form.settings().putList(FILES, paths);
    describeFiles();
    form.changed();
  }

  private void describeFiles() {
    List<String> paths = form.settings().list(FILES, List.of());
    files.setText(
        paths.isEmpty()
            ? "Random bytes"
            : paths.stream()
                .map(path -> new File(path).getName())
                .collect(Collectors.joining(", ")));
    clearFiles.setVisible(!paths.isEmpty());
  }

  private JCheckBox box(Operation operation) {
    JCheckBox box =
        Widgets.named(new JCheckBox(operation.id(), ticked.contains(operation)), operation.id());
    box.setOpaque(false);
    box.addActionListener(
        event -> {
          if (!ticked.remove(operation)) {
            ticked.add(operation);
          }
          form.settings().putList(key(), ticked.stream().map(Operation::id).toList());
          form.changed();
        });
    ScrollingPanel.keepInView(box);
    return box;
  }

  /** KEMs, signatures and mixtures each remember their own ticks. */
  private String key() {
    return KEY + "." + defaults.stream().map(Operation::id).collect(Collectors.joining("."));
  }

  private static Set<Operation> union(
      List<Algorithm> algorithms, Function<Algorithm, List<Operation>> of) {
    Set<Operation> all = EnumSet.noneOf(Operation.class);
    algorithms.stream().map(of).forEach(all::addAll);
    return all;
  }
}

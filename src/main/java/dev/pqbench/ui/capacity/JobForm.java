package dev.pqbench.ui.capacity;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.studies.advice.UseCase;
import dev.pqbench.studies.capacity.JobChoices;
import dev.pqbench.studies.capacity.ServiceText;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Widgets;
import java.awt.EventQueue;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The jobs of a service as controls. It edits the service's text, and follows edits of that. */
final class JobForm extends JPanel {
  private static final List<String> RATES = List.of("100/s", "1,000/s", "10,000/s", "100,000/s");
  private static final String ADD = "Add…";

  private final Consumer<String> rewrite;
  private final DropDown<Integer> job =
      new DropDown<>("Job", List.of(-1), -1, this::nameOf, at -> fill());
  private final JButton add = Widgets.named(Widgets.smallButton("Add", this::addJob), "Add a job");
  private final JButton remove =
      Widgets.named(Widgets.smallButton("Remove", this::removeJob), "Remove the job");
  private final JTextField name = Widgets.field("Name of the job", "", "", this::rename);
  private final JTextField service =
      Widgets.field("Name of the service", "Its name", "", this::renameService);
  private final JTextField payload =
      Widgets.field("Payload of the job", "As usual", "", typed -> set("payload", typed));
  private final DropDown<UseCase> kind =
      new DropDown<>(
          "Kind of job", List.of(UseCase.values()), UseCase.TLS, UseCase::title, this::changeKind);
  private final JComboBox<String> today = listOrText("Today", "today");
  private final JComboBox<String> rate = listOrText("Rate", "rate");
  private final JTextField candidates =
      Widgets.field("Candidates", "The standards", "", typed -> set("candidates", typed));
  private final DropDown<String> candidate =
      new DropDown<>("Add a candidate", List.of(ADD), ADD, one -> one, this::addCandidate);
  private final DropDown<String> side =
      new DropDown<>(
          "Side of the job",
          List.of(""),
          "",
          one -> one.isEmpty() ? "As usual" : one,
          one -> set("side", one));

  private final Map<UseCase, List<String>> todays = new EnumMap<>(UseCase.class);
  private final Map<UseCase, List<String>> successors = new EnumMap<>(UseCase.class);

  /** The last text that could be divided into jobs. */
  private ServiceText text = new ServiceText("");

  /** The setting that the form changed last, and the text before it began on that. */
  private String editedKey = "";

  private ServiceText beforeEdit = text;

  /** While either of the form and the text is changed to follow the other. */
  private boolean following;

  /** {@code rewrite} puts a text into the editor. */
  JobForm(Consumer<String> rewrite) {
    super(new MigLayout("insets 0, fillx, wrap 2, gapy 4", "[][grow, fill]"));
    this.rewrite = rewrite;
    // The arrow keys then only move in these lists. Each entry that they passed would edit the
    // text.
    List.of(kind, candidate)
        .forEach(list -> list.putClientProperty("JComboBox.isTableCellEditor", true));
    row("Service", service, "w 0:60");
    row("Job", job, "w 0:60, split 3");
    add(add, "growx 0");
    add(remove, "growx 0");
    row("Name", name, "w 0:60, split 3");
    add(Widgets.label("Payload", "muted"), "growx 0");
    add(payload, "w 76!");
    row("Kind", kind, "w 0:60");
    row("Today", today, "w 0:60");
    row("Candidates", candidates, "w 0:60, split 2");
    add(candidate, "w 80!");
    row("Rate", rate, "w 0:60, split 3");
    add(Widgets.label("Side", "muted"), "growx 0");
    add(side, "w 0:60");
    follow("");
  }

  /** Shows the jobs of a text. While it cannot be divided into jobs, the form is disabled. */
  void follow(String typed) {
    if (!following) {
      boolean readable = take(typed);
      offerJobs(job.value());
      fill();
      add.setEnabled(readable);
      service.setEnabled(readable);
      Widgets.mark(name, false);
      Stream.of(job, remove, name, payload, kind, today, candidates, candidate, rate, side)
          .forEach(control -> control.setEnabled(readable && job.value() >= 0));
    }
  }

  private boolean take(String typed) {
    try {
      text = new ServiceText(typed);
      return true;
    } catch (BadInputException shownBelowTheText) {
      return false;
    }
  }

  private void offerJobs(int wanted) {
    int count = text.names().size();
    job.offer(
        count == 0 ? List.of(-1) : IntStream.range(0, count).boxed().toList(),
        Math.min(wanted, count - 1));
  }

  private String nameOf(int at) {
    return at < 0
        ? "None yet"
        : text.names().get(at).isEmpty() ? "The one job" : text.names().get(at);
  }

  /** Outlines the control whose setting is in this line of the text, and no other. */
  void mark(int line) {
    Map.<String, JComponent>of(
            "today",
            today,
            "candidates",
            candidates,
            "rate",
            rate,
            "side",
            side,
            "payload",
            payload)
        .forEach(
            (key, control) ->
                Widgets.mark(control, job.value() >= 0 && text.isAt(job.value(), key, line)));
  }

  private void fill() {
    following = true;
    editedKey = "";
    service.setText(text.serviceName());
    if (job.value() >= 0) {
      fill(job.value());
    }
    following = false;
  }

  private void fill(int at) {
    payload.setText(text.value(at, "payload"));
    UseCase use = text.kind(at).orElse(kind.value());
    kind.offer(List.of(UseCase.values()), use);
    name.setText(text.names().get(at));
    offer(today, todays.computeIfAbsent(use, JobChoices::today), text.value(at, "today"));
    offer(rate, RATES, text.value(at, "rate"));
    candidates.setText(text.value(at, "candidates"));
    candidates.setCaretPosition(0);
    candidate.offer(
        Stream.concat(
                Stream.of(ADD), successors.computeIfAbsent(use, JobChoices::candidates).stream())
            .toList(),
        ADD);
    String typedSide = text.value(at, "side").toLowerCase(Locale.ROOT);
    side.offer(
        Stream.concat(
                Stream.of(""), Stream.concat(JobChoices.sides(use).stream(), Stream.of(typedSide)))
            .distinct()
            .toList(),
        typedSide);
  }

  private void set(String key, String value) {
    if (!following) {
      writeFromField(before(key).with(job.value(), key, value));
    }
  }

  /** A field is empty for a moment as it is typed over, which must not cost its line or comment. */
  private ServiceText before(String key) {
    if (!key.equals(editedKey)) {
      editedKey = key;
      beforeEdit = text;
    }
    return beforeEdit;
  }

  private void rename(String typed) {
    if (!following && !typed.isBlank()) {
      Widgets.mark(name, !writeFromField(before("name").renamed(job.value(), typed)));
      offerJobs(job.value());
    }
  }

  private void renameService(String typed) {
    if (!following) {
      writeFromField(before("service").withServiceName(typed));
    }
  }

  /**
   * The controls stay as they are: the user is typing into one. Returns whether the text can be
   * read.
   */
  private boolean writeFromField(String edited) {
    following = true;
    rewrite.accept(edited);
    following = false;
    return take(edited);
  }

  private void write(String edited) {
    writeFromField(edited);
    follow(edited);
  }

  private void changeKind(UseCase chosen) {
    if (!text.kind(job.value()).equals(Optional.of(chosen))) {
      write(text.withKind(job.value(), chosen));
    }
  }

  private void addCandidate(String chosen) {
    if (!chosen.equals(ADD)) {
      write(
          text.with(
              job.value(),
              "candidates",
              Stream.concat(Names.split(candidates.getText()).stream(), Stream.of(chosen))
                  .distinct()
                  .collect(Collectors.joining(", "))));
    }
  }

  private void addJob() {
    write(text.withNewJob());
    offerJobs(Integer.MAX_VALUE);
    fill();
    name.selectAll();
    name.requestFocusInWindow();
  }

  private void removeJob() {
    write(text.without(job.value()));
  }

  private JComboBox<String> listOrText(String title, String key) {
    JComboBox<String> box = Widgets.named(new JComboBox<>(), title);
    box.setEditable(true);
    box.setMaximumRowCount(16);
    // A change of theme gives the box another text field.
    Runnable listen =
        () -> {
          JTextField field =
              Widgets.named((JTextField) box.getEditor().getEditorComponent(), title + ", as text");
          Widgets.onEdit(field, () -> set(key, field.getText()));
        };
    listen.run();
    box.addPropertyChangeListener(
        "editor",
        event -> {
          if (event.getNewValue() != null) {
            EventQueue.invokeLater(listen);
          }
        });
    return box;
  }

  private static void offer(JComboBox<String> box, List<String> choices, String value) {
    DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>(choices.toArray(String[]::new));
    model.setSelectedItem(value);
    box.setModel(model);
  }

  private void row(String title, JComponent control, String constraints) {
    JLabel label = Widgets.label(title, "muted");
    label.setLabelFor(control);
    add(label);
    add(control, constraints);
  }
}

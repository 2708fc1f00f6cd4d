package dev.pqbench.ui.setup;

import dev.pqbench.app.Settings;
import dev.pqbench.pqc.catalog.workloads.WorkloadKind;
import dev.pqbench.pqc.catalog.workloads.WorkloadSlot;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.EditHistory;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** Builds the names of workloads from lists, and holds them as text that can be edited. */
final class WorkloadPicker extends JPanel {
  private static final String KEY = "workloads";
  private static final List<String> DEFAULTS =
      List.of("tls:X25519+ECDSA-P256", "tls:X25519MLKEM768+ECDSA-P256");

  private final JPanel slots =
      Widgets.panel("insets 0, fillx, flowy, wrap 2, gapy 3", "[grow, fill, sg]", "");
  private final List<DropDown<String>> choices = new ArrayList<>();
  private final JTextArea names;
  private final JTextArea meaning = Widgets.prose("", "note");
  private final SegmentedButtons<WorkloadKind> kind;

  WorkloadPicker(Settings settings, Runnable changed) {
    super(new MigLayout("insets 0, fill, wrap", "[grow, fill]", "[][][]8[]14[][grow, fill]"));
    kind =
        new SegmentedButtons<>(
            List.of(WorkloadKind.values()), WorkloadKind.TLS, WorkloadKind::title, this::offer);
    names = Widgets.editor("Workload names", String.join("\n", settings.list(KEY, DEFAULTS)));
    Widgets.onEdit(
        names,
        () -> {
          settings.putList(KEY, names());
          changed.run();
        });
    add(kind.inRowsOf(3), "wmin 0");
    add(meaning, "wmin 0");
    add(slots, "wmin 0");
    add(Widgets.button("Add workload", this::addChosen), "split 2, growx 0, left");
    add(Widgets.button("Clear", () -> EditHistory.replace(names, "")), "growx 0, gapright push");
    add(Widgets.label("To run, one on each line. The first is the baseline.", "strong"), "wmin 0");
    add(Widgets.scroll(names), "wmin 0, hmin 0");
    offer(kind.value());
  }

  List<String> names() {
    return Widgets.lines(names);
  }

  private void offer(WorkloadKind chosen) {
    slots.removeAll();
    choices.clear();
    for (int at = 0; at < chosen.slots().size(); at++) {
      WorkloadSlot slot = chosen.slots().get(at);
      String title = chosen.slots().indexOf(slot) < at ? "Second " + slot.title() : slot.title();
      DropDown<String> choice =
          new DropDown<>(title, slot.choices(), chosen.example().get(at), name -> name, name -> {});
      choices.add(choice);
      slots.add(Widgets.label(title, "plain"));
      slots.add(choice, "w 0:60");
    }
    meaning.setText(chosen.description());
    slots.revalidate();
    slots.repaint();
  }

  private void addChosen() {
    Set<String> all = new LinkedHashSet<>(names());
    all.add(kind.value().name(choices.stream().map(DropDown::value).toList()));
    EditHistory.replace(names, String.join("\n", all));
  }
}

package dev.pqbench.ui.results;

import dev.pqbench.report.profile.MethodTables;
import dev.pqbench.report.profile.ProfileTables;
import dev.pqbench.results.profile.Profile;
import dev.pqbench.results.profile.StackFrame;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Who calls a method. Opening a caller goes on to its own. */
final class CallersPanel extends JPanel {
  private final JLabel heading = Widgets.label("", "strong");
  private final Grid<Integer> grid = new Grid<>("Callers", null);
  private List<Profile> profiles = List.of();
  private boolean ofAllocation;
  private List<StackFrame> callers = List.of();
  private @Nullable StackFrame method;

  CallersPanel(Consumer<StackFrame> showInGraph) {
    super(new MigLayout("insets 0, fill", "[grow, fill][]", "[]2[grow, fill]"));
    grid.onOpen(row -> show(profiles, ofAllocation, callers.get(row)));
    add(heading, "wmin 0");
    add(
        Widgets.styled(
            Widgets.button(
                "Show in the flame graph",
                () -> showInGraph.accept(Objects.requireNonNull(method))),
            "link"),
        "wrap");
    add(Widgets.scroll(grid), "span, growx");
  }

  void show(List<Profile> sampled, boolean allocation, StackFrame called) {
    profiles = sampled;
    ofAllocation = allocation;
    method = called;
    ProfileTables.Listing listing = MethodTables.callers(sampled, allocation, called);
    callers = listing.methods();
    heading.setText(
        callers.isEmpty()
            ? called.name() + " is where the samples start: nothing that is timed calls it."
            : "Callers of " + called.name() + " (double-click one for its own)");

    grid.show(listing.table().columns(), listing.table().positions());
  }
}

package dev.pqbench.ui.setup;

import com.formdev.flatlaf.util.UIScale;
import dev.pqbench.app.Settings;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.plan.RequestBuilder;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Grid;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import dev.pqbench.ui.view.SelectionScope;
import java.awt.GridLayout;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/**
 * The algorithms of a run: the pickers of each {@link SelectionScope}, and which parameter sets.
 */
final class AlgorithmsPane extends JPanel {
  private enum Sets {
    CHOSEN("As ticked"),
    USUAL("The family's usual sets"),
    EVERY("Every set of the family");

    private final String words;

    Sets(String words) {
      this.words = words;
    }
  }

  private final Settings settings;
  private final Runnable changed;
  private final JPanel body = new JPanel(new GridLayout(0, 1, 0, UIScale.scale(10)));
  private final Map<SelectionScope, List<AlgorithmPicker>> pickers =
      new EnumMap<>(SelectionScope.class);
  private final Grid<Algorithm> everything = new Grid<>("All algorithms", null);
  private final WorkloadPicker workloads;
  private final JmhPicker benchmarks;
  private final JPanel foot = Widgets.panel("insets 0, fillx", "[][][grow, fill]", "");
  private SelectionScope scope = SelectionScope.ONE;
  private final DropDown<Sets> sets;

  AlgorithmsPane(UiContext context, Runnable changed) {
    super(new MigLayout("insets 0, fill, wrap, hidemode 3", "[grow, fill]", "[grow, fill][]"));
    this.settings = context.settings();
    this.changed = changed;
    workloads = new WorkloadPicker(settings, changed);
    benchmarks = new JmhPicker(context, changed);
    sets =
        new DropDown<>(
            "Parameter sets",
            List.of(Sets.values()),
            Sets.CHOSEN,
            one -> one.words,
            this::chooseSets);

    add(body, "wmin 0, hmin 0");
    foot.add(Widgets.label("Parameter sets", "plain"));
    foot.add(sets);
    add(foot, "wmin 0");
    foot.add(Widgets.label("Cat.: NIST category. Sizes in bytes.", "note"), "wmin 0, gapleft 12");
  }

  /** The user's JMH jars; none in a run of the catalog's algorithms. */
  List<String> jmhJars() {
    return scope == SelectionScope.JMH ? benchmarks.jars() : List.of();
  }

  /** What is ticked, with the usual operations and payloads. */
  RequestBuilder request() {
    if (scope == SelectionScope.JMH) {
      return benchmarks.request();
    }
    if (scope == SelectionScope.WORKLOADS) {
      if (workloads.names().isEmpty()) {
        throw new BadInputException("Add at least one workload.");
      }
      return CatalogSuite.request().names(workloads.names());
    }
    List<Algorithm> ticked = ticked();
    List<String> names =
        ticked.stream()
            .map(set -> sets.value() == Sets.CHOSEN ? set.name() : set.family().name())
            .distinct()
            .toList();
    if (scope == SelectionScope.TWO && ticked.get(0).equals(ticked.get(1))) {
      throw new BadInputException("Choose two different algorithms.");
    }
    if (scope != SelectionScope.ALL && names.isEmpty()) {
      throw new BadInputException("Tick at least one algorithm.");
    }
    return CatalogSuite.request()
        .names(names)
        .all(scope == SelectionScope.ALL)
        .everySet(sets.value() == Sets.EVERY);
  }

  /** A warning where two algorithms are to be compared that do different jobs. */
  Optional<String> mismatch() {
    List<Algorithm> two = ticked();
    if (two.size() != 2
        || two.get(0).defaultOperations().stream()
            .anyMatch(op -> op != Operation.KEYGEN && two.get(1).operations().contains(op))) {
      return Optional.empty();
    }
    boolean keys = two.stream().allMatch(set -> set.defaultOperations().contains(Operation.KEYGEN));
    return Optional.of(
        "%s and %s do different jobs, and have no operation in common%s. Both are timed, but %s is compared."
            .formatted(
                two.get(0).name(),
                two.get(1).name(),
                keys ? " but keygen" : "",
                keys ? "only that" : "nothing"));
  }

  void arrange(SelectionScope chosen) {
    scope = chosen;
    foot.setVisible(chosen != SelectionScope.WORKLOADS && chosen != SelectionScope.JMH);
    body.removeAll();
    pickers(chosen).forEach(body::add);
    if (chosen == SelectionScope.ALL) {
      body.add(Widgets.scroll(everything));
    } else if (chosen == SelectionScope.WORKLOADS) {
      body.add(workloads);
    } else if (chosen == SelectionScope.JMH) {
      body.add(benchmarks);
    }
    // What was out of the window has missed any change of theme.
    SwingUtilities.updateComponentTreeUI(body);
    sets.offer(
        chosen == SelectionScope.ALL ? List.of(Sets.USUAL, Sets.EVERY) : List.of(Sets.values()),
        settings.choice(setsKey(), Sets.CHOSEN));
    chooseSets(sets.value());
    pickers(chosen).forEach(AlgorithmPicker::reveal);
  }

  private void chooseSets(Sets chosen) {
    settings.put(setsKey(), chosen);
    if (scope == SelectionScope.ALL) {
      AlgorithmPicker.list(
          everything, CatalogSuite.selection(request().build().subjects()).algorithms());
    }
    changed.run();
  }

  private List<Algorithm> ticked() {
    return pickers(scope).stream().flatMap(one -> one.chosen().stream()).toList();
  }

  private String setsKey() {
    return "sets." + Names.id(scope);
  }

  private List<AlgorithmPicker> pickers(SelectionScope of) {
    return pickers.computeIfAbsent(
        of,
        unused ->
            switch (of) {
              case ONE -> List.of(picker("one", "Algorithm", "ML-KEM-768"));
              case TWO ->
                  List.of(
                      picker("first", "Baseline", "X25519"),
                      picker("second", "Compared with", "ML-KEM-768"));
              case ALL, WORKLOADS, PRESETS, JMH -> List.of();
              case CUSTOM ->
                  List.of(picker("custom", "Algorithms", "ECDSA-P256", "ML-DSA-65", "Falcon-512"));
            });
  }

  private AlgorithmPicker picker(String key, String title, String... usual) {
    return new AlgorithmPicker(settings, "algorithms." + key, title, List.of(usual), changed);
  }
}

package dev.pqbench.ui.results;

import dev.pqbench.app.Settings;
import dev.pqbench.common.Names;
import dev.pqbench.plan.PayloadSizes;
import dev.pqbench.pqc.catalog.Policy;
import dev.pqbench.studies.advice.AdvicePart.Topic;
import dev.pqbench.studies.advice.CostIndexSettings;
import dev.pqbench.studies.advice.Deployment;
import dev.pqbench.studies.advice.KeyLife;
import dev.pqbench.studies.advice.MigrationTimeline;
import dev.pqbench.studies.advice.NetworkModel;
import dev.pqbench.studies.advice.Requirements;
import dev.pqbench.studies.advice.RequirementsParser;
import dev.pqbench.studies.advice.Side;
import dev.pqbench.studies.advice.UseCase;
import dev.pqbench.ui.kit.DropDown;
import dev.pqbench.ui.kit.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** The controls for a user's requirements. They remember their values. */
final class RequirementsForm extends JPanel {
  private final Settings settings;
  private final Runnable changed;
  private final DropDown<List<UseCase>> jobs;
  private final DropDown<Optional<Side>> side;
  private final DropDown<Optional<Policy>> policy;
  private final DropDown<Integer> category;
  private final DropDown<Optional<KeyLife>> keys;
  private final DropDown<NetworkModel> network;
  private final JTextField ownFigures;
  private final JTextField maxBytes;
  private final JTextField maxLatency;
  private final JCheckBox standardised;
  private final JCheckBox pureJava;
  private final JCheckBox stateful;
  private final JCheckBox candidates;
  private final JTextField baselines;
  private final JTextField complexities;
  private final JTextField secrecy;
  private final JTextField migration;
  private final JTextField quantumYear;
  private final JPanel indexRow = row();
  private final JPanel yearsRow = row();

  /** {@code topics} is the control that starts its first line. */
  RequirementsForm(Settings settings, JComponent topics, Runnable changed) {
    super(new MigLayout("insets 0, wrap, fillx, gapy 6, hidemode 3", "[grow, fill]"));
    this.settings = settings;
    this.changed = changed;
    JPanel first = row();
    List<List<UseCase>> choices =
        Stream.concat(Stream.of(List.<UseCase>of()), UseCase.PUBLIC_KEY.stream().map(List::of))
            .toList();
    jobs =
        choice(
            first, "Job", choices, List.of(), some -> some.isEmpty() ? "All" : some.get(0).title());
    side = optional(first, "Side", "As measured", List.of(Side.values()), Widgets::title);
    policy = optional(first, "Policy", "None", List.of(Policy.values()), Policy::title);
    category =
        choice(first, "Least category", List.of(0, 1, 2, 3, 4, 5), 0, n -> n == 0 ? "Any" : "" + n);
    JPanel top = row();
    top.add(topics);
    keys = optional(top, "Keys", "As usual", List.of(KeyLife.values()), Widgets::title);
    JPanel link = row();
    network =
        choice(link, "Network", NetworkModel.PROFILES, NetworkModel.DEFAULT, NetworkModel::name);
    ownFigures = field(link, "with", "Own network figures", "rtt=80ms, loss=1%");
    ownFigures.setToolTipText(
        "Figures of your own, such as rtt=80ms, loss=1%, mtu=1280, window=4, bandwidth=2Mbit/s");
    JPanel second = row();
    standardised = box(second, "Standardised only");
    pureJava = box(second, "Pure Java only");
    stateful = box(second, "Allow stateful");
    candidates = box(second, "Allow candidates");
    maxBytes = field(link, "Most bytes", "Most bytes", "no limit, or 4KiB");
    maxLatency = field(link, "Most latency", "Most latency", "no limit, or 250ms");
    baselines = field(indexRow, "Baselines", "Baselines", "X25519, ECDSA-P256");
    complexities =
        field(indexRow, "Complexity", "Complexity", "your own, such as Falcon=2, HQC=1.8");
    MigrationTimeline defaultValue = MigrationTimeline.defaults();
    secrecy = years("Years of secrecy", defaultValue.secrecyYears());
    migration = years("Years to migrate", defaultValue.migrationYears());
    quantumYear = years("Quantum computer in", defaultValue.quantumYear());
    Widgets.checked(ownFigures, typed -> NetworkModel.parse(network.value().name() + ";" + typed));
    Widgets.checked(maxBytes, PayloadSizes::parse);
    Widgets.checked(maxLatency, RequirementsParser::nanos);
    Widgets.checked(baselines, typed -> CostIndexSettings.parse(typed, ""));
    Widgets.checked(complexities, typed -> CostIndexSettings.parse("", typed));
    Widgets.checked(secrecy, typed -> MigrationTimeline.parse(typed, "", ""));
    Widgets.checked(migration, typed -> MigrationTimeline.parse("", typed, ""));
    Widgets.checked(quantumYear, typed -> MigrationTimeline.parse("", "", typed));
    List.of(top, first, link, second, indexRow, yearsRow).forEach(row -> add(row, "wmin 0"));
  }

  /** Shows the further controls that a topic has. */
  void offer(Topic topic) {
    indexRow.setVisible(topic == Topic.COST_INDEX || topic == Topic.SENSITIVITY);
    yearsRow.setVisible(topic == Topic.EXPOSURE);
  }

  /** Reads the controls now, and parses them on the thread that calls the supplier. */
  Supplier<Requirements> requirements(Topic topic) {
    List<UseCase> wanted = jobs.value();
    Requirements.Demands demands =
        new Requirements.Demands(
            category.value() == 0 ? null : category.value(),
            standardised.isSelected(),
            pureJava.isSelected(),
            stateful.isSelected(),
            candidates.isSelected(),
            policy.value().orElse(null));
    Side counted = side.value().orElse(null);
    KeyLife life = keys.value().orElse(null);
    String link = network.value().name() + ";" + ownFigures.getText();
    String bytes = maxBytes.getText();
    String latency = maxLatency.getText();
    List<String> index = List.of(baselines.getText(), complexities.getText());
    List<String> years = List.of(secrecy.getText(), migration.getText(), quantumYear.getText());
    return () ->
        new Requirements(
            wanted,
            demands,
            new Requirements.Limits(
                bytes.isBlank() ? null : PayloadSizes.parse(bytes),
                latency.isBlank() ? null : RequirementsParser.nanos(latency)),
            life,
            counted,
            NetworkModel.parse(link),
            CostIndexSettings.parse(index.get(0), index.get(1)),
            switch (topic) {
              case COST_INDEX -> Requirements.Detail.INDEX;
              case SENSITIVITY -> Requirements.Detail.SENSITIVITY;
              default -> Requirements.Detail.NONE;
            },
            topic == Topic.EXPOSURE
                ? MigrationTimeline.parse(years.get(0), years.get(1), years.get(2))
                : null,
            Deployment.NONE);
  }

  private static JPanel row() {
    return Widgets.panel("insets 0, gapx 6", "", "");
  }

  private <T> DropDown<T> choice(
      JPanel row, String name, List<T> values, T defaultValue, Function<T, String> words) {
    String saved = settings.text(key(name), "");
    T first =
        values.stream()
            .filter(one -> words.apply(one).equals(saved))
            .findFirst()
            .orElse(defaultValue);
    DropDown<T> choice =
        new DropDown<>(name, values, first, words, one -> remember(name, words.apply(one)));
    place(row, name, choice, "wmin 70");
    return choice;
  }

  private <T> DropDown<Optional<T>> optional(
      JPanel row, String name, String unset, List<T> values, Function<T, String> words) {
    return choice(
        row,
        name,
        Stream.concat(Stream.of(Optional.<T>empty()), values.stream().map(Optional::of)).toList(),
        Optional.empty(),
        one -> one.map(words).orElse(unset));
  }

  private JTextField years(String name, int defaultValue) {
    return field(yearsRow, name, name, String.valueOf(defaultValue));
  }

  private JTextField field(JPanel row, String label, String name, String placeholder) {
    JTextField field =
        Widgets.field(
            name, placeholder, settings.text(key(name), ""), text -> remember(name, text));
    field.setToolTipText(name + ": " + placeholder);
    place(row, label, field, "w 48:64, growx, pushx");
    return field;
  }

  private JCheckBox box(JPanel row, String name) {
    JCheckBox box = Widgets.named(new JCheckBox(name, settings.flag(key(name), false)), name);
    box.addActionListener(event -> remember(name, box.isSelected()));
    row.add(box);
    return box;
  }

  private static void place(JPanel row, String words, JComponent control, String constraints) {
    JLabel label = Widgets.label(words, "muted");
    label.setLabelFor(control);
    row.add(label, row.getComponentCount() == 0 ? "" : "gapleft 12");
    row.add(control, constraints);
  }

  private void remember(String name, Object value) {
    settings.put(key(name), value);
    changed.run();
  }

  private static String key(String name) {
    return "advise." + Names.key(name);
  }
}

package dev.pqbench.ui.setup;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Message;
import dev.pqbench.common.Names;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.RequestBuilder;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.ui.kit.SegmentedButtons;
import dev.pqbench.ui.kit.UiContext;
import dev.pqbench.ui.kit.Widgets;
import java.util.List;
import java.util.Map;
import javax.swing.JCheckBox;
import javax.swing.JTextField;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Everything about a run but its algorithms and profilers. */
final class RunOptionsForm {
  private final OperationsPart operations;
  private final SegmentedButtons<Effort> effort;
  private final SegmentedButtons<TimingMode> mode;
  private final PlatformsPart platforms;

  private final JCheckBox artifacts;
  private final JCheckBox freshKeys;
  private final JTextField label;
  private final JTextField precision;
  private final JTextField maxTime;
  private final JTextField threads;
  private final JTextField forks;
  private final JTextField warmup;
  private final JTextField measure;

  RunOptionsForm(Form form, UiContext context) {
    operations = new OperationsPart(form, context);
    form.markCatalogControls(0);
    form.heading("Effort");
    effort = form.segments("effort", Effort.STANDARD, Effort::description);
    precision = form.field("precision", "Precision", "Such as 2%");
    maxTime = form.field("maxTime", "Time limit", "Such as 10min");
    form.heading("Mode");
    mode = form.segments("mode", TimingMode.AVERAGE, TimingMode::description);
    platforms = new PlatformsPart(form, context);
    int keys = form.getComponentCount();
    form.heading("Keys");
    artifacts = form.box("artifacts", "Save sample keys and signatures", false);
    freshKeys = form.box("fresh", "Decode the key on each call", false);
    freshKeys.setToolTipText("As a server does, which meets a new key with each peer");
    form.add(artifacts, "wmin 0");
    form.add(freshKeys, "wmin 0");
    form.markCatalogControls(keys);
    form.heading("History");
    label = form.field("label", "Label", "A name for this run");
    form.heading("Fine tuning");
    form.note("Left empty, these follow the effort.");
    threads = form.field("threads", "Threads", "Such as 1, 2");
    forks = form.field("forks", "Forks", "Such as 10");
    warmup = form.field("warmup", "Warm-up", "Such as 5s or 3x3s");
    measure = form.field("measure", "Measurement", "Such as 10s or 5x3s");
    precision.setToolTipText("Adds rounds until every interval is this narrow");
    Widgets.checked(precision, Precision::parse);
    Widgets.checked(maxTime, TimeLimit::parse);
    Widgets.checked(threads, typed -> Names.split(typed).forEach(one -> whole(threads, one)));
    Widgets.checked(forks, typed -> whole(forks, typed));
    Widgets.checked(warmup, IterationSpec::parse);
    Widgets.checked(measure, IterationSpec::parse);
  }

  /** Marks the fields that a mistake names. Their text may parse, and still not make a run. */
  void mark(Message mistake) {
    fields()
        .forEach(
            (option, field) -> {
              if (mistake.names(option) && !field.getText().isBlank()) {
                Widgets.mark(field, true);
              }
            });
  }

  /** They make a run now, perhaps because another control has changed. */
  void unmark() {
    fields().values().forEach(field -> Widgets.mark(field, false));
  }

  private Map<Option, JTextComponent> fields() {
    return Map.of(
        Option.VARIANT,
        platforms.variantField(),
        Option.PRECISION,
        precision,
        Option.MAX_TIME,
        maxTime,
        Option.THREADS,
        threads,
        Option.FORKS,
        forks,
        Option.WARMUP,
        warmup,
        Option.MEASURE,
        measure,
        Option.LABEL,
        label,
        Option.PAYLOAD,
        operations.payloadField(),
        Option.PROVIDER,
        platforms.versionField());
  }

  /**
   * The run of these algorithms, or of these JMH jars, that the controls describe.
   *
   * @throws BadInputException if a control holds a mistake
   */
  Request request(RequestBuilder chosen, List<String> jmhJars) {
    if (jmhJars.isEmpty()) {
      operations.offer(CatalogSuite.selection(chosen.build().subjects()).algorithms());
      chosen
          .operations(Operation.ids(operations.operations()))
          .payloads(operations.payloads())
          .payloadFiles(operations.payloadFiles())
          .keys(freshKeys.isSelected() ? KeyUse.FRESH : KeyUse.REUSED)
          .artifacts(artifacts.isSelected());
    }
    warmup.setEnabled(mode.value() != TimingMode.COLD);
    measure.setEnabled(mode.value() != TimingMode.COLD);
    return chosen
        .effort(effort.value())
        .mode(mode.value())
        .threads(
            Names.split(threads.getText()).stream().map(typed -> whole(threads, typed)).toList())
        .forks(forks.getText().isBlank() ? null : whole(forks, forks.getText().strip()))
        .warmup(iterations(warmup))
        .measure(iterations(measure))
        .precision(
            precision.getText().isBlank() ? null : Precision.parse(precision.getText().strip()))
        .maxTime(maxTime.getText().isBlank() ? null : TimeLimit.parse(maxTime.getText().strip()))
        .platforms(platforms.platforms(jmhJars))
        .label(label.getText())
        .build();
  }

  private static int whole(JTextField field, String typed) {
    if (!typed.matches("\\d{1,9}")) {
      throw new BadInputException(field.getName() + ": '" + typed + "' is not a whole number.");
    }
    return Integer.parseInt(typed);
  }

  private static @Nullable IterationSpec iterations(JTextField field) {
    return field.isEnabled() && !field.getText().isBlank()
        ? IterationSpec.parse(field.getText().strip())
        : null;
  }
}

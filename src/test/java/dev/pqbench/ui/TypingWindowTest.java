package dev.pqbench.ui;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_HOME;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.CapacityStudy;
import dev.pqbench.testing.Rows;
import java.awt.Component;
import java.awt.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JTable;
import javax.swing.text.JTextComponent;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.MAC, disabledReason = "macOS lets no program press keys unasked")
class TypingWindowTest extends WindowTestBase {
  private final Set<JTextComponent> tried = new HashSet<>();
  private final SoftAssertions softly = new SoftAssertions();

  @Test
  void everyEditableField_takesKeystrokes_andUndoesThem() {
    add(Rows.saved(home.resolve("run"), Rows.of("ML-KEM-768").operation("keygen").means(1000.0)));
    user.sees("1 row");
    user.tour(() -> tryNewFields(user.window()));
    user.menu("Results");
    user.tab("Forecast");
    user.choose("Part of the forecast", "Workloads from parts");
    tryNewFields(user.window());

    user.click("More for the series");
    user.click("Rename…");
    tryNewFieldsOfTheDialog();
    user.menu("Add File…");
    tryNewFieldsOfTheDialog();

    softly.assertAll();
    assertThat(tried.stream().map(Component::getName))
        .contains("Service", "Plan", "Workload names", "JMH jars", "Label", "Seed", "Name");
    assertThat(Driver.read(() -> fieldsOf(user.window()).toList()))
        .filteredOn(field -> !tried.contains(field))
        .extracting(Component::getName)
        .as("fields that this test never brought into view")
        .isEmpty();
  }

  @Test
  void aResetAndAnOpenedFile_areEachOneStepOfUndo() throws IOException {
    user.menu("Capacity");
    JTextComponent editor = user.find(JTextComponent.class, "Service");
    Keyboard keys = new Keyboard(editor);
    keys.control(VK_Z).holds(CapacityStudy.example());
    keys.control(VK_A).type("my thesis").shows("my thesis|");

    user.click("Reset");
    user.sees("Reset the service");
    keys.shows("|" + CapacityStudy.example()).control(VK_Z).holds("my thesis");
    user.sees("Line 1:");
    keys.control(VK_Z).shows("my |").press(VK_CONTROL, VK_SHIFT, VK_Z).shows("my thesis|");

    user.click("Open…");
    user.pick(Files.writeString(home.resolve("other.service"), "service = Other"));
    user.sees("service = Other");
    keys = new Keyboard(editor);
    user.menu("Undo");
    keys.holds("my thesis");
    user.menu("Redo");
    keys.holds("service = Other");
  }

  @Test
  void anEditedPreset_isThereAgainNextTime() {
    user.click("Presets");
    user.sees("54 cases,");
    user.type("Plan", "SHA-256 --payload 64");
    user.sees("1 case,");
    user.quit();

    reopen();
    user.click("Presets");
    user.sees("1 case,");
    new Keyboard(user.find(JTextComponent.class, "Plan")).control(VK_Z);
    user.sees("54 cases,");
  }

  @Test
  void eachPreset_keepsItsOwnEditsAndTheirUndo() {
    user.click("Presets");
    user.sees("54 cases,");
    JTextComponent plan = user.find(JTextComponent.class, "Plan");
    String preset = Driver.read(plan::getText);
    new Keyboard(plan).control(VK_HOME).type("ab");

    user.press("Preset list", "aeads");
    user.sees("32 cases,");
    JTextComponent other = user.find(JTextComponent.class, "Plan");
    String untouched = Driver.read(other::getText);
    new Keyboard(other).control(VK_Z).holds(untouched);

    user.press("Preset list", "migration");
    user.sees("ab" + preset);
    new Keyboard(user.find(JTextComponent.class, "Plan")).control(VK_Z).holds(preset);
    user.sees("54 cases,");
  }

  @Test
  void clearingTheWorkloads_canBeUndone() {
    user.click("Workloads");
    user.sees("6 cases,");
    user.click("Clear");
    user.sees("Add at least one workload.");
    new Keyboard(user.find(JTextComponent.class, "Workload names")).control(VK_Z);
    user.sees("6 cases,");
  }

  private void tryNewFieldsOfTheDialog() {
    JDialog dialog = user.find(JDialog.class, "a dialog", any -> true);
    int before = tried.size();
    tryNewFields(dialog);
    assertThat(tried).hasSizeGreaterThan(before);
    Driver.act(dialog::dispose);
  }

  private void tryNewFields(Window window) {
    List<JTextComponent> fields =
        Driver.read(
            () ->
                fieldsOf(window)
                    .filter(field -> field.isShowing() && field.isEnabled())
                    .filter(tried::add)
                    .toList());
    fields.forEach(field -> softly.check(() -> edit(field)));
    assertThat(Driver.read(() -> Driver.family(user.window()).noneMatch(this::hasCellEditor)))
        .as("no table can be edited, or this test would have to type into it")
        .isTrue();
  }

  private static void edit(JTextComponent field) {
    String before = Driver.read(field::getText);
    Keyboard keys = new Keyboard(field);
    keys.control(VK_A).type("the").shows("the|");
    keys.press(VK_LEFT).type("r").shows("thr|e");
    keys.press(VK_BACK_SPACE).shows("th|e");
    keys.control(VK_A).type("ok").shows("ok|");
    keys.control(VK_Z).holds("the");
    keys.control(VK_Y).shows("ok|");
    keys.control(VK_Z).control(VK_Z).holds("thre");
    keys.control(VK_Z).control(VK_Z).holds(before);
  }

  /** A spinner and an editable drop-down list each hold such a field. */
  private static Stream<JTextComponent> fieldsOf(Window window) {
    return Driver.family(window)
        .filter(one -> one instanceof JTextComponent field && field.isEditable())
        .map(JTextComponent.class::cast);
  }

  private boolean hasCellEditor(Component one) {
    return one instanceof JTable table
        && table.getRowCount() > 0
        && IntStream.range(0, table.getColumnCount()).anyMatch(at -> table.isCellEditable(0, at));
  }
}

package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatLaf;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.testing.Invocation;
import java.awt.Component;
import java.awt.Dimension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

class SetupWindowTest extends WindowTestBase {
  @Test
  void choices_becomeACommandForTheSameCases_andAreRemembered() throws Exception {
    user.click("Custom selection");
    user.sees("9 cases,");
    user.press("Algorithms", "Falcon-512");
    user.click("keygen");
    user.type("Payload sizes", "64; 4 KiB");
    user.click("jdk");
    user.type("Other versions", "1.85.2");
    user.click("Quick");
    user.sees("24 cases,");
    user.click("Copy as command");
    user.sees("Copied");

    String command = Driver.clipboard();
    assertThat(command)
        .startsWith(
            "pqbench run ECDSA-P256 ML-DSA-65 --op sign,verify --payload 64,4096 --provider bc,jdk,bc@1.85.2 --effort quick");
    Object[] words = Pattern.compile(" ").splitAsStream(command + " --dry-run").skip(1).toArray();
    assertThat(Invocation.of(words).out()).contains("24 cases");

    user.menu("Dark theme");
    Driver.act(() -> user.window().setSize(user.window().getMinimumSize()));
    Dimension size = Driver.read(user.window()::getMinimumSize);
    user.quit();
    reopen();
    user.menu("Set up");
    user.sees("24 cases,");
    assertThat(Driver.read(FlatLaf::isLafDark)).isTrue();
    assertThat(Driver.read(() -> user.window().getSize())).isEqualTo(size);
  }

  @Test
  void mistakes_areNamed_andKeepTheRunFromStarting() {
    user.click("Two algorithms");
    JButton start = user.find(JButton.class, "Start");
    user.press("Baseline", "ML-KEM-768");
    user.sees("Choose two different algorithms.");
    assertThat(Driver.read(start::isEnabled)).isFalse();
    user.press("Baseline", "Ed25519");
    user.type("Payload sizes", "1,000");
    user.sees("write 1000");
    user.type("Payload sizes", "big");
    user.sees("'big' is not a size");
    user.type("Payload sizes", "");
    user.type("Other versions", "bc@0.1");
    user.sees("mvn ");
    user.type("Other versions", "");
    user.choose("Parameter sets", "The family's usual sets");
    user.sees("12 cases,");
    user.find(JButton.class, "Start");
  }

  @Test
  void aWorkloadIsBuiltFromLists_andRunsOnAChosenFile() throws Exception {
    Path file = Files.writeString(home.resolve("letter.txt"), "Dear reader");
    user.click("Workloads");
    user.sees("6 cases,");
    user.click("Clear");
    user.sees("Add at least one workload.");
    user.click("Hybrid encryption");
    user.choose("KEM", "HQC-1");
    user.click("Add workload");
    user.sees("28 cases,");
    user.click("Payload file…");
    user.pick(file);
    user.sees("10 cases,");
    user.click("Copy as command");
    assertThat(user.sees("Copied")).contains("run hybrid:HQC-1+AES-256-GCM --payload-file " + file);
  }

  @Test
  void aPrecisionAndATimeLimit_areExplained_andReachTheCommand() {
    user.click("Two algorithms");
    user.type("Precision", "2");
    user.sees("'2' is not a precision");
    user.type("Precision", "2%");
    user.type("Time limit", "1h");
    user.sees("within ± 2%, up to a time limit of 1h");
    user.click("Copy as command");
    assertThat(user.sees("Copied")).contains("--precision 2% --max-time 1h");
  }

  @Test
  void aPresetCanBeEdited_andItsEffortOverridden() {
    user.click("Presets");
    user.sees("54 cases,");
    user.press("Preset list", "aeads");
    user.sees("32 cases,");
    user.choose("Effort of the plan", "Smoke");
    user.click("Copy as command");
    assertThat(user.sees("Copied")).contains("--effort smoke").doesNotContain("--forks");
    JTextArea plan = user.find(JTextArea.class, "Plan");
    Driver.act(() -> plan.append("--provider bc,jdk"));
    user.sees("64 cases,");
    Driver.act(() -> plan.append(" --efort quick"));
    user.sees("Unknown option");
  }

  @Test
  void everyControl_hasAnAccessibleName() {
    for (String screen : Screens.TITLES) {
      user.menu(screen);
      List<Component> controls =
          Driver.read(
              () ->
                  Driver.showing()
                      .filter(
                          one ->
                              one instanceof AbstractButton
                                  || one instanceof JTextField
                                  || one instanceof JComboBox
                                  || one instanceof JTable)
                      .filter(Component::isFocusable)
                      .toList());
      assertThat(controls)
          .isNotEmpty()
          .allSatisfy(
              one ->
                  assertThat(Driver.read(() -> one.getAccessibleContext().getAccessibleName()))
                      .as(one.getClass().getName())
                      .isNotBlank());
    }
  }

  @Test
  void onASmallScreen_startAndTheProfilersStayInView() {
    Driver.act(() -> user.window().setSize(683, 364));
    user.menu("Set up");
    user.sees("cases,");

    assertThat(Driver.read(() -> user.window().getMinimumSize().width)).isLessThan(683);
    for (String name : List.of("Start", "jfr")) {
      AbstractButton button = user.find(AbstractButton.class, name);
      Driver.until(
          name + " is whole", () -> button.getVisibleRect().getSize().equals(button.getSize()));
    }
  }

  @Test
  void twoAlgorithmsOfDifferentJobs_getAWarning() {
    user.click("Two algorithms");
    user.choose("Show: Compared with", "Classical");
    user.type("Search: Compared with", "kyber, sha-256");
    user.press("Compared with", "SHA-256");

    user.sees("X25519 and SHA-256 do different jobs, and have no operation in common.");
    JTable sets = user.find(JTable.class, "Compared with");
    assertThat(Driver.read(() -> Driver.column(sets, "Algorithm")))
        .noneMatch(name -> name.startsWith("ML-KEM"));
  }

  @Test
  void aMistakeNamesTheControl_notAnOption() {
    user.menu("Set up");
    user.type("Forks", "100000");

    user.sees("Not ready to start");
    String remark = Driver.read(user.find(JTextArea.class, "Remarks")::getText);
    assertThat(remark).startsWith("Forks").doesNotContain("--");
  }

  @Test
  void link_withNoBrowser_isShownToCopy() {
    user.menu("ML-KEM ↗");
    user.sees(Catalog.get("ML-KEM-768").family().link());
    user.click("Close");
  }
}

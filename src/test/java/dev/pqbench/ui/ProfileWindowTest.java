package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;

class ProfileWindowTest extends WindowTestBase {
  @Test
  void aProfiledRun_showsBothCasesInOneClick_andItsFlameGraphZooms() {
    user.click("Two algorithms");
    user.press("Baseline", "ML-KEM-768");
    user.press("Compared with", "HQC-1");
    user.click("keygen");
    user.click("decapsulate");
    user.click("Smoke");
    JCheckBox jfr = user.find(JCheckBox.class, "jfr");
    user.click("jfr");
    user.sees("of which the profilers take");
    user.click("Start");
    assertThat(Driver.read(jfr::isSelected)).as("the tick is for one run").isFalse();
    user.sees("Profiling");
    assertThat(user.sees(" left")).doesNotContain("finished");
    user.seesFigure("Time per call");

    user.tab("Profile");
    assertThat(user.sees("A: ML-KEM-768")).contains("B: HQC-1");
    JTable methods = user.find(JTable.class, "Methods");
    assertThat(Driver.read(() -> Driver.column(methods, "Package")))
        .anyMatch(name -> name.endsWith("mlkem"))
        .anyMatch(name -> name.endsWith("hqc"));
    assertThat(Driver.read(() -> Driver.column(methods, "B − A")))
        .anyMatch(cell -> cell.startsWith("+"))
        .anyMatch(cell -> cell.startsWith("-"));

    try (Hands hands = new Hands(user)) {
      hands.fill("Search the methods", "indcpa.encrypt");
      user.seesColumn("Methods", "Method", "MLKEMIndCpa.encrypt");
      hands.press(KeyEvent.VK_DOWN);
      user.sees("Callers of MLKEMIndCpa.encrypt");
      hands.control(KeyEvent.VK_F);
      hands.awaitsFocus("Search the methods");
      user.type("Search the methods", "mlkemindcpa.encrypt");
      Driver.settle();
      assertThat(Driver.read(methods::getSelectedRow)).as("a search keeps the selection").isZero();
      JTable callers = user.find(JTable.class, "Callers");
      assertThat(Driver.read(() -> Driver.column(callers, "Caller")))
          .anyMatch(name -> name.startsWith("MLKEMEngine."));
      assertThat(CutOff.onLaptops(user)).isEmpty();
      hands.click("Flame graph");
    }
    JComponent graph = user.seesFigure("Flame graph of ML-KEM-768");
    int y = Driver.read(() -> Driver.markOf(graph, "MLKEMIndCpa.encrypt").orElseThrow().getY());
    user.clickMark("MLKEMIndCpa.encrypt");
    int edge = Driver.read(graph::getWidth) / 2 - 14;
    assertThat(
            Driver.read(
                () ->
                    graph.getToolTipText(
                        new MouseEvent(graph, MouseEvent.MOUSE_MOVED, 0, 0, edge, y, 0, false))))
        .contains("MLKEMIndCpa.encrypt");
  }
}

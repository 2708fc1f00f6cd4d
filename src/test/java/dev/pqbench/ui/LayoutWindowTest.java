package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import javax.swing.JButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every screen, tab and dialog on a small screen. The journeys look at those that need a run. */
class LayoutWindowTest extends WindowTestBase {
  @ParameterizedTest
  @CsvSource({"1024, 700, false", "1366, 768, true"})
  void noNumberOrButtonIsCutOff(int width, int height, boolean dark) {
    CutOff.resize(user, width, height);
    if (dark != Boolean.getBoolean("otherTheme")) {
      user.menu("Dark theme");
    }
    user.click("Reference results");
    user.sees("166 rows");
    Set<String> cut = new LinkedHashSet<>();
    AtomicInteger views = new AtomicInteger();

    user.tour(
        () -> {
          views.incrementAndGet();
          cut.addAll(CutOff.now(user));
        });
    user.menu("Results");
    user.tab("Table");
    for (String dialog : List.of("Save Graph…", "Export Table…")) {
      user.click(dialog);
      user.find(JButton.class, "Save…");
      cut.addAll(CutOff.now(user));
      user.click("Cancel");
    }

    assertThat(views).hasValueGreaterThan(30);
    assertThat(cut).isEmpty();
  }

  @Test
  void at900By600_theResultsAndTheSetUpKeepTheirButtons() {
    CutOff.resize(user, 900, 600);
    user.click("Reference results");
    user.seesFigure("Time per call");
    Driver.settle();
    assertThat(CutOff.now(user)).isEmpty();

    user.menu("Set up");
    user.sees("3 cases,");
    Driver.settle();
    assertThat(CutOff.now(user)).isEmpty();
  }

  @Test
  void aWindowThatIsTooSmall_isSeenToCutItsButtonsOff() {
    CutOff.resize(user, 600, 400);
    user.click("Reference results");
    user.seesFigure("Time per call");

    assertThat(CutOff.now(user)).anyMatch(cut -> cut.contains("Save Graph"));
  }
}

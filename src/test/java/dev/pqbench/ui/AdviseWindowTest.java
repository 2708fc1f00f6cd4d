package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Exchanges;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class AdviseWindowTest extends WindowTestBase {
  private void open(Path results) {
    add(results);
    user.tab("Advise");
  }

  @Test
  void needs_changeTheAdvice_andAreRemembered() {
    Path results = Exchanges.migration().saved(home.resolve("migration"));
    open(results);
    user.sees("Key exchange: take ML-KEM-768");
    user.sees("pqbench run BIKE-L1");

    user.choose("Least category", "3");
    user.click("Standardised only");
    user.choose("Network", "lossy-mobile");
    user.sees("the lossy-mobile link");
    user.seesColumn("Key exchange", "Latency*", "180 ms", "202 ms", "178 ms");
    user.type("Most latency", "soon");
    user.sees("'soon' is not a time");
    user.type("Most latency", "190 ms");
    user.sees("Signing: nothing that was measured meets these needs");
    user.click("Copy");
    user.sees("Copied the advice");
    assertThat(Driver.clipboard()).contains("### Key exchange: take ML-KEM-768");

    user.click("Cost index");
    user.type("Complexity", "ML-KEM=1");
    user.sees("Index = ");
    user.click("Sensitivity");
    user.sees("Sobol indices");
    user.click("Exposure");
    user.type("Quantum computer in", "2099");
    user.seesFigure("Quantum exposure");
    user.export("Save Graph…", home.resolve("timeline.svg"));
    user.sees("Saved timeline.svg");
    assertThat(home.resolve("timeline.svg")).content().contains("assumed in 2099");

    user.quit();
    reopen();
    open(results);
    user.sees("NIST category 3 or above, standardised only, at most 190 ms");
    user.click("Cost index");
    user.sees("Index = ");
    user.seesColumn("Security Cost Index, by NIST category", "Complexity", "1.00");
  }
}

package dev.pqbench.ui;

import org.junit.jupiter.api.Test;

class ShorWindowTest extends WindowTestBase {
  @Test
  void numbersAreFactoredChartedAndStopped() {
    user.click("Shor's algorithm");
    user.seesColumn("Factors", "Factors", "3 × 5", "3 × 7", "5 × 7");
    user.type("Numbers to factor", "15, 21 49");
    user.type("Seed", "1");
    user.click("Factor");
    user.sees("49 = 7^2");
    user.seesColumn("Factors", "Factors", "3 × 5", "3 × 7");
    user.click("Outcomes");
    user.seesFigure("Outcomes of Shor's circuit");

    user.type("Numbers to factor", "1001");
    user.click("Factor");
    user.sees("Factoring 1001");
    user.click("Stop");
    user.sees("The simulation was stopped.");
    user.type("Numbers to factor", "5000");
    user.click("Factor");
    user.sees("would take 8.00 GiB");
  }
}

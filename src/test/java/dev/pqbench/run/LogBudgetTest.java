package dev.pqbench.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LogBudgetTest {
  @Test
  void aFullLogEndsWithANote_andCostsNoOtherCaseItsLog() {
    List<RunEvent> passed = new ArrayList<>();
    LogBudget budget = new LogBudget(passed::add);
    RunEvent loud = new RunEvent.Logged("loud", "x".repeat(999));
    RunEvent quiet = new RunEvent.Logged("quiet", "x");

    for (int line = 0; line < 20_000; line++) {
      budget.accept(loud);
    }
    budget.accept(quiet);

    assertThat(passed)
        .hasSize(10_002)
        .endsWith(loud, new RunEvent.Logged("loud", "# The rest of this log is left out."), quiet);
  }
}

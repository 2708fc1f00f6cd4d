package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.PatchedBuilds;
import java.nio.file.Path;
import javax.swing.JTable;
import org.junit.jupiter.api.Test;

/** Variants, and what a patch has changed, by real keys and clicks. */
class PatchWindowTest extends WindowTestBase {
  @Test
  void variantsAreTypedOnLines_andAMistakeIsNamed() {
    CutOff.resize(user, 1366, 768);
    try (Hands hands = new Hands(user)) {
      hands.click("One algorithm");
      user.sees("3 cases,");
      hands.fill("JVM variants", "g1");
      user.sees("JVM variants: 'g1' needs a name");
      hands.type("=-XX:+UseG1GC\nserial=-XX:+UseSerialGC");
      user.sees("6 cases,");
      hands.click("Copy as command");
      user.sees("--variant g1=-XX:+UseG1GC --variant serial=-XX:+UseSerialGC");
    }
  }

  @Test
  void theProfileTabOpensOnWhatChanged() throws Exception {
    Path run = home.resolve("patch");
    String line =
        PatchedBuilds.slower(11)
            .invoke(
                "run",
                "--jmh",
                "before=" + PatchedBuilds.before(),
                "--jmh",
                "after=" + PatchedBuilds.after(),
                "--effort",
                "smoke",
                "--forks",
                "4",
                "--explain",
                "--out",
                run)
            .out()
            .lines()
            .findFirst()
            .orElseThrow();
    CutOff.resize(user, 1366, 768);
    add(run);
    try (Hands hands = new Hands(user)) {
      hands.tab("Profile");

      assertThat(user.sees("The likeliest cause"))
          .contains(line.split("; ", -1)[1], "Allocation rose");
      hands.row("Methods", "Text.tidy");
      user.find(
          JTable.class,
          "its callers",
          one ->
              one.getColumnName(0).equals("Caller") && Driver.rowOf(one, "Text.countWords") == 0);
      assertThat(CutOff.onLaptops(user)).isEmpty();
      hands.click("Hot methods");
      user.sees("A: Text, countWords, before takes");
    }
  }
}

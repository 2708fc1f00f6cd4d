package dev.pqbench.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.pqbench.app.options.PlanFile;
import dev.pqbench.charts.ChartFixtures;
import dev.pqbench.charts.ChartKind;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Command;
import dev.pqbench.common.Message;
import dev.pqbench.common.NextStep;
import dev.pqbench.common.Option;
import dev.pqbench.pqc.catalog.Catalog;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class WindowWordsTest {
  static List<Arguments> messages() {
    return List.of(
        Arguments.of(
            Message.of("Name a writable folder with %s", Option.OUT),
            "Name a writable folder with --out",
            "Name a writable folder with Change folder, on Home"),
        Arguments.of(
            Message.text("No time.").then("%s gives the reason.", Command.SHOW),
            "No time. `pqbench show` gives the reason.",
            "No time. The Table tab gives the reason."),
        Arguments.of(
            Message.of("Measure %s.", Command.of("run", "AES", Option.PAYLOAD, 64)),
            "Measure `pqbench run AES --payload 64`.",
            "Measure a run of AES (Payload sizes: 64)."),
        Arguments.of(
            Message.of(
                "More forks would help%s.", Message.of("; %s says how", Command.of("selfcheck"))),
            "More forks would help; `pqbench selfcheck` says how.",
            "More forks would help."),
        Arguments.of(
            Message.text("Left out.").then("%s renames rows.", Option.MAP),
            "Left out. --map renames rows.",
            "Left out."),
        Arguments.of(
            NextStep.after("hung", List.of(NextStep.RAISE_TIMEOUT, NextStep.RESUME)),
            "hung. If it is only slow, raise --timeout. --resume tries it again",
            "hung. If it is only slow, raise --timeout. Resume run tries it again. Such an option can be typed into a plan, under Set up and Presets."));
  }

  @ParameterizedTest
  @MethodSource("messages")
  void commandsAndOptionsBecomeControls(Message message, String printed, String inTheWindow) {
    assertThat(message).hasToString(printed);
    assertThat(WindowWords.of(message)).isEqualTo(inTheWindow);
  }

  @Test
  void aMistakeEndsInOneFullStop() {
    assertThat(WindowWords.of(new BadInputException("%s must be 1 or more", Option.FORKS)))
        .isEqualTo("Forks must be 1 or more.");
    assertThatThrownBy(() -> PlanFile.parse("The plan", "X25519 --keys stale").request(List.of()))
        .hasMessageEndingWith("reused, fresh. `pqbench run --help` lists the options.");
  }

  @Test
  void whatAUserTypedStaysAsItIs() {
    String typed = "my --forks 5%s `pqbench show` --map";

    assertThat(WindowWords.of(Message.of("%s %s: no such file", Option.PAYLOAD_FILE, typed)))
        .isEqualTo("Payload file " + typed + ": no such file");
  }

  @Test
  void aMistakeKeepsItsTermsWhenItsPlaceIsAdded() {
    BadInputException mistake =
        catchThrowableOfType(
            BadInputException.class,
            () -> Catalog.select(List.of("hybrid:Nothing+AES-256-GCM"), false));

    assertThat(mistake).hasMessageStartingWith("hybrid:").hasMessageContaining("`pqbench list`");
    assertThat(WindowWords.of(mistake.message())).endsWith("Set up shows every name.");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"TIME", "THROUGHPUT", "TOTALS"})
  void noChartThatLacksItsDataAdvisesACommand(ChartKind kind) {
    BadInputException refusal =
        catchThrowableOfType(
            BadInputException.class,
            () -> ChartFixtures.draw(kind, ChartFixtures.foreign("a", 2, 1, 3, 0.95)));

    assertThat(WindowWords.of(refusal.message())).doesNotContain("--", "`");
  }
}

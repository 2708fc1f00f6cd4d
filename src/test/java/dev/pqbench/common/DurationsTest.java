package dev.pqbench.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.studies.advice.RequirementsParser;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
  @ParameterizedTest
  @CsvSource({
    "4m, 240",
    "4min, 240",
    "4 Minutes, 240",
    "90s, 90",
    "90 sec, 90",
    ".5h, 1800",
    "1 hour, 3600",
    "1m30s, 90",
    "3 min 20 s, 200",
    "2000ms, 2",
    "2000000us, 2",
    "2000000 µs, 2",
    "2000000μs, 2",
    "2000000000ns, 2"
  })
  void everySettingReadsTheSameSpellings(String typed, long seconds) {
    assertThat(TimeLimit.parse(typed).seconds()).isEqualTo(seconds);
    assertThat(IterationSpec.parse(typed)).isEqualTo(new IterationSpec(0, seconds * 1000));
    assertThat(IterationSpec.parse("1 x " + typed)).isEqualTo(new IterationSpec(1, seconds * 1000));
    assertThat(RequirementsParser.nanos(typed)).isEqualTo(seconds * 1e9);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "s", "-1s", "1,500s", "1h30", "1s 1h", "1s1s", "4 mss", "1e3s", "999999999d"})
  void everySettingRefusesTheSameMistakes(String typed) {
    assertThatThrownBy(() -> TimeLimit.parse(typed)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> IterationSpec.parse(typed)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> RequirementsParser.nanos(typed)).isInstanceOf(BadInputException.class);
  }

  @Property(seed = "14", tries = 200)
  void aPrintedWaitIsReadBack(@ForAll @IntRange(min = 1, max = 3600) int seconds) {
    assertThat(TimeLimit.parse(Units.duration(Duration.ofSeconds(seconds))).seconds())
        .isEqualTo(seconds);
  }
}

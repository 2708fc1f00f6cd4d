package dev.pqbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.formats.ReadOptions;
import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeriesTest {
  private static final ZonedDateTime NOW = ZonedDateTime.parse("2027-01-01T12:00+01:00");

  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    "2027-01-01T06-44-09Z-AES-256-GCM, AES · 07:44",
    "2026-12-31T23-30-00Z-AES-256-GCM-2, AES · 00:30",
    "2026-12-31T06-44-09Z-all, AES · 31 Dec 07:44",
    "2026-01-05T06-44-09Z-all, AES · 5 Jan 2026 07:44",
    "2026-13-45T06-44-09Z-all, 2026-13-45T06-44-09Z-all",
    "my-laptop, my-laptop"
  })
  void aRunIsNamedByItsSubjectAndLocalTime_unlessTheUserNamedItsFolder(String folder, String name) {
    assertThat(RunNames.of(folder, "AES", NOW)).isEqualTo(name);
  }

  @Test
  void aRunsCsvIsThatRun_untilSomebodyEditsIt() throws IOException {
    Path run =
        Rows.saved(
            home.resolve("run"), Rows.of("Ed25519").near(1000), Rows.of("ML-DSA-65").near(9000));
    Path csv = run.resolve("results.csv");
    assertThat(open(csv).path()).isEqualTo(run);

    Files.write(csv, Files.readAllLines(csv).subList(0, 2));

    assertThat(open(csv).path()).isEqualTo(csv);
    assertThat(open(csv).results().rows()).hasSize(1);
  }

  @Test
  void aNameThatTheWindowStoredStays_unlessItWasOnlyTheTimeStamp() {
    String stamp = "2020-05-05T12-00-00Z-Ed25519";
    Series series = open(Rows.saved(home.resolve(stamp), Rows.of("Ed25519").near(1000)));

    assertThat(series.remembered("laptop").name()).isEqualTo("laptop");
    assertThat(series.remembered(stamp).name())
        .isEqualTo(series.remembered("").name())
        .contains(" May 2020 ");
  }

  private static Series open(Path path) {
    return Series.open(path, ReadOptions.DEFAULT).get(0);
  }
}

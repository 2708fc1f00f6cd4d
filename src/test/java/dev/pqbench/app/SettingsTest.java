package dev.pqbench.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.plan.Effort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @TempDir Path folder;

  @Test
  void whatWasPut_comesBack() {
    Path file = folder.resolve("new/window.properties");
    Settings settings = Settings.load(file);
    settings.putList("homes", List.of("C:\\Program Files\\Java, 17", "/opt/jdk=é"));
    settings.put("effort", Effort.QUICK);
    settings.save();

    Settings again = Settings.load(file);
    assertThat(again.list("homes", List.of()))
        .containsExactly("C:\\Program Files\\Java, 17", "/opt/jdk=é");
    assertThat(again.choice("effort", Effort.STANDARD)).isEqualTo(Effort.QUICK);
  }

  @Test
  void aFlagThatWasPastedIntoAField_isSavedWithoutItsSecret() {
    Path file = folder.resolve("window.properties");
    Settings settings = Settings.load(file);
    settings.put("label", "with -Dtoken=hunter2 -Dmode=a");
    settings.save();

    assertThat(Settings.load(file).text("label", "")).isEqualTo("with -Dtoken=*** -Dmode=a");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"width=5\nbroken=\\u12", "width=wide\neffort=heroic\nresults.folder=\\u0000"})
  void damagedFile_givesTheDefaults(String content) throws IOException {
    Settings settings =
        Settings.load(Files.writeString(folder.resolve("window.properties"), content));

    assertThat(settings.number("width", 1280)).isEqualTo(1280);
    assertThat(settings.choice("effort", Effort.STANDARD)).isEqualTo(Effort.STANDARD);
    assertThat(settings.resultsFolder()).isEqualTo(Runs.DEFAULT_FOLDER);
  }
}

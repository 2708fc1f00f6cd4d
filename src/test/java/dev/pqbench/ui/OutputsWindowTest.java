package dev.pqbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.testing.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JFileChooser;
import org.junit.jupiter.api.Test;

/** What the window's exports and saves may write over. */
class OutputsWindowTest extends WindowTestBase {
  private Path run(String name) {
    return Rows.saved(home.resolve(name), Rows.of("ML-DSA-44").near(100));
  }

  private void isRefused(String button, Path file, String cause) throws IOException {
    byte[] before = Files.readAllBytes(file);
    if (button.equals("Save Graph…") || button.equals("Export Table…")) {
      user.export(button, file);
    } else {
      user.click(button);
      user.pick(file);
    }
    user.sees(cause);
    user.click("OK");
    assertThat(file).hasBinaryContent(before);
  }

  @Test
  void theProposedNameIsNoRunsFile_andAnExportCanBeRepeated() {
    Path run = run("run");
    user.click("Graph results");
    user.click("Add File…");
    user.pick(run.resolve("results.csv"));
    user.tab("Table");
    user.seesColumn("Results", "Algorithm", "ML-DSA-44");

    user.click("Export Table…");
    user.click("Save…");
    JFileChooser chooser = user.find(JFileChooser.class, "a file dialog", any -> true);
    assertThat(Driver.read(chooser::getCurrentDirectory).toPath()).isNotEqualTo(run);
    Path proposed = run.resolve(Driver.read(() -> chooser.getSelectedFile().getName()));
    user.pick(proposed);
    user.sees("Saved results-export.csv");

    user.menu("Copy what is shown");
    user.sees("Copied the results");
    user.export("Export Table…", proposed);
    user.click("Replace");
    user.sees("Saved results-export.csv");
  }

  @Test
  void anOpenFile_andAnyRunsOwn_areRefused() throws IOException {
    Path other = run("other");
    Path sheet = Files.copy(other.resolve("results.csv"), home.resolve("sheet.csv"));
    Path chart = Files.createDirectories(other.resolve("charts")).resolve("time.png");
    Files.writeString(chart, "x");
    add(sheet);
    user.seesColumn("Series", "Series", "sheet.csv");

    isRefused("Export Table…", other.resolve("results.csv"), "belongs to the run");
    isRefused("Save Graph…", chart, "belongs to the run");
    isRefused("Export Table…", sheet, "is an input");

    user.click("More for the series");
    user.click("Remove");
    add(other);
    user.seesColumn("Series", "Series", "other");
    user.export("Export Table…", sheet);
    user.click("Replace");
    user.sees("Saved sheet.csv");
  }

  @Test
  void aServiceOrPlanIsReplacedOnlyByItsOwnEditor() throws IOException {
    Path plan = Files.writeString(home.resolve("plan.txt"), "SHA-256 --op hash --payload 64");
    Path service =
        Files.writeString(
            home.resolve("s.txt"), "[Mine]\ntoday = ES256\ncandidates = jwt:ML-DSA-44\nrate = 1\n");
    user.click("One algorithm");
    user.click("Presets");
    user.click("Open plan file…");
    user.pick(plan);
    user.sees("1 case,");
    user.menu("Capacity");
    user.sees("Still to be measured");
    user.click("Open…");
    user.pick(service);
    user.sees("Still to be measured: Mine");

    isRefused("Export Page…", service, "is an input");
    isRefused("Save…", plan, "is an input");
    user.click("Save…");
    user.pick(service);
    user.click("Replace");
    user.sees("Saved s.txt");

    user.click("Save…");
    user.pick(home.resolve("new.txt"));
    user.sees("Saved new.txt");
    isRefused("Export Page…", home.resolve("new.txt"), "is an input");
  }

  @Test
  void aPayloadIsAnInput() throws IOException {
    Path letter = Files.createDirectory(home.resolve("payloads")).resolve("letter.txt");
    Files.writeString(letter, "Dear Bob");
    user.click("One algorithm");
    user.click("Presets");
    user.type("Plan", "SHA-256 --op hash --payload-file \"" + letter.getParent() + "\"");
    user.sees("1 case,");

    user.menu("Capacity");
    user.sees("Still to be measured");
    isRefused("Export Page…", letter, "is an input");
  }
}

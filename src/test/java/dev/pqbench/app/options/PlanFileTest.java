package dev.pqbench.app.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.app.Runs;
import dev.pqbench.plan.Preset;
import dev.pqbench.plan.RepeatCommand;
import dev.pqbench.testing.Invocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aPrintedPresetIsAPlanFileForTheSameCases(Preset preset) throws IOException {
    Invocation direct = Invocation.of("run", "--preset", preset.id(), "--dry-run");
    assertThat(direct.status()).as(direct.err()).isZero();
    assertThat(direct.err()).doesNotContain("none of those", "None of these");
    assertThat(plan(Invocation.of("presets", preset.id()).out()).out()).isEqualTo(direct.out());
  }

  @Test
  void theHandshakePresetHoldsThePublishedGrid() {
    assertThat(Runs.plan(PlanFile.of(Preset.HANDSHAKES).request(List.of())).cases())
        .filteredOn(one -> one.subject().contains("McEliece"))
        .hasSize(24);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF# a title\r\n\r\nSHA-256\r\n--payload=64,256 # sizes\r\n",
        "sha_256\t--payload 64, 256",
        "SHA-256\n--payload\n\"64,256\"\n\n\n",
        "scripts/pqbench run SHA-256 \\\n  --payload\u00a064,256"
      })
  void aPlanAsPeopleSaveIt_givesTheSameCases(String text) throws IOException {
    assertThat(plan(text).out())
        .isEqualTo(Invocation.of("run", "SHA-256", "--payload", "64,256", "--dry-run").out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "build#12 | build#12",
        "C# | C#",
        "\"#12\" | #12",
        "\"build \"#12 | build #12",
        "pr='#1 of 2' | pr=#1 of 2",
        "'Bob'\\''s' | Bob's"
      })
  void aCommentStartsOnlyAtTheStartOfAWord(String typed, String label) {
    assertThat(
            PlanFile.parse("p", "--label " + typed + " --effort thorough #it's slow\nAES").words())
        .containsExactly("--label", label, "--effort", "thorough", "AES");
  }

  @Test
  void aPrecisionAndATimeLimitAreRepeated_andAnotherEffortDropsThePrecision() {
    PlanFile plan = PlanFile.parse("p", "AES --precision 0,5% --max-time 1.5h --seed 4");
    String command = RepeatCommand.text(plan.request(List.of()));
    assertThat(command).endsWith("--precision 0.5% --max-time 90min --seed 4");
    assertThat(PlanFile.parse("p", command).request(List.of())).isEqualTo(plan.request(List.of()));
    assertThat(RepeatCommand.text(plan.request(List.of("--effort", "smoke"))))
        .endsWith("--effort smoke --max-time 90min --seed 4");
  }

  @Test
  void theCommandLineReplacesWhatThePlanSays() {
    PlanFile plan =
        PlanFile.parse("p", "--all --payload 1,2 --provider jdk --forks 3 --measure 1s --seed 4");
    assertThat(
            RepeatCommand.text(plan.request(List.of("AES", "--payload", "9", "--effort", "smoke"))))
        .isEqualTo("pqbench run AES --payload 9 --provider jdk --effort smoke --seed 4");
    assertThat(plan.request(List.of()).protocol().forks()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "# nothing | my.plan is empty",
        "AES --efort quick | my.plan: Unknown option: '--efort'",
        "AES --effort quik | my.plan: --effort: 'quik' is not one of",
        "AES --label \"a --effort quick | my.plan:1: a quotation mark is never closed",
        "AES --plan other.plan | --plan belongs on the command line",
        "@other.plan | unknown algorithm '@other.plan'"
      })
  void aMistakeIsNamed(String text, String message) throws IOException {
    Invocation run = plan(text);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @Test
  void aFileThatIsNoPlanIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("wide.plan"), "AES", StandardCharsets.UTF_16);
    assertThat(Invocation.of("run", "--plan", file).err()).contains("is not UTF-8 text");
    assertThat(plan("#".repeat(2 << 20)).err()).contains("over the limit of 1 MiB");
    assertThat(Invocation.of("run", "--plan", folder.resolve("none")).err())
        .contains("cannot read the plan");
  }

  @Property(tries = 200, seed = "7")
  void quotedWordsComeBackWhole(
      @ForAll @Size(min = 1, max = 5)
          List<
                  @StringLength(min = 4, max = 12) @CharRange(from = ' ', to = '+')
                  @CharRange(from = 'a', to = 'z') @CharRange(from = 'Ж', to = 'я') String>
              words) {
    String text =
        words.stream()
            .map(word -> '"' + word.replace("\"", "\\\"") + '"')
            .collect(Collectors.joining("\n"));
    assertThat(PlanFile.parse("p", text).words()).isEqualTo(words);
  }

  private Invocation plan(String text) throws IOException {
    return Invocation.of(
        "run", "--plan", Files.writeString(folder.resolve("my.plan"), text), "--dry-run");
  }
}

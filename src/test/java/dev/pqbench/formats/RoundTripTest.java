package dev.pqbench.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.formats.foreign.ForeignRows;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.results.CaseKey;
import dev.pqbench.results.Environment;
import dev.pqbench.results.JvmSettings;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Rows;
import dev.pqbench.testing.SampleRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Write, then read, under several default locales. */
class RoundTripTest {
  @Provide
  Arbitrary<Locale> locales() {
    return Arbitraries.of("en-US", "de-DE", "fr-FR", "tr-TR", "ar-EG", "de-CH")
        .map(Locale::forLanguageTag);
  }

  /** Spaces at a cell's ends are dropped on reading, so these have none. */
  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.strings()
        .withChars("aI1=+-@'\",;\\|#µ \n\t")
        .ofMaxLength(12)
        .map(String::strip);
  }

  @Provide
  Arbitrary<Double> times() {
    return Arbitraries.longs()
        .between(1, Long.MAX_VALUE)
        .map(seed -> Math.pow(10, 14 * new Random(seed).nextDouble() - 2));
  }

  @Property(tries = 120, seed = "4")
  void ourFiles_loseNothing(
      @ForAll("locales") Locale locale, @ForAll("texts") String text, @ForAll("times") double ns)
      throws IOException {
    Row plain =
        SampleRun.row("ML-DSA-65", Operation.SIGN, 1024L, "sample", Status.UNSTEADY, text, ns);
    CaseKey what = ForeignRows.withParam(plain.what(), text + "k", text);
    Row row =
        new Row(
            what,
            new Environment("bc", "1.87", text, text, null, null),
            plain.outcome().inRun(1, new JvmSettings("G1", "-Dtext=" + text + ".")),
            plain.timing(),
            plain.resources(),
            plain.sizes(),
            List.of(),
            Map.of());
    inLocale(
        locale,
        folder -> {
          Rows.saved(folder, row);
          assertThat(Reading.file(folder).rows()).containsExactly(row);
          assertThat(Reading.file(folder.resolve("results.csv")).rows()).containsExactly(row);
          String json = Invocation.of("show", folder, "--format", "json").out();
          assertThat(Reading.text(folder, json).rows()).containsExactly(row);
        });
  }

  @Property(tries = 120, seed = "4")
  void numbersWrittenForALocale_keepTheirValue(
      @ForAll("locales") Locale locale, @ForAll("times") double ns, @ForAll boolean grouped)
      throws IOException {
    Locale latin =
        new Locale.Builder().setLocale(locale).setUnicodeLocaleKeyword("nu", "latn").build();
    String score = String.format(latin, grouped ? "%,.6f" : "%.6f", ns);
    inLocale(
        locale,
        folder ->
            assertThat(
                    Reading.text(folder, "BENCHMARK,SCORE,UNIT\na,\"" + score + "\",NS/OP\n")
                        .rows()
                        .get(0)
                        .timing()
                        .meanNs())
                .isCloseTo(ns, within(1e-6 + ns * 1e-15)));
  }

  private interface InFolder {
    void run(Path folder) throws IOException;
  }

  private static void inLocale(Locale locale, InFolder test) throws IOException {
    Locale before = Locale.getDefault();
    Path folder = Files.createTempDirectory("pqbench-test");
    Locale.setDefault(locale);
    try {
      test.run(folder);
    } finally {
      Locale.setDefault(before);
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }
}

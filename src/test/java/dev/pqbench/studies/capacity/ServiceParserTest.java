package dev.pqbench.studies.capacity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.pqbench.common.BadInputException;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServiceParserTest {
  private static final String CLEAN =
      "providers = bc,jdk\n[Tokens]\ntoday = jwt:ES256\ncandidates = jwt:ML-DSA-44,jwt:ML-DSA-65\nrate = 20000\n";

  @Test
  void aFileAsPeopleTypeItIsTheSameService() {
    String typed =
        "\uFEFF# Ours\r\n\r\nProvider: bc; jdk  # both\r\n [ Tokens ]\r\n\tTODAY\t\"es256\"\r\nCandidates: jwt:ml_dsa_44,\r\n   jwt:ML-DSA-65,\r\n; a remark\r\nRate : 20\u00a0000 per second\r\n";

    assertThat(parse("f", typed)).isEqualTo(parse("f", CLEAN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "candidates = \"jwt:ML-DSA-44\", \"jwt:ML-DSA-65\"",
        "candidates = 'jwt:ML-DSA-44';'jwt:ML-DSA-65' # it's two",
        "candidates = \"jwt:ML-DSA-44, jwt:ML-DSA-65\"",
        "candidates = \"jwt:ML-DSA-44\",\n  \"jwt:ML-DSA-65\"",
        "candidates = [\"jwt:ML-DSA-44\", \"jwt:ML-DSA-65\"]",
        "candidates = “jwt:ML-DSA-44”, ‘jwt:ML-DSA-65’",
        "\"candidates\"\t\" jwt:ML-DSA-44, jwt:ML-DSA-65 \""
      })
  void quotedValuesAreRead(String line) {
    String quoted = CLEAN.replaceFirst("candidates.*", line);

    assertThat(quoted).isNotEqualTo(CLEAN);
    assertThat(parse("f", quoted)).isEqualTo(parse("f", CLEAN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "\"Shop #2\" # ours | Shop #2",
        "shop#2 | shop#2",
        "Bob's shop # it's ours | Bob's shop",
        "\"A\" and \"B\" | \"A\" and \"B\""
      })
  void aCommentStartsAtAWordOutsideQuotesAndHeadings(String typed, String name) {
    Service service =
        parse("f", "service = " + typed + "\n" + CLEAN.replace("[Tokens]", "[Job #1] # first"));

    assertThat(service.name()).isEqualTo(name);
    assertThat(service.jobs().get(0).name()).isEqualTo("Job #1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "20,000/s | 20000",
        "20k | 20000",
        "1.5k/s | 1500",
        "0.5/s | 0.5",
        "1,200 a minute | 20",
        "3.6M/hour | 1000",
        "120/m | 2",
        "86400/day | 1",
        "1.250k | 1250"
      })
  void ratesAreRead(String typed, double perSecond) {
    assertThat(Rates.perSecond(typed)).isEqualTo(perSecond);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "providers = jdk\n", "Provider: JDK\n"})
  void aServiceRunsOnTheJdk_unlessItNamesAnotherProvider(String line) {
    assertThat(parse("f", line + "today = X25519\nrate = 5").providers())
        .containsExactly("jdk", "bc", "conscrypt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jvm-args = -Xmx2g -Dname=\"a b\" -Dlist=a,b",
        "JVM Arg: \"-Xmx2g\" '-Dname=a b'   -Dlist=a,b # ours",
        "jvm_args = \"-Xmx2g -Dname='a b' -Dlist=a,b\"",
        "jvm-args = [\"-Xmx2g\", \"-Dname=a b\", \"-Dlist=a,b\"]"
      })
  void flagsAreReadAsOnACommandLine(String line) {
    assertThat(parse("f", line + "\n" + CLEAN).platforms().jvmArgs())
        .containsExactly("-Xmx2g", "-Dname=a b", "-Dlist=a,b");
  }

  @Test
  void anOpenQuotationMarkIsNamed() {
    assertThat(catchThrowable(() -> parse("f", "service = \"Shop\n" + CLEAN)))
        .hasMessageContaining("f:1")
        .hasMessageContaining("never closed");
  }

  @Property(seed = "1", tries = 200)
  void aWholeRateSurvivesItsThousandsMarks(
      @ForAll @IntRange(min = 1, max = 1_000_000_000) int rate) {
    for (String mark : List.of("", ",", " ", "_", "'")) {
      assertThat(Rates.perSecond(String.format(Locale.ROOT, "%,d/s", rate).replace(",", mark)))
          .isEqualTo(rate);
    }
  }

  @Property(seed = "1", tries = 300)
  void anyDamageGivesAServiceOrALine(@ForAll @IntRange(max = 95) int at, @ForAll String inserted) {
    Throwable thrown =
        catchThrowable(
            () -> parse("f", CLEAN.substring(0, at) + inserted + CLEAN.substring(at + 1)));

    assertThat(thrown)
        .satisfiesAnyOf(
            none -> assertThat(none).isNull(),
            some ->
                assertThat(some)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageFindingMatch("^f:\\d+: "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "rate = 20000 | rate = 20.000 | f:5: in '20.000', a comma or point could mark decimals or thousands",
        "rate = 20000 | rate = 1,5k | f:5: in '1,5k'",
        "rate = 20000 | rate = 5/week | f:5: a rate is per second",
        "rate = 20000 | rate = 0 | f:5: a rate is above 0",
        "rate = 20000 | rat = 5 | f:5: 'rat' is not a setting. Did you mean rate?",
        "rate = 20000 | headroom = 5% | f:5: headroom belongs above the first job",
        "rate = 20000 | today = jwt:RS256 | f:5: today was given in line 3 already",
        "rate = 20000 | # none | f:2: the job 'Tokens' needs a line such as rate",
        "rate = 20000 | [tokens] | f:5: a service has up to 20 jobs, each with a name of its own",
        "jwt:ES256 | jwt:ES265 | f:3: jwt:ES265: 'ES265' is not an algorithm of JWS",
        "jwt:ES256 | hybrid:X25519+AES-256-GCM | f:3: hybrid:X25519+AES-256-GCM is not one job",
        "jwt:ES256 | SHA256withRSA-1024 | f:3: 'RSA-1024-PKCS1' is not in the catalog. It is weak already",
        "jwt:ES256 | HS256 | f:3: 'HS256' is not in the catalog. HMAC is quantum-safe",
        "jwt:ES256 | TLSv1.2 | f:3: 'TLSv1.2' is not in the catalog. pqbench measures TLS 1.3",
        "rate = 20000 | keys = static | f:5: keys is for a KEM",
        "rate = 20000 | use = firmware | f:5: jwt:ES256, or one of the candidates, is not for firmware",
        "providers = bc,jdk | rate = 5 | f:1: rate belongs under a job's heading",
        "providers = bc,jdk | network = mobil | f:1: 'mobil' is not one of",
        "providers = bc,jdk | jvm-args = java -jar app.jar | f:1: jvm-args has the JVM's flags alone",
        "jwt:ES256 | jwt:ML-DSA | f:3: today is one algorithm",
        "jwt:ML-DSA-44 | ML-DSA-44 | f:4: each candidate must do the job of jwt:ES256",
        "bc,jdk | bc,jkd | f:1: unknown provider 'jkd'",
        "[Tokens] | Tokens | f:2: this is neither a setting"
      })
  void aMistakeNamesItsLine(String right, String wrong, String message) {
    assertThatThrownBy(() -> parse("f", CLEAN.replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(message);
  }

  private static Service parse(String source, String text) {
    return ServiceParser.parse(
        source,
        text,
        file -> {
          throw new AssertionError(file);
        });
  }
}

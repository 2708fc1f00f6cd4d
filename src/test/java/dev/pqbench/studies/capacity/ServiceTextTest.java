package dev.pqbench.studies.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.studies.advice.UseCase;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ServiceTextTest {
  private static final String TYPED =
      """
      # Ours.
      [Tokens]  # busy
        Today:\tjwt:RS256   # for now
      candidates = jwt:ML-DSA-44,
                   jwt:ML-DSA-65
      rate = 50,000/s

      # The next one.
      [Files]
      today = AES-256-GCM
      rate = 10/s
      """;

  private final ServiceText text = new ServiceText(TYPED);

  @Test
  void anEditChangesItsValueAlone() {
    assertThat(text.with(0, "today", "jwt:ES256")).isEqualTo(TYPED.replace("RS256", "ES256"));
    assertThat(text.renamed(0, "Logins")).isEqualTo(TYPED.replace("Tokens", "Logins"));
    assertThat(text.with(0, "side", "signer"))
        .isEqualTo(TYPED.replace("000/s\n", "000/s\nside = signer\n"));
  }

  @Test
  void theServicesNameGoesAboveItsJobs() {
    String named = text.withServiceName("Diplomas");

    assertThat(parse("", named).name()).isEqualTo("Diplomas");
    assertThat(new ServiceText(named).withServiceName("")).isEqualTo(TYPED);
  }

  @Test
  void aListOverSeveralLinesIsOneValue() {
    assertThat(text.value(0, "candidates")).isEqualTo("jwt:ML-DSA-44, jwt:ML-DSA-65");
    assertThat(text.value(0, "rate")).isEqualTo("50,000/s");
    assertThat(text.with(0, "candidates", " ")).doesNotContain("ML-DSA").contains("for now\nrate");
  }

  @Test
  void removingAJobKeepsTheCommentsOnTheNext() {
    assertThat(text.without(0)).startsWith("# Ours.\n\n# The next one.\n[Files]");
  }

  @Test
  void aJobWithoutAHeadingGetsOne_whenASecondIsAdded() {
    Service service =
        parse("", new ServiceText("today = jwt:ES256\nheadroom = 10%\nrate = 5/s").withNewJob());

    assertThat(service.jobs())
        .extracting(Service.Job::name)
        .containsExactly("First job", "New job");
    assertThat(service.headroom()).isEqualTo(0.1);
  }

  @ParameterizedTest
  @EnumSource
  void anotherKind_dropsWhatOnlyAResumedJobHas(UseCase kind) {
    ServiceText resumed =
        new ServiceText(
            "today = tls:X25519+ECDSA-P256+resumed\nrate = 5\nclient-hello = 500\nticket = 200");

    assertThat(parse("", resumed.withKind(0, kind)).jobs().get(0).kind()).isEqualTo(kind);
  }

  @ParameterizedTest
  @EnumSource
  void whateverTheListsOffer_makesAJobOfThatKind(UseCase kind) {
    ServiceText changed = new ServiceText(text.withKind(0, kind));
    Map<String, List<String>> offered =
        Map.of(
            "today",
            JobChoices.today(kind),
            "candidates",
            JobChoices.candidates(kind),
            "side",
            JobChoices.sides(kind));

    offered.forEach(
        (key, values) ->
            assertThat(values)
                .as(key)
                .isNotEmpty()
                .allSatisfy(
                    value ->
                        assertThat(new ServiceText(changed.with(0, key, value)).kind(0))
                            .as(value)
                            .contains(kind)));
  }

  @Test
  void anySequenceOfEditsLeavesAServiceThatParses_withTheLastValues() {
    Random random = new Random(1);
    ServiceText now = text;
    for (int step = 0; step < 200; step++) {
      int job = random.nextInt(now.names().size());
      String rate = 1 + random.nextInt(999) + "/s";
      String edited = new ServiceText(now.with(job, "rate", rate)).renamed(job, "Job " + step);
      assertThat(parse("", edited).jobs().get(job).perSecond()).isEqualTo(Rates.perSecond(rate));
      now = new ServiceText(edited);
      now =
          new ServiceText(
              now.names().size() > 1 + random.nextInt(5) ? now.without(job) : now.withNewJob());
    }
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

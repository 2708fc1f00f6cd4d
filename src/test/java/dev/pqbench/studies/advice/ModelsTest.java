package dev.pqbench.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.testing.Exchanges;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the index and the sensitivity to values from outside this code. */
class ModelsTest {
  private static Ranking rank(
      Exchanges results, UseCase job, KeyLife keys, String link, CostIndexSettings by) {
    return rank(results, job, keys, link, by, Requirements.Detail.INDEX);
  }

  private static Ranking rank(
      Exchanges results,
      UseCase job,
      KeyLife keys,
      String link,
      CostIndexSettings by,
      Requirements.Detail detail) {
    Requirements usual = Requirements.defaults(List.of(job), null);
    Requirements needs =
        new Requirements(
            usual.jobs(),
            usual.demands(),
            usual.limits(),
            keys,
            Side.BOTH,
            NetworkModel.parse(link),
            by,
            detail,
            null,
            Deployment.NONE);
    return Adviser.advise(List.of(results.set()), needs).rankings().get(0);
  }

  private static Ranking.Place place(Ranking ranking, String algorithm) {
    return ranking.places().stream()
        .filter(place -> place.candidate().algorithm().name().equals(algorithm))
        .findFirst()
        .orElseThrow();
  }

  private static Exchanges kems() {
    return new Exchanges()
        .kem("X25519", 400)
        .kem("ML-KEM-768", 300)
        .kem("X-Wing", 1200)
        .kem("HQC-3", 4800);
  }

  /*
   * Against X25519's 400 µs and 32 + 32 bytes:
   *   ML-KEM-768   300/400 × (1184 + 1088)/64 × 1.5 = 0.75 × 35.5     × 1.5 =   39.9375
   *   X-Wing      1200/400 × (1216 + 1120)/64 × 1.5 = 3    × 36.5     × 1.5 =  164.25
   *   HQC-3       4800/400 × (4514 + 8978)/64 × 2.0 = 12   × 210.8125 × 2   = 5059.5
   * ML-KEM-768 and HQC-3 are of category 3, whose geometric mean is √202,063.8 = 449.515.
   */
  @Test
  void index_ofKeyExchange() {
    Ranking ranking =
        rank(kems(), UseCase.KEY_EXCHANGE, KeyLife.EPHEMERAL, "lan", CostIndexSettings.DEFAULT);

    CostIndex index = place(ranking, "ML-KEM-768").index();
    assertThat(index.overhead()).isCloseTo(0.75, within(1e-9));
    assertThat(index.size()).isEqualTo(35.5);
    assertThat(index.value()).isCloseTo(39.9375, within(1e-9));
    assertThat(place(ranking, "X-Wing").index().value()).isCloseTo(164.25, within(1e-9));
    assertThat(place(ranking, "HQC-3").index().value()).isCloseTo(5059.5, within(1e-9));
    assertThat(ranking.categoryIndex(place(ranking, "HQC-3"))).isCloseTo(449.515, within(0.001));
  }

  /*
   * Against ECDSA-P256's 200 µs and 65 + 72 bytes:
   *   Falcon-512          1000/200 × (897 + 752)/137  × 2.5 =    150.456
   *   SLH-DSA-SHA2-128f 60,000/200 × (32 + 17088)/137 × 1.0 = 37,489.051
   *   ML-DSA-65           1200/200 × (1952 + 3309)/137 × 1.5 =   345.613, alone in category 3
   * Against Ed25519's 100 µs and 32 + 64 bytes, judged 1.2: Falcon-512 10 × 1649/96 × 1.2 = 206.125.
   */
  @Test
  void index_ofSigning_withAndWithoutOverrides() {
    Exchanges results =
        new Exchanges()
            .signature("ECDSA-P256", 200)
            .signature("Ed25519", 100)
            .signature("Falcon-512", 1000)
            .signature("ML-DSA-65", 1200)
            .signature("SLH-DSA-SHA2-128f", 60_000);
    Ranking usual =
        rank(results, UseCase.SIGNING, KeyLife.EPHEMERAL, "lan", CostIndexSettings.DEFAULT);
    CostIndexSettings own =
        CostIndexSettings.parse("RSA-3072, ed25519", "falcon-512=1.2, Falcon=2, dilithium=1");
    Ranking overridden = rank(results, UseCase.SIGNING, KeyLife.EPHEMERAL, "lan", own);

    assertThat(place(usual, "Falcon-512").index().value()).isCloseTo(150.456, within(0.001));
    assertThat(place(usual, "SLH-DSA-SHA2-128f").index().value())
        .isCloseTo(37_489.051, within(0.001));
    assertThat(usual.categoryIndex(place(usual, "ML-DSA-65"))).isCloseTo(345.613, within(0.001));
    assertThat(place(overridden, "Falcon-512").index().value()).isCloseTo(206.125, within(1e-9));
    assertThat(place(overridden, "ML-DSA-65").index().complexity()).isEqualTo(1);
    assertThat(own.baseline(UseCase.KEY_EXCHANGE).name()).isEqualTo("RSA-3072");
  }

  /*
   * X-Wing's time is 1 − ln(1200/300) / ln(4800/300) = 0.5, its size 1 − ln(2336/2272) /
   * ln(13492/2272) = 0.98441, and its complexity the least: ∛(1.5 × 1.98441 × 2) − 1 = 0.81239.
   * The worst at one thing only, (1, 1, 0), keeps ∛4 − 1 = 0.58740.
   */
  @Test
  void score() {
    Ranking ranking =
        rank(kems(), UseCase.KEY_EXCHANGE, KeyLife.EPHEMERAL, "lan", CostIndexSettings.DEFAULT);

    CriteriaScores score = place(ranking, "X-Wing").score();
    assertThat(new double[] {score.time(), score.size(), score.complexity(), score.value()})
        .containsExactly(new double[] {0.5, 0.98441, 1, 0.81239}, within(1e-5));
    assertThat(place(ranking, "HQC-3").score().value()).isCloseTo(0, within(1e-12));
    assertThat(new CriteriaScores(1, 1, 0).value()).isCloseTo(0.58740, within(1e-5));
  }

  /* 100 + 100 µs over 40 + 160 µs, without either key generation; only 1088 bytes travel. */
  @Test
  void staticKeys_leaveOutKeyGenerationAndThePublicKey() {
    Exchanges results =
        new Exchanges()
            .operation("X25519", "keygen", 9000)
            .operation("X25519", "encapsulate", 40)
            .operation("X25519", "decapsulate", 160)
            .kem("ML-KEM-768", 300);
    Ranking.Place place =
        rank(results, UseCase.KEY_EXCHANGE, KeyLife.STATIC, "lan", CostIndexSettings.DEFAULT)
            .places()
            .get(0);

    assertThat(place.index().overhead()).isCloseTo(1, within(1e-9));
    assertThat(place.candidate().bytes()).isEqualTo(1088);
  }

  /* Against another grid, with a simulation of its own at each point. */
  @ParameterizedTest
  @CsvSource({"ML-KEM-1024, 1568, 1568, 500", "HQC-3, 4514, 8978, 90000"})
  void sensitivity_isNotTheSimulationsNoise(String algorithm, int up, int down, double micros) {
    Exchanges results = new Exchanges().kem("X25519", 400).kem(algorithm, micros);
    Map<NetworkModel, Double> means = new HashMap<>();
    Map<NetworkModel, Double> baselines = new HashMap<>();
    List<Sobol> steadier =
        Sobol.indices(
            unit -> {
              double[] times = Arrays.stream(unit).map(u -> Math.pow(4, u) / 2).toArray();
              NetworkModel link =
                  new NetworkModel(
                      "",
                      150e6 * times[0],
                      0.03 * times[1],
                      (int) Math.round(700 * Math.pow(2, unit[2])),
                      (int) Math.round(10 * times[3]),
                      10e6);
              return (micros * 1e3 / times[4]
                      + means.computeIfAbsent(
                          link, one -> Transfer.of(one, List.of(up, down), 20_000).meanNs()))
                  / (400e3 / times[4]
                      + baselines.computeIfAbsent(
                          link, one -> Transfer.of(one, List.of(32, 32), 2000).meanNs()));
            },
            List.of(
                Sobol.evenly(4),
                Sobol.evenly(4),
                Sobol.evenly(10),
                Sobol.evenly(8),
                Sobol.evenly(6)));

    Collection<Sobol> indices =
        rank(
                results,
                UseCase.KEY_EXCHANGE,
                KeyLife.EPHEMERAL,
                "lossy-mobile",
                CostIndexSettings.DEFAULT,
                Requirements.Detail.SENSITIVITY)
            .places()
            .get(0)
            .sensitivity()
            .values();

    assertThat(indices.stream().mapToDouble(Sobol::total).toArray())
        .containsExactly(steadier.stream().mapToDouble(Sobol::total).toArray(), within(0.05));
  }

  /* From 2030 with 5 years to migrate, classical schemes are in use until 2035. */
  @ParameterizedTest
  @CsvSource({
    "X25519, KEY_EXCHANGE, 10, 2040, readable 2040 to 2045",
    "X25519, KEY_EXCHANGE, 5, 2040, replaced in time",
    "X25519, KEY_EXCHANGE, 6, 2040, readable 2040 to 2041",
    "RSA-2048, KEY_EXCHANGE, 10, 2020, readable 2030 to 2045",
    "RSA-2048, SIGNING, 10, 2040, replaced in time",
    "ECDSA-P256, SIGNING, 10, 2033, forgeable 2033 to 2035",
    "ML-KEM-768, KEY_EXCHANGE, 50, 2031, not exposed",
    "Classic-McEliece-460896, KEY_EXCHANGE, 10, 2040, weaker than claimed",
    "AES-128-GCM, , 50, 2031, not exposed",
    "Rainbow-III-Classic, SIGNING, 0, 2100, weaker than claimed"
  })
  void exposure(String algorithm, @Nullable UseCase job, int secrecy, int year, String outcome) {
    assertThat(
            Exposure.of(Catalog.get(algorithm), job, new MigrationTimeline(2030, secrecy, 5, year))
                .outcome())
        .isEqualTo(outcome);
  }
}

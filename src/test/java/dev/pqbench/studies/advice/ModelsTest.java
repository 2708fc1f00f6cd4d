package dev.pqbench.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.testing.Exchanges;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the index, the network model and the sensitivity to values from outside this code. */
class ModelsTest {
  private static Ranking rank(
      Exchanges results, UseCase job, KeyLife keys, String link, CostIndexSettings by) {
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
            true,
            null);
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
   * lossy-mobile: MSS 1360, and the Mathis bound is 1360 / (0.15 × √0.03) = 52,346.4 B/s.
   *   1184 and 1088 B: a packet each; 150 + 22.619 + 20.785 ms.
   *   29,856 B: 22 packets go as 10 + 12, so 150 ms more, but the bound takes 570.354 ms.
   * With no loss and MSS 1460, slow start sends 10, 30, 70, 150, 310, 630 packets in all:
   *   14,600 B fill the window exactly, and a byte more costs a round trip;
   *   524,160 B are 360 packets in six flights, and 156 B one more packet.
   * iot: MSS 536, window 2. 1088 B are 3 packets: 300 ms more, above the bound's 136.2 ms.
   */
  @ParameterizedTest
  @CsvSource({
    "lossy-mobile, 1184 1088, 2, 0, 193.403",
    "lossy-mobile, 29856, 22, 1, 720.354",
    "'rtt=100ms,loss=0', 14600, 10, 0, 100",
    "'rtt=100ms,loss=0', 14601, 11, 1, 200",
    "'rtt=100ms,loss=0', 43800, 30, 1, 200",
    "'rtt=100ms,loss=0', 43801, 31, 2, 300",
    "'rtt=100ms,loss=0', 524160 156, 361, 5, 600",
    "iot, 1088, 3, 1, 600",
    "none, 524160, 360, 5, 0"
  })
  void network(String link, String flights, int packets, int extraRoundTrips, double millis) {
    NetworkModel.Transfer transfer =
        NetworkModel.parse(link)
            .carry(Stream.of(flights.split(" ")).map(Integer::valueOf).toList());

    assertThat(transfer.packets()).isEqualTo(packets);
    assertThat(transfer.extraRoundTrips()).isEqualTo(extraRoundTrips);
    assertThat(transfer.ns() / 1e6).isCloseTo(millis, within(0.001));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rtt=80ms,loss=1%,mtu=1400",
        " Lossy Mobile ; RTT = 0.08 s ; loss = 1 % ",
        "loss=1%,rtt=80000µs,MOBILE,"
      })
  void aLink_isReadAsPeopleTypeIt(String text) {
    assertThat(NetworkModel.parse(text)).isEqualTo(new NetworkModel("", 80e6, 0.01, 1400, 10));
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

  /*
   * From SALib 1.6.0 with 2^17 base samples, on the model written anew in NumPy (times in ms):
   *
   *   rtt, p, mtu, iw, c = exp(sobol.sample(...)).T    # log-uniform over 75 to 300, loss/2 to
   *   mss = round(mtu) - 40; iw = round(iw)            # 2 loss, 700 to 1400, 5 to 20, 0.5 to 2
   *   net = lambda flights: rtt + sum(maximum(
   *       (ceil(log2(ceil(b / mss) / iw + 1)) - 1) * rtt, b / (mss / (rtt * sqrt(p))))
   *       for b in flights)
   *   y = (cpu / c + net(flights)) / (0.4 / c + net([32, 32])) * size * complexity
   */
  @ParameterizedTest
  @CsvSource({
    "ML-KEM-768, 300, 3%, 0 0.469 0.511 0 0, 0 0.489 0.530 0 0",
    "HQC-3, 90000, 3%, 0.107 0.357 0.398 0 0.107, 0.123 0.372 0.413 0.001 0.123",
    "HQC-3, 90000, 0.3%, 0.248 0.036 0.167 0.193 0.248, 0.286 0.047 0.230 0.265 0.286"
  })
  void sensitivity(String algorithm, double micros, String loss, String first, String total) {
    Exchanges results = new Exchanges().kem("X25519", 400).kem(algorithm, micros);
    String link = "lossy-mobile,loss=" + loss;
    Collection<Sobol> indices =
        rank(results, UseCase.KEY_EXCHANGE, KeyLife.EPHEMERAL, link, CostIndexSettings.DEFAULT)
            .places()
            .get(0)
            .sensitivity()
            .values();

    assertThat(indices.stream().mapToDouble(Sobol::first).toArray())
        .containsExactly(numbers(first), within(0.005));
    assertThat(indices.stream().mapToDouble(Sobol::total).toArray())
        .containsExactly(numbers(total), within(0.005));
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
    "AES-128-GCM, , 50, 2031, not exposed",
    "Rainbow-III-Classic, SIGNING, 0, 2100, weaker than claimed"
  })
  void exposure(String algorithm, @Nullable UseCase job, int secrecy, int year, String outcome) {
    assertThat(
            Exposure.of(Catalog.get(algorithm), job, new MigrationTimeline(2030, secrecy, 5, year))
                .outcome())
        .isEqualTo(outcome);
  }

  private static double[] numbers(String text) {
    return Stream.of(text.split(" ")).mapToDouble(Double::parseDouble).toArray();
  }
}

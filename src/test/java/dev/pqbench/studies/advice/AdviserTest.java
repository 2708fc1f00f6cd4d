package dev.pqbench.studies.advice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.pqbench.common.Message;
import dev.pqbench.plan.Case;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.results.Environment;
import dev.pqbench.results.ResultFile;
import dev.pqbench.results.Row;
import dev.pqbench.results.Status;
import dev.pqbench.stats.Interval;
import dev.pqbench.testing.Exchanges;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AdviserTest {
  private static final Requirements.Demands ANY =
      new Requirements.Demands(null, false, false, false, false, null);
  private static final Requirements.Limits UNLIMITED = new Requirements.Limits(null, null);

  private static Ranking rank(
      UseCase job,
      Requirements.Demands demands,
      Requirements.Limits limits,
      String link,
      Exchanges... results) {
    Requirements needs =
        new Requirements(
            List.of(job),
            demands,
            limits,
            KeyLife.EPHEMERAL,
            Side.BOTH,
            NetworkModel.parse(link),
            CostIndexSettings.DEFAULT,
            Requirements.Detail.NONE,
            null,
            Deployment.NONE);
    return Adviser.advise(Stream.of(results).map(Exchanges::set).toList(), needs).rankings().get(0);
  }

  private static Ranking signing(Exchanges... results) {
    return rank(UseCase.SIGNING, ANY, UNLIMITED, "none", results);
  }

  private static List<String> order(Ranking ranking) {
    return ranking.places().stream()
        .map(one -> one.rank() + (one.tied() ? "= " : " ") + one.candidate().algorithm().name())
        .toList();
  }

  private static Map<String, ExclusionReason> objections(Ranking ranking) {
    return ranking.ruledOut().stream()
        .collect(
            Collectors.toMap(out -> out.candidate().algorithm().name(), Ranking.RuledOut::reason));
  }

  @Test
  void ofTheWholeCatalog_onlySoundQuantumSafeSchemesAreRanked_andEachFamilyIsJudged() {
    Exchanges all = new Exchanges();
    for (Algorithm one : Catalog.algorithms()) {
      one.defaultOperations().forEach(operation -> all.operation(one.name(), operation.id(), 100));
    }
    Map<String, Double> families = new HashMap<>();
    for (UseCase job : List.of(UseCase.KEY_EXCHANGE, UseCase.SIGNING)) {
      for (Ranking.Place place : rank(job, ANY, UNLIMITED, "lan", all).places()) {
        families.put(place.candidate().algorithm().family().name(), place.index().complexity());
      }
    }

    assertThat(families)
        .containsOnly(
            entry("NTRU-Prime", 1.5),
            entry("Composite-ML-DSA", 1.5),
            entry("ML-KEM", 1.5),
            entry("X-Wing", 1.5),
            entry("FrodoKEM", 1.5),
            entry("NTRU", 1.5),
            entry("HQC", 2.0),
            entry("BIKE", 2.0),
            entry("ML-DSA", 1.5),
            entry("Falcon", 2.5),
            entry("SLH-DSA", 1.0));
  }

  @Test
  void eachNeed_rulesOutWithItsReason() {
    Exchanges results = new Exchanges();
    Stream.of(
            "Rainbow-V-Classic",
            "RSA-3072",
            "Picnic-L3-FS",
            "Dilithium-3-r3",
            "XMSS-SHA2-10-256",
            "ML-DSA-44",
            "Falcon-1024",
            "SLH-DSA-SHA2-256f",
            "ML-DSA-65")
        .forEach(name -> results.signature(name, 1000));
    results.signature("SLH-DSA-SHA2-192s", 2e6).operation("SLH-DSA-SHA2-256s", "verify", 10);
    results.under(row -> row.provider("conscrypt")).signature("ML-DSA-87", 10);
    results.under(row -> row.status(Status.FAILED)).forks("SLH-DSA-SHAKE-192s", "sign");
    results.under(row -> row.status(Status.UNSUPPORTED)).forks("SLH-DSA-SHAKE-256s", "sign");

    Ranking ranking =
        rank(
            UseCase.SIGNING,
            new Requirements.Demands(3, true, true, false, false, null),
            new Requirements.Limits(30_000, 1e9),
            "mobile",
            results);

    assertThat(order(ranking)).containsExactly("1 ML-DSA-65");
    assertThat(objections(ranking))
        .containsOnly(
            entry("Rainbow-V-Classic", ExclusionReason.BROKEN),
            entry("RSA-3072", ExclusionReason.CLASSICAL),
            entry("Picnic-L3-FS", ExclusionReason.WITHDRAWN),
            entry("Dilithium-3-r3", ExclusionReason.SUPERSEDED),
            entry("XMSS-SHA2-10-256", ExclusionReason.STATEFUL),
            entry("ML-DSA-44", ExclusionReason.CATEGORY),
            entry("Falcon-1024", ExclusionReason.NOT_STANDARDISED),
            entry("SLH-DSA-SHA2-256f", ExclusionReason.BYTES),
            entry("ML-DSA-87", ExclusionReason.NOT_PURE_JAVA),
            entry("SLH-DSA-SHAKE-192s", ExclusionReason.FAILED),
            entry("SLH-DSA-SHAKE-256s", ExclusionReason.UNSUPPORTED),
            entry("SLH-DSA-SHA2-256s", ExclusionReason.INCOMPLETE),
            entry("SLH-DSA-SHA2-192s", ExclusionReason.LATENCY));
  }

  @Test
  void statefulSignatures_areRankedOnRequest_butMeetNoCategory() {
    Exchanges results = new Exchanges().signature("LMS-SHA256-H10-W4", 100);

    assertThat(
            order(
                rank(
                    UseCase.SIGNING,
                    new Requirements.Demands(null, true, false, true, false, null),
                    UNLIMITED,
                    "lan",
                    results)))
        .containsExactly("1 LMS-SHA256-H10-W4");
    assertThat(
            objections(
                rank(
                    UseCase.SIGNING,
                    new Requirements.Demands(1, true, false, true, false, null),
                    UNLIMITED,
                    "lan",
                    results)))
        .containsValue(ExclusionReason.NO_CATEGORY);
  }

  @Test
  void aCandidateIsRankedOnlyOnRequest_howeverFastItIs() {
    Exchanges results = new Exchanges().signature("MAYO-1", 10).signature("ML-DSA-44", 1000);
    Requirements.Demands candidates =
        new Requirements.Demands(null, false, false, false, true, null);

    assertThat(order(signing(results))).containsExactly("1 ML-DSA-44");
    assertThat(objections(signing(results))).containsEntry("MAYO-1", ExclusionReason.UNDER_REVIEW);
    assertThat(order(rank(UseCase.SIGNING, candidates, UNLIMITED, "none", results)))
        .containsExactly("1 ML-DSA-44", "2 MAYO-1");
  }

  @Test
  void theNetwork_decidesBetweenFastAndSmall() {
    Exchanges results =
        new Exchanges().signature("SLH-DSA-SHA2-128s", 1000).signature("Falcon-1024", 3000);

    assertThat(order(rank(UseCase.SIGNING, ANY, UNLIMITED, "lan", results)))
        .containsExactly("1 SLH-DSA-SHA2-128s", "2 Falcon-1024");
    assertThat(order(rank(UseCase.SIGNING, ANY, UNLIMITED, "mobile", results)))
        .containsExactly("1 Falcon-1024", "2 SLH-DSA-SHA2-128s");
  }

  private static Exchanges noisy(Exchanges results, String algorithm, double... sign) {
    return results.forks(algorithm, "sign", sign).forks(algorithm, "verify", 10, 10, 10);
  }

  @Test
  void aDifferenceInsideTheNoise_isATie_butAChainOfThemIsNot() {
    Exchanges results = new Exchanges().under(row -> row.group(null));
    noisy(results, "SLH-DSA-SHA2-128s", 96, 100, 104);
    noisy(results, "SLH-DSA-SHA2-192s", 105, 109, 113);
    noisy(results, "SLH-DSA-SHA2-256s", 114, 118, 122);
    noisy(results, "Falcon-512", 5000, 9000, 13_000);

    assertThat(order(signing(results)))
        .containsExactly(
            "1= SLH-DSA-SHA2-128s", "1= SLH-DSA-SHA2-192s", "3 SLH-DSA-SHA2-256s", "4 Falcon-512");
  }

  @Test
  void equalCandidates_areRankedApartInAtMostOneRunOfTwenty() {
    List<String> equal =
        List.of(
            "SLH-DSA-SHA2-128s",
            "SLH-DSA-SHA2-192s",
            "SLH-DSA-SHA2-256s",
            "Falcon-512",
            "Falcon-1024");
    Random random = new Random(20_240_813);
    int runs = 1000;
    int alarms = 0;
    for (int run = 0; run < runs; run++) {
      Exchanges results = new Exchanges();
      for (String name : equal) {
        DoubleStream forks = DoubleStream.generate(() -> 100 + 5 * random.nextGaussian());
        results.forks(name, "sign", forks.limit(5).toArray());
        results.forks(name, "verify", 10, 10, 10, 10, 10);
      }
      alarms += signing(results).places().stream().anyMatch(one -> one.rank() > 1) ? 1 : 0;
    }

    assertThat((double) alarms / runs).isBetween(0.01, 0.06);
  }

  @Test
  void driftCancels_onlyBetweenForksThatTookTurns() {
    double[] faster = {100, 130, 160};
    double[] slower = {110, 143.5, 176};

    assertThat(
            order(
                signing(
                    noisy(
                        noisy(new Exchanges(), "SLH-DSA-SHA2-128s", faster),
                        "SLH-DSA-SHA2-192s",
                        slower))))
        .containsExactly("1 SLH-DSA-SHA2-128s", "2 SLH-DSA-SHA2-192s");
    Ranking apart =
        signing(
            noisy(new Exchanges(), "SLH-DSA-SHA2-128s", faster),
            noisy(new Exchanges(), "SLH-DSA-SHA2-192s", slower));
    assertThat(order(apart)).containsExactly("1= SLH-DSA-SHA2-128s", "1= SLH-DSA-SHA2-192s");
    assertThat(apart.notes()).anyMatch(note -> note.contains("did not take turns"));
  }

  /* Errors of 10/√3 and 20/√3 make 12.910 with 2.941 degrees of freedom, where t is 3.2188. */
  @Test
  void theTimesInterval_addsTheErrorsOfItsOperations() {
    Exchanges results =
        new Exchanges()
            .forks("ML-DSA-44", "sign", 90, 100, 110)
            .forks("ML-DSA-44", "verify", 80, 100, 120);

    Interval interval =
        Objects.requireNonNull(signing(results).places().get(0).candidate().timeInterval());
    assertThat(interval.high()).isCloseTo(241_554, within(10.0));
  }

  @Test
  void withOneFork_tiesAreSaidToBeUnknown() {
    Exchanges results = new Exchanges();
    results.forks("ML-DSA-44", "sign", 100).forks("ML-DSA-44", "verify", 10);
    results.forks("ML-DSA-65", "sign", 101).forks("ML-DSA-65", "verify", 10);

    assertThat(signing(results).remarks()).anyMatch(note -> note.contains("ties cannot be told"));
  }

  @Test
  void rowsOfOtherConditions_areNeverMixedIn() {
    Exchanges results = new Exchanges();
    results.under(row -> row.threads(2)).signature("ML-DSA-87", 1);
    results.under(row -> row.param("keys", "fresh")).signature("ML-DSA-87", 2);
    results.under(row -> row.payload(64)).signature("ML-DSA-87", 3).signature("ML-DSA-44", 3);
    results.under(row -> row).signature("ML-DSA-44", 100);
    results.under(row -> row.param(Case.FILE, "a.pdf")).signature("ML-DSA-87", 200);

    Ranking ranking = signing(results);

    assertThat(ranking.places())
        .extracting(place -> Math.round(place.candidate().timeNs()))
        .containsExactly(100_000L, 200_000L);
    assertThat(ranking.notes())
        .containsExactly(
            "Ranked with 1 thread; rows with 2 threads are left out.",
            "Ranked with no params; rows with keys=fresh are left out.",
            "Ranked with messages of 1 KiB; rows with messages of 64 B are left out.");
  }

  @Test
  void onlyTheFirstMachine_isRanked() {
    List<Row> elsewhere =
        new Exchanges()
            .signature("ML-DSA-87", 1).set().rows().stream()
                .map(
                    row ->
                        new Row(
                            row.what(),
                            new Environment("bc", "1.87", "17", "Pi", null, null),
                            row.outcome(),
                            row.timing(),
                            row.resources(),
                            row.sizes(),
                            row.forks(),
                            row.secondary()))
                .toList();
    List<ResultFile> sets =
        List.of(new Exchanges().signature("ML-DSA-44", 100).set(), ResultFile.of("pi", elsewhere));

    Ranking ranking =
        Adviser.advise(sets, Requirements.defaults(List.of(UseCase.SIGNING), null))
            .rankings()
            .get(0);

    assertThat(order(ranking)).containsExactly("1 ML-DSA-44");
    assertThat(ranking.notes()).anyMatch(note -> note.contains("the machine 'Pi' are left out"));
  }

  @Test
  void filesCompleteEachOther_andASmokeFigureYields() {
    Exchanges smoke =
        new Exchanges().under(row -> row.effort("smoke")).signature("ML-DSA-44", 9000);
    Exchanges sign = new Exchanges().operation("ML-DSA-44", "sign", 300);
    Exchanges verify = new Exchanges().operation("ML-DSA-44", "verify", 100);

    assertThat(signing(smoke).remarks()).anyMatch(note -> note.startsWith("Smoke figures"));
    assertThat(signing(smoke, sign, verify).places())
        .singleElement()
        .satisfies(place -> assertThat(place.candidate().timeNs()).isCloseTo(400e3, within(1e-6)));
  }

  @Test
  void hybridEncryption_isNoCandidate_andIsNamedAsIgnored() {
    Exchanges results = new Exchanges().kem("hybrid:ML-KEM-768+AES-256-GCM", 1).kem("HQC-1", 900);
    Advice advice =
        Adviser.advise(
            List.of(results.set()),
            Requirements.defaults(List.of(UseCase.KEY_EXCHANGE), MigrationTimeline.defaults()));

    assertThat(order(advice.rankings().get(0))).containsExactly("1 HQC-1");
    assertThat(advice.exposures()).extracting(Exposure::name).containsExactly("X25519", "HQC-1");
    assertThat(Message.printed(advice.notes()))
        .containsExactly("Ignored, as no job here uses them: hybrid:ML-KEM-768+AES-256-GCM.");
  }
}

package dev.pqbench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.common.Units;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.testing.Invocation;
import dev.pqbench.testing.Plans;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
  private static List<String> dryRun(String options) {
    Invocation run = Invocation.of((Object[]) ("run --dry-run --format csv " + options).split(" "));
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.err()).contains("estimated time");
    return run.out().lines().skip(1).map(line -> line.replaceAll(",1,average|,bc,$", "")).toList();
  }

  @Test
  void defaultsFollowThePrimitive() {
    assertThat(dryRun("ML-DSA-44 SHA-256"))
        .containsExactly(
            "ML-DSA-44,keygen,,",
            "ML-DSA-44,sign,1024,",
            "ML-DSA-44,verify,1024,",
            "SHA-256,hash,64,",
            "SHA-256,hash,256,",
            "SHA-256,hash,1024,",
            "SHA-256,hash,4096,");
    assertThat(dryRun("RSA-2048 --op encrypt,Decode_Public"))
        .containsExactly("RSA-2048,encrypt,32,", "RSA-2048,decode-public,,");
  }

  @Test
  void keyGenerationHasNoPayloadAndNoKeyUse() {
    assertThat(dryRun("Ed25519 --op keygen,sign --payload 0,1MB,0 --keys fresh"))
        .containsExactly(
            "Ed25519,keygen,,", "Ed25519,sign,0,keys=fresh", "Ed25519,sign,1000000,keys=fresh");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run | name an algorithm",
        "run X25519 --all | not both",
        "run X25519 --op sign | it has keygen, encapsulate",
        "run X25519 --op sing | Did you mean sign",
        "run X25519 --effort fast | smoke, quick, standard, thorough",
        "run SHA-256 --payload 65MiB | limit of 64 MiB",
        "run SHA-256 --payload 1.000 | without separators",
        "run SHA-256 --payload=-1 | not a size",
        "run X25519 --threads 0 | from 1 to 1024",
        "run X25519 --forks 0 | from 1 to 1000",
        "run X25519 --measure 100 | use --calls",
        "run X25519 --warmup 100 | goes with --calls",
        "run X25519 --measure 1s --calls 5 | give one",
        "run X25519 --mode cold --calls 5 | one first call",
        "run X25519 --warmup 2h | over the limit of an hour",
        "run X25519 --warmup 2y | is not a length",
        "run X25519 --jvm nowhere | no bin/java",
        "run X25519 --provider bc@0.1 | mvn dependency:get -Dtransitive=false -Dartifact=org.bouncycastle:bcprov-jdk18on:0.1",
        "run X25519 --provider-class a.B | go together",
        "run X25519 --provider-class a.B --provider-jar pom.xml | not a jar",
        "run X25519 --provider-class a.B --provider-jar src | check its spelling",
        "run X25519 --resume somewhere | leave out the algorithms",
        "run --resume somewhere --effort quick | leave out --effort",
        "run X25519 --precision 2 | --precision: '2' is not a precision",
        "run X25519 --precision 100% | is not a precision",
        "run X25519 --max-time 10 | --max-time: '10' is not a time limit",
        "run X25519 --max-time 0s | is not a time limit",
        "selfcheck --effort quick | two rounds"
      })
  void aMistakeIsExplainedWithoutAStackTrace(String command, String remedy) {
    Invocation run = Invocation.of((Object[]) command.split(" "));
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(remedy).doesNotContain("\tat ");
  }

  private static Request ciphers(int payloads, boolean interleave) {
    return CatalogSuite.request()
        .names(List.of("AES", "ChaCha20", "ML-DSA"))
        .everySet(true)
        .payloads(IntStream.rangeClosed(1, payloads).boxed().toList())
        .interleave(interleave)
        .machine("it's $(mine)")
        .seed(7)
        .build();
  }

  @Property(tries = 60, seed = "1")
  void everyCaseMeetsItsBaselineWithinTheMemoryCap(
      @ForAll @IntRange(min = 1, max = 5) int payloads,
      @ForAll @LongRange(min = 1100, max = 20_000) long mebibytes) {
    Plan plan = Planner.plan(ciphers(payloads, true), mebibytes << 20);
    for (TurnGroup group : plan.groups()) {
      List<Case> members = group.cases().stream().map(plan.cases()::get).toList();
      assertThat(members)
          .hasSizeLessThanOrEqualTo(16)
          .allMatch(one -> one.operation().equals(members.get(0).operation()));
      assertThat(members.stream().mapToLong(one -> one.traits().heap().residentBytes()).sum())
          .isLessThanOrEqualTo(mebibytes << 19);
      for (Case member : members) {
        Case baseline =
            plan.cases().stream()
                .filter(
                    one ->
                        one.operation().equals(member.operation())
                            && one.payloadOrZero() == member.payloadOrZero())
                .findFirst()
                .orElseThrow();
        assertThat(members).contains(baseline);
      }
    }
    assertThat(plan.groups().stream().flatMap(group -> group.cases().stream()).distinct())
        .hasSameSizeAs(plan.cases());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "X25519 ML-KEM-768 --op keygen --provider bc,jdk | {1=0, 2=0, 3=1}",
        "X25519 ML-KEM-768 --op keygen --provider bc,after=src | {1=0, 3=2}",
        "SHA-256 --payload 1,2,3 | {1=0, 2=0}",
        "SHA-256 SHA3-256 --payload 1,2 | {2=0, 3=1}",
        "X25519 --op keygen,encapsulate --threads 1,2 | {1=0, 3=2}",
        "X25519 | {}"
      })
  void thePlanRecordsEachBaseline(String options, String baselines) {
    assertThat(Plans.of(options).baselines()).hasToString(baselines);
  }

  @Test
  void inALargePlanEachCaseTakesTurnsWithTheBaselineOnItsOwnProvider() {
    Plan plan = Plans.of("--all --provider all");

    assertThat(plan.baselines())
        .hasSizeGreaterThan(500)
        .allSatisfy(
            (index, baseline) ->
                assertThat(plan.groups())
                    .anyMatch(group -> group.cases().containsAll(List.of(index, baseline))));
  }

  @Test
  void withoutInterleavingEachCaseIsAlone() {
    Plan plan = Planner.plan(ciphers(1, false), Long.MAX_VALUE);
    assertThat(plan.groups())
        .hasSameSizeAs(plan.cases())
        .allMatch(group -> group.cases().size() == 1);
  }

  @Test
  void theRepeatCommandKeepsALabelAsText() {
    assertThat(RepeatCommand.text(ciphers(2, false)))
        .isEqualTo(
            "pqbench run AES ChaCha20 ML-DSA --every-set --payload 1,2 --effort standard --no-interleave --machine 'it'\\''s $(mine)' --seed 7");
  }

  @ParameterizedTest
  @CsvSource({
    "QUICK, 0.1, 40",
    "STANDARD, 0.1, 30",
    "STANDARD, 200, 5",
    "STANDARD, 2000, 2",
    "THOROUGH, 2000, 8",
    "SMOKE, 2000, 1"
  })
  void slowOperationsGetALeastNumberOfCalls(Effort effort, double callMillis, int iterations) {
    assertThat(
            TimingPolicy.of(CatalogSuite.request().effort(effort).build()).iterations(callMillis))
        .isEqualTo(iterations);
  }

  @Property(tries = 200, seed = "2")
  void aPayloadReadsBackAsItIsWritten(@ForAll @IntRange(max = PayloadSizes.MAX_BYTES) int bytes) {
    assertThat(PayloadSizes.parse(Units.payload(bytes))).isEqualTo(bytes);
    assertThat(PayloadSizes.parse((bytes >> 10) + "kib")).isEqualTo(bytes >> 10 << 10);
  }

  @Test
  void anOperationThatHasNoColdFigureIsNotCalledUnknown() {
    Invocation run =
        Invocation.of(
            "run",
            "tls:X25519+ECDSA-P256",
            "--mode",
            "cold",
            "--op",
            "handshake,client",
            "--dry-run");
    assertThat(run.err()).contains("no cold figure").doesNotContain("None of these");
  }

  @Property(tries = 200, seed = "3")
  void aSpanReadsBackAsItIsWritten(
      @ForAll @IntRange(max = 100) int count, @ForAll @LongRange(max = 30_000) long millis) {
    IterationSpec span = new IterationSpec(count, millis);
    assertThat(IterationSpec.parse(span.toString())).isEqualTo(span);
  }
}

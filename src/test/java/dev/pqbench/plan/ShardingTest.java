package dev.pqbench.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.testing.Invocation;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardingTest {
  private static final long AMPLE = Long.MAX_VALUE;

  record Choice(
      List<String> algorithms,
      List<Integer> payloads,
      List<String> providers,
      int jvms,
      Effort effort,
      boolean interleave) {
    Plan plan(@Nullable Shard shard, String host, long memoryBytes) {
      List<String> homes = IntStream.range(0, jvms).mapToObj(i -> "/" + host + "/jdk" + i).toList();
      Request request =
          CatalogSuite.request()
              .names(algorithms)
              .payloads(payloads)
              .platforms(new Request.Platforms(providers, homes, List.of(), List.of()))
              .effort(effort)
              .interleave(interleave)
              .machine(host)
              .seed(host.hashCode())
              .shard(shard)
              .build();
      return Planner.plan(request, memoryBytes);
    }

    List<Plan> shards(int count, long memoryBytes) {
      return IntStream.rangeClosed(1, count)
          .mapToObj(index -> plan(new Shard(index, count, null), "a", memoryBytes))
          .toList();
    }
  }

  @Provide
  Arbitrary<Choice> choices() {
    List<String> sets = Catalog.algorithms().stream().map(Algorithm::name).toList();
    return Combinators.combine(
            Arbitraries.frequencyOf(
                    Tuple.of(9, Arbitraries.of(sets)),
                    Tuple.of(1, Arbitraries.just("hybrid:ML-KEM-768+AES-256-GCM")))
                .list()
                .ofMinSize(1)
                .ofMaxSize(12),
            Arbitraries.of(0, 64, 4096, 1 << 20, 64 << 20).list().uniqueElements(),
            Arbitraries.of("bc", "jdk", "conscrypt").list().uniqueElements(),
            Arbitraries.integers().between(0, 2),
            Arbitraries.of(Effort.class),
            Arbitraries.of(true, false))
        .as(Choice::new);
  }

  @Property(tries = 100, seed = "8", edgeCases = EdgeCasesMode.NONE)
  void shardsHoldEachCaseOnceAndTearNoGroup(
      @ForAll("choices") Choice choice,
      @ForAll @IntRange(min = 1, max = 12) int count,
      @ForAll @LongRange(min = 1L << 28, max = 1L << 35) long memory) {
    Plan whole = choice.plan(null, "a", AMPLE);
    List<Plan> shards = choice.shards(count, memory);
    Map<Integer, Case> found = new TreeMap<>();
    for (Plan shard : shards) {
      List<Integer> positions = share(shard).positions();
      for (int index = 0; index < shard.cases().size(); index++) {
        assertThat(found.put(positions.get(index), shard.cases().get(index))).isNull();
      }
      assertThat(shard.groups().stream().flatMap(group -> group.cases().stream()).distinct())
          .hasSize(positions.size());
      for (TurnGroup group : shard.groups()) {
        long bytes =
            group.cases().stream()
                .mapToLong(i -> shard.cases().get(i).traits().heap().residentBytes())
                .sum();
        assertThat(group.cases().size() <= 2 || bytes <= memory / 2).isTrue();
      }
    }
    assertThat(List.copyOf(found.values())).isEqualTo(whole.cases());
    for (TurnGroup group : Grouping.of(whole.cases(), whole.baselines(), true, AMPLE)) {
      assertThat(shards).anyMatch(shard -> share(shard).positions().containsAll(group.cases()));
    }
  }

  @Property(tries = 100, seed = "8", edgeCases = EdgeCasesMode.NONE)
  void everyMachineSplitsAlike(
      @ForAll("choices") Choice choice,
      @ForAll @IntRange(min = 1, max = 4) int index,
      @ForAll @LongRange(min = 1L << 28, max = 1L << 33) long memory) {
    Shard shard = new Shard(index, 4, null);
    assertThat(share(choice.plan(shard, "small", memory)))
        .isEqualTo(share(choice.plan(shard, "large", AMPLE)));
  }

  @Property(tries = 100, seed = "8", edgeCases = EdgeCasesMode.NONE)
  void withAmpleMemoryTheGroupsAreThoseOfTheWholePlan(
      @ForAll("choices") Choice choice, @ForAll @IntRange(min = 1, max = 5) int count) {
    List<List<Integer>> groups = new ArrayList<>();
    for (Plan shard : choice.shards(count, AMPLE)) {
      shard
          .groups()
          .forEach(
              group ->
                  groups.add(group.cases().stream().map(share(shard).positions()::get).toList()));
    }
    assertThat(groups)
        .containsExactlyInAnyOrderElementsOf(
            choice.plan(null, "a", AMPLE).groups().stream().map(TurnGroup::cases).toList());
  }

  @Test
  void theSplitGoesByTimeAndNotByCount() {
    // Signing with these takes seconds, so it outweighs all of key generation and verifying.
    Choice choice =
        new Choice(
            List.of("SLH-DSA-SHA2-192s", "SLH-DSA-SHA2-256s"),
            List.of(),
            List.of(),
            0,
            Effort.STANDARD,
            true);
    List<Plan> shards = choice.shards(2, AMPLE);
    assertThat(shards.get(0).cases()).extracting(Case::operation).containsOnly("sign");
    assertThat(shards.get(1).cases()).hasSize(4);
  }

  @Test
  void threeShardsOfEverythingAreEven() {
    List<String> all = Catalog.all(false).algorithms().stream().map(Algorithm::name).toList();
    LongSummaryStatistics seconds =
        new Choice(all, List.of(), List.of(), 0, Effort.STANDARD, true)
            .shards(3, AMPLE).stream()
                .mapToLong(plan -> new DurationModel(plan, 2, Long.MAX_VALUE).total().toSeconds())
                .summaryStatistics();
    assertThat((double) seconds.getMax()).isLessThan(1.15 * seconds.getAverage());
  }

  @Test
  void aDryRunListsTheShardAlone() {
    Invocation run =
        Invocation.of(
            "run", "X25519", "ML-KEM-768", "--shard", "2/3", "--dry-run", "--format", "csv");
    assertThat(run.out().lines().skip(1)).hasSize(2);
    assertThat(run.err())
        .contains("Shard 2/3 holds 2 of the plan's 6 cases.", "2 cases; estimated");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"0/3", "4/3", "1/0", "1", "1/3/4", "one/two", "", "1/1001", "1/99999999999"})
  void aBadShardIsExplained(String typed) {
    Invocation run = Invocation.of("run", "X25519", "--shard", typed, "--dry-run");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).startsWith("pqbench: --shard: ").doesNotContain("Exception");
  }

  private static Shard.Share share(Plan plan) {
    return plan.request().shard().share();
  }
}

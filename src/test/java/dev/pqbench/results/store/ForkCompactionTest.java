package dev.pqbench.results.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.pqbench.common.BadInputException;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.StorageBudget;
import dev.pqbench.results.CallTime;
import dev.pqbench.results.ForkResult;
import dev.pqbench.results.ForkStatistics;
import dev.pqbench.results.Iteration;
import dev.pqbench.results.Resources;
import dev.pqbench.results.Timing;
import dev.pqbench.testing.Plans;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Whatever plan is accepted, its files can be read again. */
class ForkCompactionTest {
  @Property(seed = "10", tries = 30)
  void aForkFitsItsBudget_andKeepsItsMeanAndItsCount(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 5000) int calls,
      @ForAll @IntRange(min = 1000, max = 100_000) int budget)
      throws IOException {
    ForkResult whole = singleCalls(calls, new Random(seed));

    ForkResult fitted = ForkCompaction.fit(whole, budget);

    assertThat(Json.MAPPER.writeValueAsBytes(StoredFork.of(fitted)).length)
        .isLessThanOrEqualTo(budget);
    assertThat(fitted.meanNs()).isCloseTo(whole.meanNs(), withinPercentage(1e-9));
    assertThat(ForkStatistics.singleCalls(List.of(fitted)).count()).isEqualTo(calls);
    if (Json.MAPPER.writeValueAsBytes(StoredFork.of(whole)).length <= budget) {
      assertThat(fitted).isSameAs(whole);
    }
  }

  @Example
  void aHundredThousandCallsOfEighteenCasesFit_withTheirPercentiles() throws IOException {
    Plan plan = plan("ML-KEM ML-DSA --calls 100000 --forks 6");
    ForkResult whole = singleCalls(100_000, new Random(1));

    ForkResult fitted = ForkCompaction.fit(whole, StorageBudget.bytesPerFork(plan));

    assertThat(plan.notes()).anyMatch(note -> note.contains("too many calls to keep one by one"));
    assertThat((long) Json.MAPPER.writeValueAsBytes(StoredFork.of(fitted)).length * 18 * 7)
        .isLessThan(30_000_000);
    Timing.SingleCalls exact = ForkStatistics.timing(List.of(whole), 1).calls();
    Timing.SingleCalls binned = ForkStatistics.timing(List.of(fitted), 1).calls();
    assertThat(binned.medianNs()).isCloseTo(exact.medianNs(), withinPercentage(0.1));
    assertThat(binned.p99Ns()).isCloseTo(exact.p99Ns(), withinPercentage(0.1));
  }

  @Example
  void aPlanThatFitsKeepsEveryCall() {
    Plan plan = plan("ML-KEM-768 ML-DSA-65 --calls 100000");
    ForkResult whole = singleCalls(100_000, new Random(1));

    assertThat(plan.notes()).isEmpty();
    assertThat(ForkCompaction.fit(whole, StorageBudget.bytesPerFork(plan))).isSameAs(whole);
  }

  @Example
  void shardsTogetherStayWithinOneFile() {
    long bytes = 0;
    for (int shard = 1; shard <= 3; shard++) {
      Plan plan = plan("--all --shard " + shard + "/3");
      int forks = plan.groups().stream().mapToInt(group -> group.cases().size()).sum();
      bytes += StorageBudget.bytesPerFork(plan) * forks * plan.rounds();
    }

    assertThat(bytes).isBetween(RunFiles.MAX_BYTES * 9 / 10, RunFiles.MAX_BYTES);
  }

  @Example
  void aPlanThatCannotFitIsRefused() {
    assertThatThrownBy(() -> plan("--all --every-set --forks 1000"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("would not fit in a run.json of 256 MB: give --forks");
  }

  private static Plan plan(String options) {
    return Plans.of(options, 16L << 30);
  }

  /** Calls of about a millisecond that scatter as ML-DSA's signing does, fifty to a turn. */
  private static ForkResult singleCalls(int count, Random random) {
    List<Iteration> measured =
        IntStream.range(0, count)
            .mapToObj(
                at -> new Iteration(at / 50, 1, Math.rint(1e6 * Math.exp(random.nextGaussian()))))
            .toList();
    List<CallTime> calls = measured.stream().map(one -> new CallTime(one.nsPerCall(), 1)).toList();
    return new ForkResult(
        0, 0, List.of(), measured, calls, Resources.NONE, true, null, null, null, null);
  }
}

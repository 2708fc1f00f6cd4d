package dev.pqbench.pqc;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Option;
import dev.pqbench.plan.Case;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Planner;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.TurnGroup;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The plan of {@code selfcheck}: a case, a copy of it, and a case with a known amount of extra
 * work, in one group.
 */
public final class SelfCheckPlan {
  /** SHA3-256 takes 136 bytes a block, and padding needs one of them. */
  private static final int BLOCK_BYTES = 136;

  private static final int BLOCKS = 200;
  private static final int EXTRA_BLOCKS = 10;

  /** How much more work the third case does. */
  public static final double EXTRA_WORK = (double) EXTRA_BLOCKS / BLOCKS;

  private SelfCheckPlan() {}

  public static Plan of(Effort effort, @Nullable Integer forks, long seed) {
    List<Integer> payloads =
        List.of(BLOCKS * BLOCK_BYTES - 1, (BLOCKS + EXTRA_BLOCKS) * BLOCK_BYTES - 1);
    Request request =
        CatalogSuite.request()
            .names(List.of("SHA3-256"))
            .payloads(payloads)
            .effort(effort)
            .forks(forks)
            .seed(seed)
            .build();
    Plan pair = Planner.plan(request, Long.MAX_VALUE);
    if (pair.rounds() < 2) {
      throw new BadInputException(
          "selfcheck needs two rounds or more to see any spread: use %s standard, or %s",
          Option.EFFORT, Option.FORKS);
    }
    Case base = pair.cases().get(0);
    Case copy = base.with(base.benchmark(), new TreeMap<>(Map.of("copy", "2")));
    return new Plan(
        request,
        List.of(base, copy, pair.cases().get(1)),
        new TreeMap<>(Map.of(1, 0, 2, 0)),
        List.of(new TurnGroup(0, List.of(0, 1, 2))),
        pair.usualRounds(),
        /* adaptive= */ null,
        List.of());
  }
}

package dev.pqbench.plan;

import dev.pqbench.catalog.BadInputException;
import java.util.List;

/** Picks one shard's part of a plan. */
final class Sharding {
  private Sharding() {}

  static Plan plan(Request request, List<Case> cases, List<String> notes, long memoryBytes) {
    throw new BadInputException("this build cannot split a plan: leave out --shard");
  }
}

package dev.pqbench.plan;

import dev.pqbench.common.BadInputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One of the parts into which a plan is split, counted from 1.
 *
 * @param share which cases fell to it; null until it has been planned
 */
public record Shard(int index, int count, @Nullable Share share) {
  private static final int MAX_SHARDS = 1000;
  private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\s*/\\s*(\\d{1,9})");

  /**
   * A shard's place in the whole plan. It is saved, so that merging never has to plan again.
   *
   * @param plan a fingerprint of the whole plan's cases
   * @param planCases how many those are
   * @param positions where among them each of the shard's cases stands
   */
  public record Share(String plan, int planCases, List<Integer> positions) {}

  /** Reads {@code 2/3}. */
  public static Shard parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    if (!form.matches()) {
      throw new BadInputException(
          "'" + text + "' is not a shard: write 2/3 for the second of three");
    }
    Shard shard = new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)), null);
    if (shard.count < 1 || shard.count > MAX_SHARDS) {
      throw new BadInputException(
          "a plan has from 1 to " + MAX_SHARDS + " shards, not " + shard.count);
    }
    if (shard.index < 1 || shard.index > shard.count) {
      throw new BadInputException(
          "shards count from 1/%s to %s/%s, so there is no %s",
          shard.count, shard.count, shard.count, shard);
    }
    return shard;
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}

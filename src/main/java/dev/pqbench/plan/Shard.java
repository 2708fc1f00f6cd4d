package dev.pqbench.plan;

import dev.pqbench.catalog.BadInputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One of the parts into which a plan is split, counted from 1. */
public record Shard(int index, int count) {
  private static final int MOST = 1000;
  private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\s*/\\s*(\\d{1,9})");

  /** Reads {@code 2/3}. */
  public static Shard parse(String text) {
    Matcher form = FORM.matcher(text.strip());
    if (!form.matches()) {
      throw new BadInputException(
          "'" + text + "' is not a shard: write 2/3 for the second of three");
    }
    Shard shard = new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
    if (shard.count < 1 || shard.count > MOST) {
      throw new BadInputException("a plan has from 1 to " + MOST + " shards, not " + shard.count);
    }
    if (shard.index < 1 || shard.index > shard.count) {
      throw new BadInputException(
          "shards count from 1/%s to %s/%s, so there is no %s"
              .formatted(shard.count, shard.count, shard.count, shard));
    }
    return shard;
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}

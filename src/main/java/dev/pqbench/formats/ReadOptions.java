package dev.pqbench.formats;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a user can say about files that do not say it themselves.
 *
 * @param unit the unit of scores in a file that names none, such as {@code us/op} or {@code ops/s}
 * @param map a CSV file that renames rows
 */
public record ReadOptions(@Nullable String unit, Charset encoding, @Nullable Path map) {
  public static final ReadOptions DEFAULT = new ReadOptions(null, StandardCharsets.UTF_8, null);
}

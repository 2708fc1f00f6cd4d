package dev.pqbench.studies.inventory;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.pqbench.common.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The file that the agent keeps for one JVM. Its components, and those below it, are that file's
 * keys.
 *
 * @param ended false while the JVM runs, or after it was killed
 * @param missed calls that were seen but not counted
 * @param unseen what was loaded, and cannot be counted
 */
public record Recording(
    int pqbenchInventory,
    int java,
    String javaHome,
    long startMillis,
    long millis,
    boolean ended,
    long missed,
    List<String> unseen,
    List<Entry> uses) {
  private static final int FORMAT = 1;
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.DEFAULT, Nulls.FAIL))
          .build();

  record Entry(CryptoUse use, Counts counts) {
    Entry {
      if (counts.bytes().size() != 1 + use.links().count()
          || use.operation().isInAFile()
          || use.links()
              .anyMatch(
                  link ->
                      Stream.of(link.key(), link.signature(), link.issuerKey())
                          .anyMatch(Objects::isNull))) {
        throw new IllegalArgumentException();
      }
      Stream.of(use.algorithm(), use.provider(), use.key(), counts.callers())
          .forEach(Objects::requireNonNull);
    }
  }

  /**
   * Its bytes are sums over the calls.
   *
   * @param bytes of the messages or first ClientHellos, and then of each certificate
   * @param ticketBytes what tickets added to the hellos, whose own bytes are without them
   * @param hybridHellos how many first hellos had a hybrid key share
   */
  record Counts(
      long calls,
      double peakPerSecond,
      List<Long> bytes,
      long secondHelloBytes,
      long ticketBytes,
      long hybridHellos,
      List<String> callers) {}

  public Recording {
    Stream.of(javaHome, unseen, uses).forEach(Objects::requireNonNull);
  }

  /** {@code source} is what errors call it. */
  public static Recording parse(String source, byte[] json) {
    try {
      if (json.length == 0) {
        throw new BadInputException(
            "%s is empty: its JVM has only just started, or could not write it. Try again in a moment",
            source);
      }
      int format = JSON.readTree(json).path("pqbenchInventory").asInt();
      if (format != FORMAT) {
        throw new BadInputException(
            format > FORMAT
                ? "%s comes from a newer agent: use the pqbench that it came with"
                : "%s is JSON, but not the agent's file: give that, a keystore or PEM certificates",
            source);
      }
      return JSON.readValue(json, Recording.class);
    } catch (IOException e) {
      throw new BadInputException(
          source + " is damaged or cut off: copy the agent's file again, or record a new one", e);
    }
  }

  public int useCount() {
    return uses.size();
  }

  long endMillis() {
    return startMillis + millis;
  }
}

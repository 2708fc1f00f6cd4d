package dev.pqbench.results.store;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.pqbench.common.BadInputException;
import dev.pqbench.plan.Plan;
import dev.pqbench.plan.Suite;
import dev.pqbench.results.SavedRun;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code run.json}, and refuses one that is damaged or of a later format. */
public final class RunJson {
  static final int FORMAT = 1;

  /** Opens the JSON at its start. */
  public interface Source {
    JsonParser open() throws IOException;
  }

  private RunJson() {}

  static byte[] bytes(SavedRun run) throws JsonProcessingException {
    return Json.MAPPER.writeValueAsBytes(StoredRun.of(run));
  }

  /** The run that a {@code run.json} holds, without any secrets that an earlier release saved. */
  public static SavedRun parse(Path file, Source json) throws IOException {
    return RunSecrets.masked(asWritten(file, json));
  }

  static SavedRun asWritten(Path file, Source json) throws IOException {
    // The version comes first: a newer layout would otherwise be reported as damage.
    int format = format(json);
    if (format > FORMAT) {
      throw new BadInputException(
          "%s has format version %s, and this pqbench reads up to %s. Use a newer pqbench.",
          file, format, FORMAT);
    }
    if (format < 1) {
      throw new BadInputException(file + " is not a run.json of pqbench: it has no format version");
    }
    StoredRun stored = read(json);
    // A suite that is not installed here is no damage.
    Optional.ofNullable(stored.info())
        .map(StoredRun.Info::plan)
        .map(StoredPlan::request)
        .map(StoredRequest::suite)
        .ifPresent(Suite::named);
    try {
      requireComplete("the run", stored);
      return consistent(stored.value());
    } catch (BadInputException e) {
      throw e.in(file + " is damaged");
    }
  }

  private static SavedRun consistent(SavedRun run) {
    Plan plan = run.info().plan();
    if (Stream.of(
            run.cases().stream().map(SavedRun.Progress::planned),
            plan.groups().stream().flatMap(group -> group.cases().stream()),
            plan.baselines().values().stream())
        .flatMap(positions -> positions)
        .anyMatch(index -> index < 0 || index >= plan.cases().size())) {
      throw new BadInputException("it has a case that is not in its plan");
    }
    return run;
  }

  /** Whether a JSON object is meant as a {@code run.json}, even a damaged one. */
  public static boolean isRun(Source json) throws IOException {
    try (JsonParser parser = json.open()) {
      return seek(parser, Set.of("format", "info"));
    }
  }

  /** The format version, or 0 where there is none. */
  private static int format(Source json) throws IOException {
    try (JsonParser parser = json.open()) {
      return seek(parser, Set.of("format")) ? parser.getValueAsInt() : 0;
    }
  }

  /** Moves to the value of the first top-level field that has one of these names. */
  private static boolean seek(JsonParser parser, Set<String> names) throws IOException {
    parser.nextToken();
    for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
      parser.nextToken();
      if (names.contains(field)) {
        return true;
      }
      parser.skipChildren();
    }
    return false;
  }

  /** Binds straight from the stream: a tree of a large run takes ten times its size in memory. */
  private static StoredRun read(Source json) throws IOException {
    try (JsonParser parser = json.open()) {
      return Json.MAPPER.readValue(parser, StoredRun.class);
    }
  }

  /**
   * Jackson leaves a missing field null; only those marked as nullable may be. Arrays hold only
   * numbers.
   */
  private static void requireComplete(String name, @Nullable Object value) {
    if (value == null) {
      throw new BadInputException("'" + name + "' is missing");
    }
    if (value instanceof List<?> items) {
      items.forEach(item -> requireComplete(name, item));
    } else if (value instanceof Map<?, ?> entries) {
      entries.values().forEach(item -> requireComplete(name, item));
    } else if (value instanceof Record && !value.getClass().isAnnotationPresent(JsonFormat.class)) {
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        Object inner = valueOf(field, value);
        if (inner != null || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          requireComplete(field.getName(), inner);
        }
      }
    }
  }

  private static @Nullable Object valueOf(RecordComponent field, Object owner) {
    try {
      return field.getAccessor().invoke(owner);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}

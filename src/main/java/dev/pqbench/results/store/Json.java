package dev.pqbench.results.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.HomeFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JSON settings that all result files share. */
public final class Json {
  private static final int MAX_DEPTH = 32;
  public static final ObjectMapper MAPPER = mapper();

  private Json() {}

  /**
   * What is wrong with a JSON file, as {@code file:line: cause}.
   *
   * @param length of what the parser was given, in its characters or bytes
   */
  public static BadInputException problem(Path file, long length, JsonProcessingException problem) {
    JsonLocation at = problem.getLocation();
    String cause = String.valueOf(problem.getOriginalMessage()).lines().findFirst().orElse("");
    if (problem instanceof StreamConstraintsException) {
      cause = "nested deeper than the limit of " + MAX_DEPTH + " levels, or a value is too long";
    } else if ((problem instanceof JsonParseException
            || problem.getCause() instanceof JsonParseException)
        && at != null
        && Math.max(at.getCharOffset(), at.getByteOffset()) >= length) {
      cause = "the JSON stops in the middle; the file is truncated";
    } else if (problem instanceof MismatchedInputException wrong && !wrong.getPath().isEmpty()) {
      cause =
          wrong.getPath().stream()
              .flatMap(step -> Stream.ofNullable(step.getFieldName()))
              .collect(
                  Collectors.joining(
                      ".", "the file is damaged: '", "' has a value of the wrong kind"));
    }
    String line = at == null || at.getLineNr() < 1 ? "" : ":" + at.getLineNr();
    return new BadInputException(file + line + ": " + cause, problem);
  }

  private static ObjectMapper mapper() {
    StreamReadConstraints limits =
        StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build();

    return JsonMapper.builder(JsonFactory.builder().streamReadConstraints(limits).build())
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
        .defaultPropertyInclusion(
            JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
        .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        .addModule(
            new SimpleModule()
                .addSerializer(String.class, new WithoutHome(false))
                .addKeySerializer(String.class, new WithoutHome(true)))
        .build();
  }

  /** Writes the home folder as {@code ~} in all text, so that a file does not name its user. */
  private static final class WithoutHome extends JsonSerializer<String> {
    private final boolean forKeys;

    WithoutHome(boolean forKeys) {
      this.forKeys = forKeys;
    }

    @Override
    public void serialize(String text, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      if (forKeys) {
        out.writeFieldName(HomeFolder.hide(text));
      } else {
        out.writeString(HomeFolder.hide(text));
      }
    }
  }
}

package dev.pqbench.pqc.crypto.acvp;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pqbench.common.BadInputException;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** One ACVP test case; a field that it lacks is looked for in its group. */
record TestVector(JsonNode group, JsonNode test) {
  /** Empty if the field is not there. */
  String text(String field) {
    return (test.has(field) ? test : group).path(field).asText("");
  }

  int number(String field) {
    return (test.has(field) ? test : group).path(field).asInt();
  }

  boolean flag(String field) {
    return Boolean.parseBoolean(text(field));
  }

  /** The bytes of hex fields, joined. */
  byte[] bytes(String... fields) {
    StringBuilder hex = new StringBuilder();
    for (String field : fields) {
      if (!test.has(field) && !group.has(field)) {
        throw new BadInputException("test case %s has no \"%s\"", text("tcId"), field);
      }
      hex.append(text(field));
    }
    try {
      return HexFormat.of().parseHex(hex);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          "test case %s: \"%s\" is not hexadecimal"
              .formatted(text("tcId"), String.join("\" or \"", fields)),
          e);
    }
  }

  /** Skips the test case if the condition holds. */
  static void skipIf(boolean condition, String reason) throws NoSuchAlgorithmException {
    if (condition) {
      throw new NoSuchAlgorithmException(reason);
    }
  }
}

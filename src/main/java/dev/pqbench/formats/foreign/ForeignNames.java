package dev.pqbench.formats.foreign;

import dev.pqbench.common.BadInputException;
import dev.pqbench.common.Names;
import dev.pqbench.formats.text.FileText;
import dev.pqbench.formats.text.Sheet;
import dev.pqbench.plan.Sizes;
import dev.pqbench.pqc.CatalogCase;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.results.CaseKey;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Other tools' names for the catalog's algorithms and operations. A former name is not mapped to
 * the current scheme: a measured Kyber768 was round 3, and an HQC-128 round 4.
 */
public final class ForeignNames {
  private static final Pattern ROUND_4_HQC = Pattern.compile("(?i)hqc[-_ ]?(128|192|256)");
  private static final Map<String, String> OPERATIONS =
      Sheet.synonyms(
          "keygen keypair keygeneration generatekeypair keypairgeneration",
          "encapsulate encaps encap encapsulation",
          "decapsulate decaps decap decapsulation",
          "sign signs signing",
          "verify verification",
          "encrypt encryption",
          "decrypt decryption",
          "hash digest");

  private ForeignNames() {}

  public static Optional<Algorithm> find(String name) {
    String key = Names.key(name);
    if (key.startsWith("hqc") && key.endsWith("2025")) {
      return Catalog.find(Catalog.currentName(key.replace("2025", "")));
    }
    String plain = key.replace("slhdsapure", "slhdsa").replaceFirst("^ov(?=i|v)", "uov");
    return Catalog.find(plain.startsWith("mceliece") ? "classic" + plain : plain)
        .or(() -> Catalog.find(plain.replace("simple", "") + "r3"));
  }

  /** The catalog's name, or the name as it is. */
  public static String algorithm(String name) {
    return find(name).map(Algorithm::name).orElse(name);
  }

  /** The catalog's name, or the name as it is. */
  public static String operation(String name) {
    return findOperation(name).map(Operation::id).orElse(name);
  }

  public static Optional<Operation> findOperation(String name) {
    return Operation.find(OPERATIONS.getOrDefault(Names.key(name), name));
  }

  static String caveat(String algorithm) {
    return ROUND_4_HQC.matcher(algorithm).matches()
        ? "taken to be round-4 HQC, not the 2025 scheme"
        : "";
  }

  public static Sizes sizes(CaseKey what) {
    Algorithm algorithm = Catalog.find(what.algorithm()).orElse(null);
    Operation operation = algorithm == null ? null : Operation.find(what.operation()).orElse(null);
    if (algorithm == null || operation == null || !algorithm.operations().contains(operation)) {
      return Sizes.NONE;
    }
    Long payload = what.payloadBytes();
    Sizes sizes = CatalogCase.sizes(algorithm, operation, payload == null ? 0 : payload);
    return payload == null && algorithm.primitiveOf(operation) == Primitive.CIPHER
        ? new Sizes(sizes.nistCategory(), null, sizes.privateKeyBytes(), null, null, null, null)
        : sizes;
  }

  public static long bytes(String digits) {
    if (!digits.matches("\\d{1,15}")) {
      throw new BadInputException(FileText.quote(digits) + " is not a whole number");
    }
    return Long.parseLong(digits);
  }
}

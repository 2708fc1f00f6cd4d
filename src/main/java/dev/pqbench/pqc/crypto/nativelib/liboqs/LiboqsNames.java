package dev.pqbench.pqc.crypto.nativelib.liboqs;

import dev.pqbench.pqc.catalog.Algorithm;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * How liboqs calls one of the catalog's sets, and how its raw keys are framed. liboqs has no key
 * format of its own, so the framing is that of the set's standard, or else Bouncy Castle's.
 *
 * @param names to try in order, since they change between versions
 */
record LiboqsNames(List<String> names, KeyFraming framing) {
  private static final String NIST = "2.16.840.1.101.3.4.";
  private static final String ISO = "1.0.18033.2.2.";
  private static final String BC = "1.3.6.1.4.1.22554.";
  private static final List<String> LEVELS =
      List.of("128s", "128f", "192s", "192f", "256s", "256f");
  private static final Map<String, LiboqsNames> BY_SET = new HashMap<>();

  static {
    kems();
    signatures();
    candidates();
  }

  /** Empty for a set that no version of liboqs has in its KEM and signature APIs. */
  static Optional<LiboqsNames> of(Algorithm algorithm) {
    return Optional.ofNullable(BY_SET.get(algorithm.name()));
  }

  private static void kems() {
    numbered(NIST + "4.", 1, 1, "ML-KEM-512", "ML-KEM-768", "ML-KEM-1024");
    numbered(BC + "5.1.", 1, 1, "Classic-McEliece-348864", "Classic-McEliece-348864f");
    int arc = 1;
    for (String size : List.of("460896", "6688128", "6960119", "8192128")) {
      numbered(ISO + "6.", arc, 1, "Classic-McEliece-" + size, "Classic-McEliece-" + size + "f");
      arc += 4;
    }
    numbered(BC + "5.8.", 1, 1, "BIKE-L1", "BIKE-L3", "BIKE-L5");
    numbered(
        BC + "5.5.",
        1,
        1,
        "NTRU-HPS-2048-509",
        "NTRU-HPS-2048-677",
        "NTRU-HPS-4096-821",
        "NTRU-HRSS-701");
    put("sntrup761", KeyFraming.of(BC + "5.7.2.2").withNestedPublicKey(), "sntrup761");
    for (int at = 0; at < 3; at++) {
      put(
          "HQC-" + (2 * at + 1),
          KeyFraming.of(BC + "5.9." + (at + 1)),
          "HQC-" + (2 * at + 1),
          "HQC-" + (128 + 64 * at));
      put(
          "Kyber-" + (512 + 256 * at) + "-r3",
          KeyFraming.of(BC + "5.6." + (at + 1)),
          "Kyber" + (512 + 256 * at));
    }
    arc = 1;
    for (String expander : List.of("-SHAKE", "-AES")) {
      for (String ephemeral : List.of("", "e")) {
        for (String size : List.of("976", "1344")) {
          // Up to 0.15, FrodoKEM was the name of today's eFrodoKEM.
          String plain = "FrodoKEM-" + size + expander;
          put(ephemeral + plain, KeyFraming.of(ISO + "7." + arc++), ephemeral + plain, plain);
        }
      }
    }
  }

  private static void signatures() {
    numbered(NIST + "3.", 17, 1, "ML-DSA-44", "ML-DSA-65", "ML-DSA-87");
    numbered("1.3.9999.3.", 11, 3, "Falcon-512", "Falcon-1024");
    Map.of("2", "4.4", "3", "6.5", "5", "8.7")
        .forEach(
            (level, arcs) ->
                put(
                    "Dilithium-" + level + "-r3",
                    KeyFraming.of("1.3.6.1.4.1.2.267.7." + arcs),
                    "Dilithium" + level));
    for (int hash = 0; hash < 2; hash++) {
      for (int at = 0; at < LEVELS.size(); at++) {
        String set = (hash == 0 ? "SHA2-" : "SHAKE-") + LEVELS.get(at);
        put(
            "SLH-DSA-" + set,
            KeyFraming.of(NIST + "3." + (20 + 6 * hash + at)).withPlainPrivateKey(),
            "SLH_DSA_PURE_" + set.replace('-', '_').toUpperCase(Locale.ROOT));
        // Bouncy Castle 1.76 puts its own number for the set in front of the key.
        byte[] number = {0, (byte) (hash + 1), 2, (byte) ((at ^ 1) + 1)};
        put(
            "SPHINCS+-" + set + "-r3",
            KeyFraming.of(BC + "2.5." + (19 + 6 * (at / 2) + 2 * hash + at % 2))
                .withNestedPublicKey(number),
            "SPHINCS+-" + set + "-simple");
      }
    }
  }

  private static void candidates() {
    for (int level : List.of(1, 2, 3, 5)) {
      put(
          "MAYO-" + level,
          KeyFraming.of("1.3.9999.8." + level + ".3").withNestedPublicKey(),
          "MAYO-" + level);
    }
    int arc = 1;
    for (String set :
        List.of(
            "24-5-4", "24-5-5", "25-8-3", "29-6-5", "37-8-4", "37-17-2", "49-11-3", "56-25-2",
            "60-10-4")) {
      for (String variant : List.of("", "-esk", "-SHAKE", "-SHAKE-esk")) {
        String name = "SNOVA-" + set + variant;
        put(
            name,
            KeyFraming.of(BC + "2.11." + arc++).withNestedPublicKey(),
            name.replace('-', '_'));
      }
    }
    arc = 1;
    for (String level : List.of("Is", "Ip", "III", "V")) {
      for (String variant : List.of("", "-pkc", "-pkc-skc")) {
        put(
            "UOV-" + level + variant,
            KeyFraming.of(BC + "2.14." + arc++).withPlainPrivateKey(),
            "OV-" + level + variant);
      }
    }
    for (int category : List.of(1, 3, 5)) {
      arc = 6 * category - 1;
      for (String variant : List.of("fast-r3", "fast-r5", "short-r3", "short-r5")) {
        String set = "-cat" + category + "-gf16-" + variant;
        put(
            "MQOM2" + set,
            KeyFraming.of(BC + "2.13." + arc++).withPlainPrivateKey(),
            "mqom2" + set.replace('-', '_'));
      }
    }
  }

  /**
   * Sets that have the catalog's names, and object identifiers whose last arcs count up in steps.
   */
  private static void numbered(String stem, int first, int step, String... sets) {
    for (int at = 0; at < sets.length; at++) {
      put(sets[at], KeyFraming.of(stem + (first + step * at)), sets[at]);
    }
  }

  private static void put(String set, KeyFraming framing, String... names) {
    BY_SET.put(set, new LiboqsNames(List.of(names), framing));
  }
}

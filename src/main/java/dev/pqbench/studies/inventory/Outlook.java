package dev.pqbench.studies.inventory;

import dev.pqbench.common.Names;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Weakness;
import dev.pqbench.studies.advice.Step;
import dev.pqbench.studies.advice.UseCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a use stands, and what replaces it.
 *
 * @param steps the first two, such as "X25519MLKEM768 now"
 * @param measured null where pqbench cannot measure it, or where it has to be mended first
 */
record Outlook(Risk risk, List<String> steps, @Nullable Counterpart measured) {
  // Patterns are on Names.key.
  private static final Pattern CLASSICAL =
      Pattern.compile(
          "(rsa|dsa|dh|ec|p\\d{3}$|secp\\d+[kr]1$|brainpool|ffdhe|x(dh|25519|448)$|ed(dsa|25519|448)|sm2|elgamal|gost3410|1\\.?3\\.?101).*");
  private static final Pattern QUANTUM_SAFE =
      Pattern.compile(".*(mlkem|mldsa|slhdsa|xwing|lms|xmss).*");
  private static final Pattern SYMMETRIC =
      Pattern.compile(
          "(aes|x?chacha|poly1305|ascon|camellia|aria|twofish|sha(2|3|512|ke)|blake|hmac|kmac|hkdf|pbkdf2|scrypt|argon|pbewith.*aes).*");
  private static final Pattern WEAK_SUITE =
      Pattern.compile("(TLS|SSL)_RSA_.*|.*(NULL|anon|EXPORT|RC4|DES).*");
  private static final int LEAST_BITS = 112;

  static Outlook of(CryptoUse use) {
    Optional<Counterpart> counterpart = Counterpart.of(use);
    Optional<String> mending = mending(use);
    List<Step> planned = counterpart.map(Counterpart::steps).orElseGet(() -> likeTheUsual(use));
    boolean classical = isClassical(use);
    List<String> steps = new ArrayList<>();
    mending.ifPresent(remedy -> steps.add(remedy + " now"));
    if (use.operation().isTls() && !use.isTls13() && mending.isEmpty()) {
      steps.add("TLS 1.3 now");
    }
    for (Step step : planned) {
      steps.add(
          steps.isEmpty() || !step.isDue() ? step.subject() + " " + step.when() : step.subject());
    }
    if (steps.isEmpty() && classical) {
      steps.add("as for the key's use");
    }
    if (steps.isEmpty() && Names.key(use.algorithm()).endsWith("hmacsha1")) {
      steps.add("SHA-256 in it by 2030");
    }
    Risk risk =
        mending.isPresent() || (!classical && !planned.isEmpty())
            ? Risk.WEAK
            : classical
                ? Risk.VULNERABLE
                : counterpart.isPresent() || isKnownSafe(use) ? Risk.FINE : Risk.UNKNOWN;
    // The catalog has the old padding of RSA, and the plan knows what to do about it.
    boolean plannable = mending.isEmpty() || mending.get().equals(Weakness.RSA_PADDING.remedy());
    return new Outlook(
        risk,
        steps.stream().limit(2).toList(),
        counterpart.filter(unused -> plannable).orElse(null));
  }

  String replacement() {
    return String.join(", then ", steps);
  }

  /** What must change whether or not a quantum computer comes. */
  private static Optional<String> mending(CryptoUse use) {
    if (use.operation().isTls()
        && (!use.algorithm().matches("D?TLSv1\\.[23]")
            || WEAK_SUITE.matcher(use.suite()).matches())) {
      return Optional.of("TLS 1.3");
    }
    if (use.key().matches("\\d{1,3}")
        && Integer.parseInt(use.key()) < LEAST_BITS
        && Weakness.of(use.algorithm()).isEmpty()) {
      return Optional.of("a key of 256 bits");
    }
    // Nobody checks the signature that a root has made for itself.
    Stream<String> ofChains =
        use.links()
            .flatMap(
                link ->
                    link.selfSigned()
                        ? Stream.of(link.key())
                        : Stream.of(link.key(), link.signature(), link.issuerKey()));
    boolean keyAlone = use.operation() == Activity.GENERATE || use.operation() == Activity.STORE;
    return Stream.concat(Stream.of(use.key()), ofChains)
        .flatMap(name -> Weakness.of(name).stream())
        // A key that hides its size goes by its bare algorithm, which is no cipher.
        .filter(weak -> weak != Weakness.RSA_PADDING)
        .findFirst()
        .or(
            () ->
                Weakness.of(use.algorithm())
                    .filter(unused -> use.serverChain().isEmpty())
                    .filter(
                        weak ->
                            !keyAlone || (weak != Weakness.ECB && weak != Weakness.RSA_PADDING)))
        .map(Weakness::remedy);
  }

  private static boolean isClassical(CryptoUse use) {
    if (use.operation().isTls() && !isQuantumSafe(use.key())) {
      return true;
    }
    return Stream.concat(
            use.operation().isTls()
                ? Stream.of()
                : Stream.of(
                    use.key().isEmpty()
                        ? use.algorithm().replaceFirst("(?i).*with(?=rsa|ec|dsa)", "")
                        : use.key()),
            use.links().flatMap(link -> Stream.of(link.key(), link.issuerKey())))
        .anyMatch(name -> !isQuantumSafe(name) && CLASSICAL.matcher(Names.key(name)).matches());
  }

  private static boolean isKnownSafe(CryptoUse use) {
    return isQuantumSafe(use.key())
        || isQuantumSafe(use.algorithm())
        || SYMMETRIC.matcher(Names.key(use.algorithm())).matches();
  }

  private static boolean isQuantumSafe(String name) {
    return QUANTUM_SAFE.matcher(Names.key(name)).matches();
  }

  /** A classical scheme that the catalog lacks moves as the usual one of its kind does. */
  private static List<Step> likeTheUsual(CryptoUse use) {
    UseCase kind =
        switch (use.operation()) {
          case ACCEPT, CONNECT -> UseCase.TLS;
          case CHAIN, TRUST -> UseCase.CHAINS;
          case SIGN, VERIFY -> use.token() ? UseCase.TOKENS : UseCase.SIGNING;
          case AGREE, ENCAPSULATE, DECAPSULATE, ENCRYPT, DECRYPT -> UseCase.KEY_EXCHANGE;
          case MAC, DIGEST, DERIVE, GENERATE, STORE -> null;
        };
    if (kind == null || !isClassical(use)) {
      return List.of();
    }
    Algorithm usual =
        kind != UseCase.TLS
            ? kind.defaultBaseline()
            : Catalog.get(
                "tls:%s+%s%s"
                    .formatted(
                        isQuantumSafe(use.key()) ? "X25519MLKEM768" : "X25519",
                        Counterpart.ANY_CERTIFICATE,
                        use.resumed() ? "+resumed" : ""));
    return new Counterpart(kind, usual).steps();
  }
}

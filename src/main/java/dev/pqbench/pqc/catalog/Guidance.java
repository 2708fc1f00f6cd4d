package dev.pqbench.pqc.catalog;

import dev.pqbench.common.Names;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The one table of where schemes stand, what policies demand, and what peers support, each with its
 * source. Advice takes every such fact from here, and docs/reference/standing.md is generated from
 * it. Whoever checks the rows moves {@link #AS_OF}.
 */
@SuppressWarnings("ImmutableEnumChecker") // Names.split makes an unmodifiable list.
public enum Guidance {
  // A set has the standing of the first row that names it or its family.
  MCELIECE(
      Standing.WEAKENED,
      "McEliece",
      "Key recovery in 2^94 to 2^102 operations is conjectured for Classic McEliece, which is below category 1 for every set. No attack is practical. BSI advises against it for new systems.",
      Guidance.ZOO + ", on ePrint 2026/1630 and 2026/1984; BSI"),
  WEAKENED_CANDIDATES(
      Standing.WEAKENED,
      "MAYO-2, UOV-Ip*, UOV-III*, UOV-V*, SNOVA-25-8-3, SNOVA-37-17-2, SNOVA-24-5-5, SNOVA-56-25-2, SNOVA-29-6-5, SNOVA-75-33-2",
      "Published attacks put these sets of round 2 below their claimed category. Round 3 replaced them.",
      "PQShield's nist-sigs-zoo, on ePrint 2025/1143, 2026/237 and 2026/298"),
  MAYO(
      Standing.CANDIDATE,
      "MAYO",
      "These are the sets of round 2. Round 3 changed verification, and enlarged MAYO-1.",
      Guidance.ZOO),
  SNOVA(
      Standing.CANDIDATE,
      "SNOVA",
      "These are the sets of round 2. Round 3 replaced them all, under new names.",
      Guidance.ZOO),
  SQISIGN(
      Standing.CANDIDATE,
      "SQIsign",
      "This is version 2. After a faster attack on its problem, version 3.0 enlarged every level.",
      Guidance.ZOO + ", on ePrint 2026/1486"),
  MQOM(
      Standing.CANDIDATE,
      "MQOM",
      "This is version 2. Version 3.0 adds a missing salt, and drops the gf256 and r3 sets.",
      Guidance.ZOO),
  SDITH(
      Standing.CANDIDATE,
      "SDitH",
      "This is version 1.1. From version 2 on, signatures have about half the size.",
      Guidance.ZOO),
  OTHER_CANDIDATES(
      Standing.CANDIDATE,
      "UOV, QR-UOV, FAEST",
      "These are the sets of round 2. The schemes are now in round 3.",
      Guidance.ZOO),
  RAINBOW(
      Standing.BROKEN,
      "Rainbow",
      "A Rainbow key of level I is recovered on a laptop. Levels III and V are weaker than claimed.",
      "Beullens, ePrint 2022/214"),
  PICNIC(Standing.WITHDRAWN, "Picnic", "NIST dropped Picnic after round 3.", "NIST IR 8413"),
  EARLIER_VERSIONS(
      Standing.SUPERSEDED,
      "Kyber-r3, Dilithium-r3, SPHINCS+-r3, Ascon-128a",
      "A standard has replaced this version, and the two do not interoperate.",
      "FIPS 203, 204 and 205; SP 800-232"),
  AWAITING_A_STANDARD(
      Standing.SELECTED,
      "Falcon, HQC",
      "NIST chose them, and their standards are still to come.",
      "NIST IR 8413 and IR 8545"),
  HYBRID_DRAFTS(
      Standing.DRAFT,
      "X-Wing, Composite-ML-DSA",
      "Each joins a classical scheme to ML-KEM or ML-DSA.",
      "their Internet-Drafts"),
  NOT_CHOSEN(
      Standing.ALTERNATIVE,
      "BIKE, NTRU, NTRU-Prime, FrodoKEM, Twofish",
      "They are unbroken, but NIST did not choose them.",
      "NIST IR 8413 and IR 8545; for Twofish, the choice of AES"),
  POST_QUANTUM_STANDARDS(
      Standing.STANDARDISED,
      "ML-KEM, ML-DSA, SLH-DSA, XMSS, LMS",
      "A key of XMSS or LMS has state, and one reuse of it allows forgeries.",
      "FIPS 203, 204 and 205; SP 800-208"),
  EARLIER_STANDARDS(
      Standing.STANDARDISED,
      "RSA, ECDH, ECDSA, EdDSA, AES, ChaCha20, Ascon, SHA-2, SHA-3",
      "A quantum computer breaks the public-key schemes among them, and weakens the others.",
      "each family's standard"),

  // A policy admits what its rows name.
  NIST_ALLOWS(
      Policy.NIST,
      "ML-KEM, X-Wing, ML-DSA, Composite-ML-DSA, SLH-DSA, LMS, XMSS, AES, Ascon-AEAD128, SHA-2, SHA-3",
      0,
      "NIST allows ML-KEM and ML-DSA, alone or in a hybrid, and SLH-DSA, LMS, XMSS, AES, Ascon, SHA-2 and SHA-3.",
      Guidance.IR_8547),
  NIST_DATES(
      Policy.NIST,
      "RSA, ECDH, ECDSA, EdDSA",
      2030,
      "NIST deprecates RSA, ECDH, ECDSA and EdDSA at every strength after 2030, and disallows them after 2035.",
      Guidance.IR_8547),
  FEDERAL_DATES(
      Policy.NIST,
      "",
      0,
      "US federal high-value systems must move key establishment by the end of 2030, and signatures by the end of 2031.",
      "EO 14412 and OMB M-26-15"),
  PKCS1_KEY_TRANSPORT(
      Policy.NIST,
      "",
      0,
      "NIST has disallowed RSA key transport with PKCS #1 v1.5 since the end of 2023.",
      "SP 800-131A Rev. 2"),
  CNSA2_ALLOWS(
      Policy.CNSA2,
      "ML-KEM-1024, ML-DSA-87, LMS, XMSS, AES-256-*, SHA-384, SHA-512",
      0,
      "CNSA 2.0 allows ML-KEM-1024 without a hybrid, ML-DSA-87, AES-256, SHA-384 and SHA-512. It allows LMS and XMSS only to sign firmware and software.",
      Guidance.CNSA_FAQ),
  CNSA2_DATES(
      Policy.CNSA2,
      "",
      2030,
      "New systems must comply with CNSA 2.0 from 2027. Those that cannot are phased out by the end of 2030, and it is mandatory from the end of 2031.",
      Guidance.CNSA_FAQ),

  // What peers and JDKs support.
  HYBRID_GROUP(
      "X25519MLKEM768",
      0,
      "Browsers and OpenSSL 3.5 speak X25519MLKEM768.",
      "RFC 10024 defines the group"),
  JDK_GROUPS(
      "X25519MLKEM768, SecP256r1MLKEM768, SecP384r1MLKEM1024",
      27,
      "The JDK's own TLS has the hybrid groups from JDK 27.",
      "JEP 527"),
  JDK_SCHEMES(
      "ML-KEM, ML-DSA",
      25,
      "JDK 25 has ML-KEM and ML-DSA. So has JDK 17.0.21, while 17.0.15 has neither.",
      "pqbench's own checks"),
  TLS_CERTIFICATES(
      "ML-DSA",
      0,
      "The TLS of JDK 17 and 25, and Conscrypt's, take no ML-DSA certificate.",
      "pqbench's own checks");

  private static final LocalDate AS_OF = LocalDate.of(2026, 12, 31);

  private static final String ZOO = "PQShield's nist-sigs-zoo";
  private static final String IR_8547 = "NIST IR 8547 (final, October 2026)";
  private static final String CNSA_FAQ = "CNSSP 15 and the NSA's FAQ, which is at version 2.2";

  private final @Nullable Standing standing;
  private final @Nullable Policy policy;
  private final List<String> names;
  private final int number;
  private final String fact;
  private final String source;

  Guidance(Standing standing, String names, String fact, String source) {
    this(standing, null, names, 0, fact, source);
  }

  Guidance(Policy policy, String names, int deadline, String fact, String source) {
    this(null, policy, names, deadline, fact, source);
  }

  Guidance(String names, int jdk, String fact, String source) {
    this(null, null, names, jdk, fact, source);
  }

  Guidance(
      @Nullable Standing standing,
      @Nullable Policy policy,
      String names,
      int number,
      String fact,
      String source) {
    this.standing = standing;
    this.policy = policy;
    this.names = Names.split(names);
    this.number = number;
    this.fact = fact;
    this.source = source;
  }

  /** The row that gives a set its standing. */
  public static Guidance on(Family family, String set) {
    for (Guidance row : values()) {
      if (row.standing != null && row.covers(family, set)) {
        return row;
      }
    }
    throw new IllegalStateException("no row of Guidance gives the standing of " + set);
  }

  /** Why a set stands as it does. */
  public static String factOn(Algorithm set) {
    return on(set.family(), set.name()).fact;
  }

  /** Every page of advice says this. */
  public static String asOf() {
    return "Standing and policy are as of "
        + AS_OF.format(DateTimeFormatter.ofPattern("d MMMM uuuu", Locale.ENGLISH))
        + ".";
  }

  public boolean covers(Family family, String set) {
    for (String name : names) {
      if (name.endsWith("*")
          ? set.startsWith(name.substring(0, name.length() - 1))
          : name.equals(set) || name.equals(family.name())) {
        return true;
      }
    }
    return false;
  }

  /** Null in a row on something else. */
  public @Nullable Standing standing() {
    return standing;
  }

  /** Null in a row on something else. */
  public @Nullable Policy policy() {
    return policy;
  }

  /** Of families and sets. A final star stands for any ending. */
  public List<String> names() {
    return names;
  }

  /** The year by whose end a policy wants the move done, or the JDK that has something; else 0. */
  public int number() {
    return number;
  }

  public String fact() {
    return fact;
  }

  public String source() {
    return source;
  }
}

package dev.pqbench.agent.weaver;

import dev.pqbench.agent.Site;
import java.util.Map;
import java.util.Optional;

/**
 * A class that gets hooks.
 *
 * @param tracked whether its objects get a field for the agent
 * @param sites by a pattern on a method's name, and its parameters' descriptor if it has a bracket
 */
record Target(boolean tracked, Map<String, Site> sites) {
  /** Providers override this method, so the JDK's class alone will not do. */
  static final Target KEY_PAIRS = plain("generateKeyPair", Site.GENERATE);

  private static final String JDK_TLS = "sun/security/ssl/";
  private static final String BC_TLS = "org/bouncycastle/tls/";

  static final Map<String, Target> BY_NAME =
      Map.ofEntries(
          Map.entry(
              "java/security/Signature",
              tracked(
                  Map.of(
                      "initSign|initVerify",
                      Site.INIT,
                      "update",
                      Site.UPDATE,
                      "sign|verify",
                      Site.FINISH))),
          Map.entry(
              "java/security/MessageDigest",
              tracked(
                  Map.of(
                      "update",
                      Site.UPDATE,
                      "digest\\(\\[B\\)",
                      Site.LAST_PART,
                      "digest\\((\\[BII)?\\)",
                      Site.FINISH,
                      "reset",
                      Site.RESET))),
          Map.entry(
              "javax/crypto/Cipher",
              tracked(
                  Map.of(
                      "init",
                      Site.INIT,
                      "update",
                      Site.UPDATE,
                      "updateAAD",
                      Site.INTERNAL,
                      "doFinal\\((\\[B|\\[BII.*|L.*)\\)",
                      Site.LAST_PART,
                      "doFinal\\((\\[BI)?\\)|wrap|unwrap",
                      Site.FINISH))),
          Map.entry(
              "javax/crypto/Mac",
              tracked(
                  Map.of(
                      "init",
                      Site.INIT,
                      "update",
                      Site.UPDATE,
                      "doFinal\\(\\[B\\)",
                      Site.LAST_PART,
                      "doFinal\\((\\[BI)?\\)",
                      Site.FINISH,
                      "reset",
                      Site.RESET))),
          Map.entry(
              "javax/crypto/KeyAgreement",
              tracked(
                  Map.of(
                      "init", Site.INIT, "doPhase", Site.INTERNAL, "generateSecret", Site.FINISH))),
          Map.entry("javax/crypto/KEM", plain("newEncapsulator|newDecapsulator", Site.INIT)),
          Map.entry("javax/crypto/KEM$Encapsulator", tracked(Map.of("encapsulate", Site.FINISH))),
          Map.entry("javax/crypto/KEM$Decapsulator", tracked(Map.of("decapsulate", Site.FINISH))),
          Map.entry("javax/crypto/KeyGenerator", plain("generateKey", Site.GENERATE)),
          Map.entry("javax/crypto/SecretKeyFactory", plain("generateSecret", Site.DERIVE)),
          Map.entry("javax/crypto/KDF", plain("deriveKey|deriveData", Site.DERIVE)),

          // The JDK's housekeeping, much of which hashes with SHA-1.
          Map.entry(
              "java/security/SecureRandom",
              internal("nextBytes|setSeed|generateSeed|reseed|getDefaultPRNG|getInstance")),
          Map.entry(
              "java/security/KeyStore",
              internal("load|store|getInstance|getKey|getEntry|setEntry|setKeyEntry")),
          Map.entry(
              "java/security/KeyFactory", internal("generatePublic|generatePrivate|translateKey")),
          Map.entry("java/util/jar/JarVerifier", internal("beginEntry|update|processEntry")),
          Map.entry("java/io/ObjectStreamClass", internal("computeDefaultSUID")),
          Map.entry("javax/crypto/JceSecurity", internal("verifyProvider|verifyProviderJar")),
          Map.entry("javax/net/ssl/SSLContext", internal("getInstance|init")),

          // As it starts, jose4j tries algorithms out, with real calls.
          Map.entry("org/jose4j/jwa/AlgorithmFactory", internal("registerAlgorithm")),
          Map.entry(
              JDK_TLS + "HandshakeContext",
              tracked(Map.of("dispatch\\(BLjava/nio/ByteBuffer;\\)", Site.TLS_MESSAGE))),
          Map.entry(JDK_TLS + "PostHandshakeContext", internal("dispatch")),
          Map.entry(
              JDK_TLS + "TransportContext",
              new Target(
                  false, Map.of("finishHandshake", Site.TLS_FINISHED, "kickstart", Site.INTERNAL))),
          Map.entry(JDK_TLS + "SSLTransport", internal("decode")),
          Map.entry(JDK_TLS + "OutputRecord", internal("encrypt")),
          Map.entry(JDK_TLS + "SSLEngineImpl", internal("tryNewSessionTicket")),
          Map.entry(JDK_TLS + "SSLSocketImpl", internal("tryNewSessionTicket")),
          Map.entry(
              BC_TLS + "TlsProtocol",
              tracked(
                  Map.of(
                      "completeHandshake",
                      Site.TLS_FINISHED,
                      "processRecord|processHandshakeQueue|dispatchHandshakeMessage|writeRecord",
                      Site.INTERNAL))),
          Map.entry(BC_TLS + "TlsClientProtocol", internal("connect|beginHandshake")),
          Map.entry(
              BC_TLS + "TlsServerProtocol",
              new Target(
                  false,
                  Map.of("handleHandshakeMessage", Site.TLS_MESSAGE, "accept", Site.INTERNAL))),
          Map.entry(BC_TLS + "RecordStream", internal("decodeAndVerify|writeRecord")),
          Map.entry(
              "org/conscrypt/ConscryptEngine",
              tracked(
                  Map.of(
                      "finishHandshake",
                      Site.TLS_FINISHED,
                      "wrap|unwrap|beginHandshakeInternal",
                      Site.INTERNAL))));

  /** Libraries that do cryptography without JCA or JSSE, by a part of their classes' names. */
  static final Map<String, String> UNSEEN =
      Map.of(
          "/bouncycastle/crypto/", "Bouncy Castle's lightweight API",
          "/crypto/tink/", "Tink's own implementations",
          "/internal/tcnative/SSL", "Netty's native TLS",
          "/tomcat/util/net/openssl/OpenSSLEngine", "Tomcat's native TLS",
          "/tomcat/util/net/openssl/panama/OpenSSLEngine", "Tomcat's native TLS",
          "/ConscryptFileDescriptorSocket", "Conscrypt's older sockets",
          "/wolfssl/", "wolfSSL",
          "/lazysodium/", "libsodium",
          "/awssdk/crt/", "the AWS Common Runtime",
          "/BCrypt", "bcrypt");

  Optional<Site> siteOf(String method, String descriptor) {
    String withParameters = method + descriptor.substring(0, descriptor.indexOf(')') + 1);
    return sites.entrySet().stream()
        .filter(site -> method.matches(site.getKey()) || withParameters.matches(site.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static Target tracked(Map<String, Site> sites) {
    return new Target(true, sites);
  }

  private static Target plain(String methods, Site site) {
    return new Target(false, Map.of(methods, site));
  }

  private static Target internal(String methods) {
    return plain(methods, Site.INTERNAL);
  }
}

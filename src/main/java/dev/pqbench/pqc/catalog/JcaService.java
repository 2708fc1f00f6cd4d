package dev.pqbench.pqc.catalog;

import java.util.List;

/**
 * How one primitive is reached in a provider.
 *
 * @param names JCA names to try in order; providers spell some differently
 */
public record JcaService(Api api, List<String> names) {
  /** The calling convention, which picks the adapter. */
  public enum Api {
    /** {@code javax.crypto.KEM}. */
    KEM(Primitive.KEM),
    /** Bouncy Castle's {@code KeyGenerator} with its KEM specs. */
    KEM_AS_KEY_GENERATOR(Primitive.KEM),
    /** Diffie-Hellman with an ephemeral key, as a KEM. */
    KEY_AGREEMENT(Primitive.KEM),
    /** A random secret under the algorithm's public-key cipher, as a KEM. */
    KEY_TRANSPORT(Primitive.KEM),
    SIGNATURE(Primitive.SIGNATURE),
    /** RSA-PSS with SHA-256, MGF1 and a 32-byte salt. */
    PSS(Primitive.SIGNATURE),
    /** RSA-OAEP with SHA-256 and MGF1. */
    OAEP(Primitive.PUBLIC_KEY_CIPHER),
    PKCS1(Primitive.PUBLIC_KEY_CIPHER),
    /** A cipher that takes {@code GCMParameterSpec}. */
    GCM(Primitive.CIPHER),
    /** A cipher that takes {@code IvParameterSpec}. */
    IV_CIPHER(Primitive.CIPHER),
    /** Bouncy Castle's lightweight {@code AsconEngine}. */
    ASCON_ENGINE(Primitive.CIPHER),
    /** Bouncy Castle's lightweight CMAC over Twofish. */
    TWOFISH_CMAC(Primitive.MAC),
    DIGEST(Primitive.DIGEST),
    HYBRID(Primitive.HYBRID),
    COMBINED(Primitive.COMBINED),
    HANDSHAKE(Primitive.HANDSHAKE),
    TLS(Primitive.TLS),
    JWT(Primitive.TOKEN),
    CHAIN(Primitive.CHAIN);

    private final Primitive primitive;

    Api(Primitive primitive) {
      this.primitive = primitive;
    }

    Primitive primitive() {
      return primitive;
    }
  }
}

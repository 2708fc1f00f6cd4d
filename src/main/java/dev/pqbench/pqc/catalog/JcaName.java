package dev.pqbench.pqc.catalog;

import dev.pqbench.common.Names;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A name that Java programs ask JCA for, such as {@code SHA256withRSA}, with the set that it leads
 * to. JCA's names leave the key's size out, so one may follow, as in {@code SHA256withRSA-3072}.
 *
 * @param primitive what it does with the set, which for RSA the set's name does not tell
 */
public record JcaName(String typed, String set, Primitive primitive, boolean sizeIsAssumed) {
  private static final String HASH = "sha(?:256|384|512)";
  private static final String SIZE = "(?:[/(]?p?(?<bits>\\d{3,4})(?:bits?)?\\)?)?";

  /** Patterns are on {@link Names#key}; {@code set} takes the key's bits. */
  private record Form(Pattern pattern, String set, int usualBits, Primitive primitive) {
    Form(String name, String set, int usualBits, Primitive primitive) {
      this(Pattern.compile("(?:" + name + ")" + SIZE), set, usualBits, primitive);
    }
  }

  private static final List<Form> FORMS =
      List.of(
          new Form(HASH + "withrsa", "RSA-%s-PKCS1", 2048, Primitive.SIGNATURE),
          new Form(HASH + "withrsa(?:/pss|andmgf1)|rsassapss", "RSA-%s", 2048, Primitive.SIGNATURE),
          new Form("rsa/(?:ecb|none)/pkcs1padding", "RSA-%s-PKCS1", 2048, Primitive.KEM),
          new Form(
              "rsa/(?:ecb|none)/oaep(?:withsha\\d+andmgf1)?padding", "RSA-%s", 2048, Primitive.KEM),
          new Form("sha256withecdsa(?:inp1363format)?", "ECDSA-P%s", 256, Primitive.SIGNATURE),
          new Form("sha384withecdsa(?:inp1363format)?", "ECDSA-P%s", 384, Primitive.SIGNATURE),
          new Form("xdh", "X25519", 0, Primitive.KEM),
          new Form("aes/gcm/nopadding", "AES-%s-GCM", 256, Primitive.CIPHER),
          new Form("aes/ctr/nopadding", "AES-%s-CTR", 256, Primitive.CIPHER),
          new Form("aes/cbc/pkcs[57]padding", "AES-%s-CBC", 256, Primitive.CIPHER),
          new Form("chacha20/poly1305/nopadding", "ChaCha20-Poly1305", 0, Primitive.CIPHER));

  /** Its set need not be in the catalog, which lacks some sizes. */
  public static Optional<JcaName> find(String typed) {
    // The JDK also has AES with its size in front, as in AES_128/GCM/NoPadding.
    String key = Names.key(typed).replaceFirst("^aes(\\d{3})(/.*)", "aes$2$1");
    for (Form form : FORMS) {
      Matcher name = form.pattern().matcher(key);
      if (name.matches()) {
        String bits = name.group("bits");
        return Optional.of(
            new JcaName(
                typed.strip(),
                form.set().formatted(bits == null ? form.usualBits() : bits),
                form.primitive(),
                bits == null && form.set().matches("(RSA|AES).*")));
      }
    }
    return Optional.empty();
  }

  /** What to tell a user about a name that services have, and that the catalog lacks. */
  static Optional<String> unmeasured(String typed) {
    String name = Names.key(typed);
    if (name.matches("(hmac|hs(256|384|512)).*")) {
      return Optional.of(
          "HMAC is quantum-safe and can stay. For its cost, name its hash, such as SHA-256.");
    }
    if (name.matches("(tls|ssl)(v?\\d|.*with|aes|chacha).*")) {
      return Optional.of(
          "pqbench measures TLS 1.3, which post-quantum groups need. Name its group and certificate, such as tls:X25519+RSA-2048.");
    }
    return Weakness.of(typed)
        .map(
            weak ->
                "It is weak already, without a quantum computer. Replace it now with %s, and name that."
                    .formatted(weak.remedy()));
  }

  public String note() {
    return typed
        + " selects "
        + set
        + "."
        + (sizeIsAssumed
            ? " If your key has another size, add its bits, as in "
                + typed
                + (set.startsWith("RSA") ? "-3072." : "-128.")
            : "");
  }
}

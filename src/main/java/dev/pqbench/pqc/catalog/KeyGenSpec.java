package dev.pqbench.pqc.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How keys are made.
 *
 * @param names JCA names of the generator and key factory, to try in order
 * @param bits the size to ask the generator for, or 0
 * @param curve the named curve to ask for
 * @param constant a parameter spec to ask for, from the provider's jars: {@code class#field}, or
 *     {@code class#method#text#text} for a static factory
 */
public record KeyGenSpec(
    List<String> names, int bits, @Nullable String curve, @Nullable String constant) {
  public static KeyGenSpec named(String... names) {
    return new KeyGenSpec(List.of(names), 0, null, null);
  }

  public static KeyGenSpec sized(String name, int bits) {
    return new KeyGenSpec(List.of(name), bits, null, null);
  }

  public static KeyGenSpec onCurve(String curve) {
    return new KeyGenSpec(List.of("EC"), 0, curve, null);
  }

  /** A constant of one of the {@code ParameterSpec} classes of Bouncy Castle's PQC provider. */
  public static KeyGenSpec bcSpec(String name, String field) {
    String constant = "org.bouncycastle.pqc.jcajce.spec." + name + "ParameterSpec#" + field;
    return new KeyGenSpec(List.of(name), 0, null, constant);
  }

  /** The same, from a generator whose own name tells the set. */
  public KeyGenSpec fromGenerator(String name) {
    return new KeyGenSpec(List.of(name), bits, curve, constant);
  }

  /**
   * Whether the constant only repeats the generator's name, so that other libraries need none.
   * Without it, each of Bouncy Castle 1.85's generators for HQC makes keys of the smallest set.
   */
  public boolean constantRepeatsName() {
    return names.get(0).startsWith("HQC-");
  }

  /** Whether a key is an ML-DSA key and a classical one together. */
  public boolean isComposite() {
    return names.get(0).startsWith("MLDSA");
  }
}

package dev.pqbench.studies.inventory;

/** What a service does with an algorithm. The agent writes these names in lower case. */
public enum Activity {
  ACCEPT("TLS server"),
  CONNECT("TLS client"),
  SIGN("sign"),
  VERIFY("verify"),
  AGREE("agree on a key"),
  ENCAPSULATE("encapsulate"),
  DECAPSULATE("decapsulate"),
  ENCRYPT("encrypt"),
  DECRYPT("decrypt"),
  MAC("MAC"),
  DIGEST("hash"),
  DERIVE("derive a key"),
  GENERATE("make a key"),

  // What a file holds.
  CHAIN("certificate chain"),
  TRUST("trusted certificate"),
  STORE("stored key");

  private final String words;

  Activity(String words) {
    this.words = words;
  }

  String words() {
    return words;
  }

  boolean isTls() {
    return this == ACCEPT || this == CONNECT;
  }

  boolean isInAFile() {
    return compareTo(CHAIN) >= 0;
  }
}

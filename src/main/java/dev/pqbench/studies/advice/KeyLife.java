package dev.pqbench.studies.advice;

/** Whether public keys are part of each exchange. */
public enum KeyLife {
  /** As in TLS: each exchange makes a key to encapsulate to, and public keys travel. */
  EPHEMERAL,
  /** The peer holds the public key already: only the ciphertext or the signature travels. */
  STATIC
}

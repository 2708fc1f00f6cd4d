package dev.pqbench.pqc.crypto;

/** HKDF with SHA-256 and no salt. */
public interface Kdf {
  byte[] derive(byte[] secret, byte[] context, int length);
}

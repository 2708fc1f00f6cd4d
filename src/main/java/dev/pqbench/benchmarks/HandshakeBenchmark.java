package dev.pqbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** A bare handshake of any three algorithms, named {@code handshake:KEM+SIGNATURE+AEAD}. */
public class HandshakeBenchmark extends ConversationBenchmark {
  @Param({"handshake:X25519+ECDSA-P256+AES-256-GCM", "handshake:ML-KEM-768+ML-DSA-65+AES-256-GCM"})
  public String algorithm;
}

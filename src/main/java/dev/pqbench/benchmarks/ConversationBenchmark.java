package dev.pqbench.benchmarks;

import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.inputs.ClientInputs;
import dev.pqbench.pqc.inputs.HandshakeInputs;
import dev.pqbench.pqc.inputs.ServerInputs;
import dev.pqbench.pqc.workload.Conversation;
import dev.pqbench.pqc.workload.handshake.HandshakeSuite;
import dev.pqbench.pqc.workload.tls.TlsProtocol;
import java.security.GeneralSecurityException;
import javax.net.ssl.SSLEngine;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * The operations of a handshake. Every call has new peers and new ephemeral keys, and fails unless
 * both ends connect.
 */
public abstract class ConversationBenchmark extends CryptoBenchmark {
  /** Times the calls of {@link #client} and {@link #server} on one thread, with no network. */
  @Benchmark
  public Conversation handshake(HandshakeInputs in) throws GeneralSecurityException {
    return in.protocol.open().complete();
  }

  /**
   * Times the client's two steps; JMH's clock is stopped for the server's. In {@link
   * HandshakeSuite} they are {@link KemBenchmark#keygen} and the key's encoding, then SHA-256,
   * {@link SignatureBenchmark#verify}, {@link KemBenchmark#decapsulate}, {@link
   * HybridBenchmark#derive} and {@link HybridBenchmark#demEncrypt} of 64 bytes. In {@link
   * TlsProtocol} they are a new {@link SSLEngine} with every {@code wrap}, {@code unwrap} and
   * delegated task of its handshake, and emptying the {@link KeyCaches} before the certificate
   * arrives.
   */
  @Benchmark
  public void client(ClientInputs in) throws GeneralSecurityException {
    in.handshakes.clientSteps();
  }

  /**
   * Times the server's two steps; JMH's clock is stopped for the client's. In {@link
   * HandshakeSuite} they are {@link KemBenchmark#decodePublic}, {@link KemBenchmark#encapsulate},
   * SHA-256, {@link HybridBenchmark#derive} and {@link SignatureBenchmark#sign}, then {@link
   * HybridBenchmark#demDecrypt}. In {@link TlsProtocol} they are a new {@link SSLEngine} and its
   * handshake, as for the {@link #client}.
   */
  @Benchmark
  public void server(ServerInputs in) throws GeneralSecurityException {
    in.handshakes.serverSteps();
  }
}

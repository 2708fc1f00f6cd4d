package dev.pqbench.pqc.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pqbench.benchmarks.HybridBenchmark;
import dev.pqbench.benchmarks.RsaBenchmark;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.workload.HandshakeProtocol;
import dev.pqbench.pqc.workload.tls.TlsCredentials;
import dev.pqbench.pqc.workload.tls.TlsProtocol;
import java.io.ByteArrayInputStream;
import java.lang.reflect.Field;
import java.security.GeneralSecurityException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A call that stands for meeting a new key gets no help from a provider's caches. */
class NewKeysTest {
  private static final Map<String, String> FRESH = Map.of("keys", "fresh");

  /** Bouncy Castle applies this limit only to a modulus that it does not remember. */
  private static final String MAX_BITS = "org.bouncycastle.rsa.max_size";

  /** The JDK's TLS is given its group in this property, which Bouncy Castle's reads too. */
  @AfterEach
  void allowEveryGroup() {
    System.clearProperty("jdk.tls.namedGroups");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bc", "bc@1.85.2", "bc@1.76"})
  void bouncyCastleValidatesTheModulusInEveryCall(String provider) throws Throwable {
    TrialContext rsa = new TrialContext(Backends.of("RSA-2048", provider), 1);
    RsaBenchmark benchmark = new RsaBenchmark();
    EncodedKeys encoded = PreparedInputs.of(new EncodedKeys(), rsa, Map.of());
    KemInputs kem = PreparedInputs.of(new KemInputs(), rsa, FRESH);
    assertValidatesAgain(() -> benchmark.decodePublic(encoded));
    assertValidatesAgain(() -> benchmark.decodePrivate(encoded));
    assertValidatesAgain(() -> benchmark.encapsulate(kem));
    assertValidatesAgain(() -> benchmark.decapsulate(kem));
  }

  @Test
  void soItDoesInWorkloads() throws Throwable {
    HybridKeys hybrid =
        PreparedInputs.of(new HybridKeys(), trial("hybrid:RSA-2048+AES-256-GCM"), FRESH);
    assertValidatesAgain(() -> new HybridBenchmark().encapsulate(hybrid));
    HandshakeProtocol suite =
        HandshakeInputs.protocol(trial("handshake:RSA-2048+Ed25519+AES-256-GCM"));
    assertValidatesAgain(() -> suite.open().complete());
    HandshakeProtocol tls = HandshakeInputs.protocol(trial("tls:X25519+RSA-2048"));
    assertValidatesAgain(() -> tls.open().complete());
  }

  @Test
  void theJdkBlindsAFreshPrivateKeyAnew() throws Exception {
    Field field = Class.forName("sun.security.rsa.RSACore").getDeclaredField("blindingCache");
    field.setAccessible(true);
    Map<?, ?> blinding = (Map<?, ?>) field.get(null);
    SignatureInputs in =
        PreparedInputs.of(
            new SignatureInputs(), new TrialContext(Backends.of("RSA-2048", "jdk"), 1), FRESH);
    new RsaBenchmark().sign(in);
    assertThat(blinding).isNotEmpty();
    in.samples.next().privateKey();
    assertThat(blinding).isEmpty();
  }

  @Test
  void theJdksTlsClientParsesTheCertificateInEveryHandshake() throws GeneralSecurityException {
    Backend backend = Backends.of("tls:X25519+ECDSA-P256", "jdk");
    TlsCredentials credentials = TlsCredentials.issue(backend);
    byte[] leaf = credentials.server().certificates().get(0);
    TlsProtocol tls = new TlsProtocol(backend, credentials);
    Certificate remembered = parse(leaf);
    assertThat(parse(leaf)).isSameAs(remembered);
    tls.open().complete();
    assertThat(parse(leaf)).isNotSameAs(remembered);
  }

  private static Certificate parse(byte[] der) throws GeneralSecurityException {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(der));
  }

  private static TrialContext trial(String algorithm) throws GeneralSecurityException {
    return new TrialContext(Backends.of(algorithm, "bc"), 1);
  }

  private static void assertValidatesAgain(ThrowingCallable call) throws Throwable {
    call.call();
    System.setProperty(MAX_BITS, "1024");
    try {
      assertThatThrownBy(call).hasStackTraceContaining("modulus");
    } finally {
      System.clearProperty(MAX_BITS);
    }
  }
}

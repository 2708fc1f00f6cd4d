package dev.pqbench.pqc.inputs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.pqbench.benchmarks.AesBenchmark;
import dev.pqbench.benchmarks.Sha2Benchmark;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.crypto.SeededMessages;
import dev.pqbench.pqc.crypto.SymmetricCipher;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.CheckRecorder;
import dev.pqbench.pqc.crypto.nativelib.NativeMessage;
import dev.pqbench.testing.NativeLibraries;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Map;
import javax.crypto.BadPaddingException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** OpenSSL's ciphers and hashes are timed on messages that stay in native memory. */
class NativeMessagesTest {
  /** A pool holds two messages of this length. */
  private static final int PAYLOAD = 100_000;

  @ParameterizedTest
  @CsvSource({
    "AES-256-GCM, ENCRYPT",
    "AES-256-GCM, DECRYPT",
    "AES-128-CBC, DECRYPT",
    "AES-128-CTR, ENCRYPT",
    "ChaCha20-Poly1305, ENCRYPT",
    "hybrid:X25519+AES-256-GCM, DEM_ENCRYPT",
    "hybrid:X25519+AES-256-GCM, DEM_DECRYPT",
    "hybrid:X25519+AES-256-GCM, KEYGEN_ROUND_TRIP"
  })
  void aTimedCallPutsNoMessageOnTheHeap(String algorithm, Operation operation) throws Exception {
    TrialContext trial = trial(algorithm);
    Class<?> type = Class.forName(Algorithm.BENCHMARKS + trial.algorithm().benchmark());
    Method method =
        Arrays.stream(type.getMethods())
            .filter(one -> one.getName().equals(operation.method()))
            .findFirst()
            .orElseThrow();
    Object benchmark = type.getConstructor().newInstance();
    Inputs inputs =
        prepared((Inputs) method.getParameterTypes()[0].getConstructor().newInstance(), trial);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    method.invoke(benchmark, inputs);

    long before = threads.getCurrentThreadAllocatedBytes();
    method.invoke(benchmark, inputs);
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;

    assertThat(allocated).isLessThan(PAYLOAD / 2);
    inputs.validate(trial);
  }

  @Test
  void eachTimedCallEncryptsTheNextMessageUnderANewNonce_asTheJdkReadsIt() throws Exception {
    CipherInputs in = prepared(new CipherInputs(), trial("AES-256-GCM"));
    SymmetricCipher jdk = Backends.of("AES-256-GCM", "jdk").cipher();
    long counter = ByteBuffer.wrap(in.nonces.next()).getLong();

    for (int call = 0; call < 5; call++) {
      byte[] sealed = in.cipher.output(new AesBenchmark().encrypt(in)).bytes();
      byte[] nonce = ByteBuffer.allocate(12).putLong(++counter).array();
      assertThat(jdk.decrypt(in.samples.get(call).key().get(), nonce, sealed))
          .isEqualTo(SeededMessages.of(PAYLOAD, call % 2));
    }
  }

  @Test
  void eachTimedCallHashesTheNextMessage_andLeavesItsDigestInNativeMemory() throws Exception {
    DigestInputs in = prepared(new DigestInputs(), trial("SHA-256"));

    for (int call = 0; call < 5; call++) {
      byte[] returned = new Sha2Benchmark().hash(in);
      assertThat(returned).isEmpty();
      assertThat(in.digest.output(returned).bytes())
          .isEqualTo(
              MessageDigest.getInstance("SHA-256").digest(SeededMessages.of(PAYLOAD, call % 2)));
    }
  }

  @Test
  void aTimedCallRefusesACiphertextThatWasChangedInNativeMemory() throws Exception {
    CipherInputs in = prepared(new CipherInputs(), trial("AES-256-GCM"));
    NativeMessage ciphertext = (NativeMessage) in.samples.get(0).ciphertext();
    ciphertext.fill(CheckRecorder.tampered(ciphertext.bytes()));

    assertThatThrownBy(() -> new AesBenchmark().decrypt(in))
        .isInstanceOf(BadPaddingException.class);
  }

  private static TrialContext trial(String algorithm) throws Exception {
    return new TrialContext(
        Backends.of(algorithm, NativeLibraries.systemOpenssl()), PreparedInputs.POOL);
  }

  private static <T extends Inputs> T prepared(T inputs, TrialContext trial) throws Exception {
    return PreparedInputs.of(inputs, trial, Map.of("payload", String.valueOf(PAYLOAD)));
  }
}

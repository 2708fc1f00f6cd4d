package dev.pqbench.pqc;

import dev.pqbench.plan.Case;
import dev.pqbench.plan.CaseTraits;
import dev.pqbench.plan.HeapSize;
import dev.pqbench.plan.Sizes;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.catalog.RawSizes;
import dev.pqbench.pqc.catalog.workloads.JwsAlgorithm;
import dev.pqbench.run.host.Host;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the catalog knows about a case. */
public record CatalogCase(Case timed) implements CaseTraits {
  /**
   * The JDK's AES modes have their fast code only once the method that takes a whole message is
   * compiled. Until then they run up to 30 times slower, at a steady pace.
   */
  private static final int JDK_CIPHER_WARMUP_CALLS = 6000;

  private static final int JDK_CIPHER_MAX_PAYLOAD = 128 << 10;

  /** Most of a TLS stack runs once a handshake, so it takes thousands to get it compiled. */
  private static final int TLS_WARMUP_CALLS = 9000;

  /**
   * These try candidates until one makes a key, so that a call may take ten times as long as the
   * last.
   */
  private static final Set<String> SEARCH_FOR_KEYS =
      Set.of("RsaBenchmark", "McElieceBenchmark", "FalconBenchmark");

  /** The catalog's sizes for one of an algorithm's operations. */
  public static Sizes sizes(Algorithm algorithm, Operation operation, long payloadBytes) {
    RawSizes shape = algorithm.sizes();
    Primitive primitive = algorithm.primitiveOf(operation);
    long output = algorithm.outputBytes(operation, payloadBytes);
    boolean emptyCiphertext = primitive == Primitive.CIPHER && operation.takesPayload();
    return new Sizes(
        algorithm.nistCategory(),
        ifAny(shape.publicKey()),
        ifAny(shape.privateKey()),
        emptyCiphertext ? Long.valueOf(output) : ifAny(output),
        primitive == Primitive.KEM ? ifAny(shape.secret()) : null,
        null,
        null);
  }

  @Override
  public Sizes sizes() {
    return sizes(algorithm(), operation(), timed.payloadOrZero());
  }

  @Override
  public Map<String, String> params() {
    Map<String, String> params = new TreeMap<>(timed.params());
    params.put("algorithm", timed.subject());
    params.put("provider", timed.build());
    if (timed.payloadFile() != null) {
      params.put(Case.FILE, Path.of(timed.payloadFile()).toUri().toString());
    }
    if (timed.payloadBytes() != null) {
      params.put("payload", timed.payloadBytes().toString());
    }
    return params;
  }

  @Override
  public String topic() {
    return timed.operation();
  }

  @Override
  public Object groupKey() {
    return operation();
  }

  /** A workload's stages are compared with its totals too. */
  @Override
  public boolean joinsGroups() {
    return algorithm().isWorkload();
  }

  @Override
  public double callMillis() {
    return algorithm().cost().millis(operation(), timed.payloadOrZero());
  }

  @Override
  public double startMillis() {
    return 1100;
  }

  @Override
  public double warmupMillis() {
    boolean symmetric = algorithm().is(Primitive.CIPHER) || algorithm().is(Primitive.DIGEST);
    return warmsSlowly() ? 45_000 : symmetric ? 1400 : 3400;
  }

  @Override
  public int minWarmupCalls() {
    boolean jdkCipher =
        timed.build().equals("jdk")
            && algorithm().is(Primitive.CIPHER)
            && timed.payloadOrZero() <= JDK_CIPHER_MAX_PAYLOAD;
    return warmsSlowly() ? TLS_WARMUP_CALLS : jdkCipher ? JDK_CIPHER_WARMUP_CALLS : 0;
  }

  @Override
  public boolean warmsSlowly() {
    return algorithm().is(Primitive.TLS);
  }

  @Override
  public boolean scattersByCall() {
    return operation() == Operation.KEYGEN
        && Stream.concat(Stream.of(algorithm()), algorithm().parts().stream())
            .anyMatch(one -> SEARCH_FOR_KEYS.contains(one.family().benchmark()));
  }

  /** Parsing, protocols and native bindings spend their time in the JDK's general code. */
  @Override
  public boolean isArithmetic() {
    return staysOnHeap()
        && !algorithm().isWorkload()
        && !timed.params().containsKey(Case.KEYS)
        && operation() != Operation.DECODE_PUBLIC
        && operation() != Operation.DECODE_PRIVATE;
  }

  @Override
  public Duration timeout() {
    return algorithm().cost().timeout(timed.payloadOrZero());
  }

  @Override
  public Duration longestStep() {
    return algorithm().cost().longestStep(timed.payloadOrZero());
  }

  @Override
  public HeapSize heap() {
    return HeapSize.forPayloads(timed, Host.memoryBytes());
  }

  @Override
  public boolean staysOnHeap() {
    return !ProviderName.Library.of(timed.build()).isNative();
  }

  @Override
  public boolean timesOneSide() {
    return operation().isOneSide();
  }

  @Override
  public boolean isExternal() {
    return false;
  }

  @Override
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (!staysOnHeap()) {
      notes.add("native memory is not counted in heap figures");
    }
    if (ProviderName.Library.of(timed.build()) == ProviderName.Library.LIBOQS
        && (operation() == Operation.WRAP
            || operation() == Operation.UNWRAP
            || algorithm().parts().stream().anyMatch(part -> !part.family().postQuantum()))) {
      notes.add("its classical and symmetric steps ran on the JDK's providers");
    }
    if (algorithm().is(Primitive.TOKEN)) {
      JwsAlgorithm.outgrown(algorithm().outputBytes(Operation.SIGN, timed.payloadOrZero()))
          .ifPresent(notes::add);
    }
    return notes;
  }

  private Algorithm algorithm() {
    return Catalog.get(timed.subject());
  }

  private Operation operation() {
    return Operation.find(timed.operation()).orElseThrow();
  }

  private static @Nullable Long ifAny(long bytes) {
    return bytes == 0 ? null : bytes;
  }
}

package dev.pqbench.pqc.catalog;

import dev.pqbench.pqc.catalog.workloads.JwsAlgorithm;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One parameter set, or a workload that is made of several.
 *
 * @param isDefault whether its family's name, and {@code --all}, select it
 * @param nistCategory 1 to 5 as its specification claims, or null where that claims none
 * @param benchmark the simple name of its JMH class
 * @param link the page that specifies it, which for most sets is their family's
 * @param pinnedBc the older Bouncy Castle that runs it, where the current one has dropped it
 * @param knownAnswer for a hash, the first bytes of its digest of "abc", in hex
 * @param parts a workload's sets, in the order of its name; none for a parameter set
 * @param kemCount how many of the parts, from the first on, are the {@link #keyExchange}
 */
public record Algorithm(
    String name,
    Family family,
    boolean isDefault,
    @Nullable Integer nistCategory,
    Standing standing,
    RawSizes sizes,
    KeyGenSpec keys,
    List<JcaService> services,
    CostEstimate cost,
    String benchmark,
    String link,
    @Nullable String pinnedBc,
    @Nullable String knownAnswer,
    List<Algorithm> parts,
    int kemCount) {

  /** What comes before a {@link #benchmark} in its full name. */
  public static final String BENCHMARKS = "dev.pqbench.benchmarks.";

  /** AES key wrap of a 256-bit key. */
  private static final int WRAPPED_KEY_BYTES = 40;

  public List<Primitive> primitives() {
    return services.stream().map(service -> service.api().primitive()).toList();
  }

  public boolean is(Primitive primitive) {
    return primitives().contains(primitive);
  }

  /** Whether its KEM is a secret under a public-key cipher, as RSA's is. */
  public boolean transportsKeys() {
    return uses(JcaService.Api.KEY_TRANSPORT);
  }

  public boolean uses(JcaService.Api api) {
    return services.stream().anyMatch(service -> service.api() == api);
  }

  public boolean isAead() {
    return is(Primitive.CIPHER) && sizes.output() > 0;
  }

  /** Whether it is a handshake suite or TLS. */
  public boolean isHandshake() {
    return is(Primitive.HANDSHAKE) || is(Primitive.TLS);
  }

  /** Whether it is a post-quantum scheme, or a workload with one among its parts. */
  public boolean isPostQuantum() {
    return isWorkload() ? parts.stream().anyMatch(Algorithm::isPostQuantum) : family.postQuantum();
  }

  public boolean isWorkload() {
    return !parts.isEmpty();
  }

  /** The parameter sets that it runs on: a workload's parts, or else itself. */
  public List<Algorithm> sets() {
    return isWorkload() ? parts : List.of(this);
  }

  /** The sets that agree on its secret: a KEM itself, or those of a workload. */
  public List<Algorithm> keyExchange() {
    if (!isWorkload()) {
      return is(Primitive.KEM) ? List.of(this) : List.of();
    }
    return parts.subList(0, kemCount);
  }

  /** The sets that sign for it: a signature scheme itself, or those of a workload. */
  public List<Algorithm> authentication() {
    return (isWorkload() ? parts.stream().skip(keyExchange().size()) : Stream.of(this))
        .filter(set -> set.is(Primitive.SIGNATURE))
        .toList();
  }

  /** A workload's cipher, or a token's signature scheme. */
  public Algorithm lastPart() {
    return parts.get(parts.size() - 1);
  }

  /** How a {@code jwt:} workload signs. */
  public JwsAlgorithm jws() {
    return JwsAlgorithm.find(lastPart().name()).orElseThrow();
  }

  /** Whether the operation is a workload's total, which includes several of its stages. */
  public boolean isTotal(Operation operation) {
    return isWorkload() && !operation.isStage();
  }

  public boolean hasKeyPair() {
    return primitives().get(0).hasKeyPair();
  }

  public JcaService service(Primitive primitive) {
    return services.get(primitives().indexOf(primitive));
  }

  /** The operations that run when the user names none. */
  public List<Operation> defaultOperations() {
    return Arrays.stream(Operation.values())
        .filter(op -> primitives().stream().anyMatch(primitive -> primitive.runsByDefault(op)))
        .toList();
  }

  /** Every operation, those on request included. */
  public List<Operation> operations() {
    return Arrays.stream(Operation.values())
        .filter(op -> primitives().stream().anyMatch(primitive -> primitive.offers(op)))
        .toList();
  }

  /** The primitive that one of {@link #operations} belongs to. */
  public Primitive primitiveOf(Operation operation) {
    return primitives().stream().filter(p -> p.offers(operation)).findFirst().orElseThrow();
  }

  /** The most that a public-key cipher can encrypt. */
  public int maxPlaintext() {
    return sizes.output() - sizes.padding();
  }

  /** The size of the ciphertext, signature or digest that goes with an operation, or 0. */
  public long outputBytes(Operation operation, long payloadBytes) {
    if (operation == Operation.WRAP || operation == Operation.UNWRAP) {
      return (long) sizes.output() + WRAPPED_KEY_BYTES;
    }
    if (is(Primitive.TOKEN)) {
      return jws().tokenBytes(payloadBytes);
    }
    if (isWorkload() && sizes.output() > 0) {
      long body =
          operation.takesPayload() ? lastPart().outputBytes(Operation.ENCRYPT, payloadBytes) : 0;
      return body + (operation.runsKems() ? sizes.output() : 0);
    }
    if (hasKeyPair()) {
      return sizes.output();
    }
    if (operation == Operation.KEYGEN) {
      return 0;
    }
    if (primitiveOf(operation) != Primitive.CIPHER) {
      return sizes.output();
    }
    int block = sizes.padding();
    return (block == 0 ? payloadBytes : (payloadBytes / block + 1) * block) + sizes.output();
  }
}

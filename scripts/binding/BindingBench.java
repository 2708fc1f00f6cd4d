package dev.pqbench.pqc.inputs;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import dev.pqbench.benchmarks.CipherBenchmark;
import dev.pqbench.benchmarks.DigestBenchmark;
import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.Operation;
import dev.pqbench.pqc.catalog.Primitive;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.KeyPairs;
import dev.pqbench.pqc.crypto.backends.Backends;
import dev.pqbench.pqc.crypto.check.AlgorithmChecks;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/**
 * Times benchmark methods on the native back ends in turns with loop.c, and then watches their
 * memory.
 */
final class BindingBench {
  private static final int TURNS = 300;
  private static final long TURN_NANOS = 2_000_000;
  private static final long WARMUP_NANOS = 700_000_000;
  private static final int LOOP_KEYS = 32;
  private static final List<String> CASES =
      List.of(
          "liboqs ML-KEM-768 keygen,encapsulate,decapsulate 0",
          "liboqs ML-KEM-1024 encapsulate 0",
          "liboqs Classic-McEliece-348864f encapsulate 0",
          "liboqs ML-DSA-65 keygen,sign,verify 1024",
          "liboqs Falcon-512 verify 1024",
          "openssl ML-KEM-512 encapsulate 0",
          "openssl ML-KEM-768 keygen,encapsulate,decapsulate 0",
          "openssl ML-DSA-65 sign,verify 1024",
          "openssl X25519 keygen,encapsulate,decapsulate 0",
          "openssl ECDSA-P256 keygen,sign,verify 1024",
          "openssl RSA-2048-PKCS1 verify 1024",
          "openssl AES-256-GCM encrypt,decrypt 64",
          "openssl AES-256-GCM encrypt 1024",
          "openssl SHA-256 hash 64",
          "openssl AES-128-GCM encrypt,decrypt 65536",
          "openssl AES-256-GCM encrypt,decrypt 65536",
          "openssl AES-128-CTR encrypt,decrypt 65536",
          "openssl AES-128-CBC encrypt,decrypt 65536",
          "openssl ChaCha20-Poly1305 encrypt,decrypt 65536",
          "openssl SHA-256 hash 65536",
          "openssl SHA-512 hash 65536",
          "openssl SHA3-256 hash 65536",
          "openssl SHAKE128 hash 65536",
          "openssl AES-256-GCM encrypt 1048576");

  /** Keeps the compiler from dropping a result. */
  static Object sink = "";

  private interface Call {
    Object run() throws GeneralSecurityException;
  }

  /** A case that has been timed, and how much longer a call took than in C. */
  private record Timed(Backend backend, Call call, double moreNanos) {}

  private BindingBench() {}

  /** Takes {@code all} or {@code symmetric}, the built loop.c, libcrypto, and perhaps liboqs. */
  public static void main(String[] args)
      throws GeneralSecurityException, IOException, ReflectiveOperationException {
    boolean all = args[0].equals("all");
    NativeLibrary c = NativeLibrary.getInstance(args[1]);
    Map<String, String> providers = new HashMap<>(Map.of("openssl", "openssl@" + args[2]));
    if (args.length > 3) {
      providers.put("liboqs", "liboqs@" + args[3]);
    }
    Map<String, Timed> timed = new LinkedHashMap<>();
    List<Call> quick = new ArrayList<>();
    System.out.println(
        "library\talgorithm\toperation\tbytes\tC, us\tbinding, us\tmore, % (95% interval)");
    for (String line : CASES) {
      String[] fields = line.split(" ", -1);
      if (!providers.containsKey(fields[0]) || (!all && Catalog.get(fields[1]).hasKeyPair())) {
        continue;
      }
      Backend backend = Backends.of(fields[1], providers.get(fields[0]));
      int payload = Integer.parseInt(fields[3]);
      TrialContext most = new TrialContext(backend, LOOP_KEYS);
      int samples = Math.min(most.keyCount(), most.sampleCount(payload));
      for (String name : fields[2].split(",", -1)) {
        Operation operation = Operation.find(name).orElseThrow();
        int step = operation == Operation.KEYGEN ? 0 : operation.consumesOutput() ? 2 : 1;
        boolean kem = !name.equals("verify") && backend.algorithm().is(Primitive.KEM);
        c.getFunction("prepare")
            .invokeVoid(new Object[] {fields[0], fields[1], kem ? 1 : 0, step, samples, payload});
        Call call = benchmark(new TrialContext(backend, samples), operation, payload);
        String label = String.join("\t", fields[0], fields[1], name, fields[3]);
        timed.put(
            label, new Timed(backend, call, compare(label, call, samples, c.getFunction("loop"))));
        if (!name.equals("sign")) {
          quick.add(call);
        }
      }
    }
    printEstimates(timed);
    if (all) {
      watchMemory(quick, providers);
    }
  }

  /** The method that a fork calls, on the inputs that a fork prepares. */
  private static Call benchmark(TrialContext trial, Operation operation, int payload)
      throws GeneralSecurityException, ReflectiveOperationException {
    Class<?> type = Class.forName(Algorithm.BENCHMARKS + trial.algorithm().benchmark());
    Method method =
        Arrays.stream(type.getMethods())
            .filter(one -> one.getName().equals(operation.method()))
            .findFirst()
            .orElseThrow();
    Object benchmark = type.getConstructor().newInstance();
    Inputs inputs = (Inputs) method.getParameterTypes()[0].getConstructor().newInstance();
    DryRun.setParams(inputs, Map.of("payload", String.valueOf(payload)));
    inputs.prepare(trial);
    // Reflection would show in calls as short as these.
    if (benchmark instanceof CipherBenchmark cipher && inputs instanceof CipherInputs in) {
      return operation == Operation.ENCRYPT ? () -> cipher.encrypt(in) : () -> cipher.decrypt(in);
    }
    if (benchmark instanceof DigestBenchmark digest && inputs instanceof DigestInputs in) {
      return () -> digest.hash(in);
    }
    return () -> {
      try {
        return method.invoke(benchmark, inputs);
      } catch (ReflectiveOperationException e) {
        throw new GeneralSecurityException(e);
      }
    };
  }

  /** Prints medians over the turns, and returns the nanoseconds that a call takes beyond C's. */
  private static double compare(String label, Call call, int samples, Function loop)
      throws GeneralSecurityException {
    long done = 0;
    for (long end = System.nanoTime() + WARMUP_NANOS; System.nanoTime() < end; done += samples) {
      repeat(call, samples);
    }
    int count = (int) Math.max(samples, done * TURN_NANOS / WARMUP_NANOS);
    DescriptiveStatistics inC = new DescriptiveStatistics();
    DescriptiveStatistics percents = new DescriptiveStatistics();
    for (int turn = 0; turn < TURNS; turn++) {
      long start = System.nanoTime();
      loop.invokeVoid(new Object[] {count});
      long middle = System.nanoTime();
      repeat(call, count);
      long end = System.nanoTime();
      inC.addValue((double) (middle - start) / count);
      percents.addValue(100.0 * (end - middle) / (middle - start) - 100);
    }
    double nanos = inC.getPercentile(50);
    double more = nanos * percents.getPercentile(50) / 100;
    // The rank of the true median among the turns is binomial.
    double reach = 1.96 * 50 / Math.sqrt(TURNS);
    System.out.printf(
        Locale.ROOT,
        "%s\t%.2f\t%.2f\t%+.1f (%+.1f to %+.1f)%n",
        label,
        nanos / 1e3,
        (nanos + more) / 1e3,
        percents.getPercentile(50),
        percents.getPercentile(50 - reach),
        percents.getPercentile(50 + reach));
    return more;
  }

  private static void repeat(Call call, int count) throws GeneralSecurityException {
    for (int done = 0; done < count; done++) {
      sink = call.run();
    }
  }

  /** After all timing, since tracing a call changes how the binding is compiled. */
  private static void printEstimates(Map<String, Timed> timed) throws GeneralSecurityException {
    System.out.println("\nlibrary\talgorithm\toperation\tbytes\tmore, ns\tbinding_ns");
    for (Map.Entry<String, Timed> entry : timed.entrySet()) {
      Timed one = entry.getValue();
      System.out.printf(
          Locale.ROOT,
          "%s\t%.0f\t%.0f%n",
          entry.getKey(),
          one.moreNanos(),
          one.backend().bindingNanos(one.call()::run));
    }
  }

  /**
   * The quick timed calls, new keys from bytes, and now and then the checks, whose calls fail on
   * purpose.
   */
  private static void watchMemory(List<Call> calls, Map<String, String> providers)
      throws GeneralSecurityException, IOException {
    List<Backend> checked =
        new ArrayList<>(List.of(Backends.of("AES-256-GCM", providers.get("openssl"))));
    for (String provider : providers.values()) {
      checked.add(Backends.of("ML-DSA-44", provider));
      Backend kem = Backends.of("ML-KEM-512", provider);
      KeyPairs generator = kem.keyPairs();
      KeyDecoder decoder = kem.uncachedKeyDecoder();
      calls.add(() -> decoder.decodePublic(generator.generate().getPublic().getEncoded()));
      calls.add(() -> decoder.decodePrivate(generator.generate().getPrivate().getEncoded()));
    }
    long done = 0;
    for (int seconds = 10; seconds <= 70; seconds += 10) {
      for (long end = System.nanoTime() + 10_000_000_000L; System.nanoTime() < end; ) {
        for (Call call : calls) {
          for (long stop = System.nanoTime() + TURN_NANOS; System.nanoTime() < stop; done++) {
            sink = call.run();
          }
        }
        checked.forEach(backend -> AlgorithmChecks.run(backend, result -> {}));
      }
      String resident =
          Files.readAllLines(Path.of("/proc/self/status")).stream()
              .filter(line -> line.startsWith("VmRSS"))
              .findFirst()
              .orElseThrow();
      System.out.printf("after %s s and %s calls: %s%n", seconds, done, resident);
    }
  }
}

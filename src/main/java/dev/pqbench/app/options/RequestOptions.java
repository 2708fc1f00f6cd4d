package dev.pqbench.app.options;

import dev.pqbench.jars.JarSuite;
import dev.pqbench.plan.Effort;
import dev.pqbench.plan.Extension;
import dev.pqbench.plan.IterationSpec;
import dev.pqbench.plan.KeyUse;
import dev.pqbench.plan.Precision;
import dev.pqbench.plan.Profiler;
import dev.pqbench.plan.Request;
import dev.pqbench.plan.Shard;
import dev.pqbench.plan.TimeLimit;
import dev.pqbench.plan.TimingMode;
import dev.pqbench.plan.Variant;
import dev.pqbench.pqc.CatalogSuite;
import dev.pqbench.pqc.catalog.Operation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code run} that make up its request. */
public final class RequestOptions {
  @Parameters(
      paramLabel = "ALG",
      description =
          "Parameter sets, families or workloads, such as ML-KEM-768, ML-DSA or tls:X25519MLKEM768+ECDSA-P256. The first is the baseline. With --jmh, patterns that choose benchmarks, as in JMH.")
  private List<String> algorithms = new ArrayList<>();

  @Option(names = "--all", description = "The usual sets of every current family.")
  private boolean all;

  @Option(names = "--every-set", description = "Every set of a family, not only the usual ones.")
  private boolean everySet;

  @Option(
      names = "--op",
      split = ",",
      paramLabel = "OP",
      description =
          "keygen, encapsulate, decapsulate, sign, verify, encrypt, decrypt, hash, mac; only on request: wrap, unwrap, decode-public, decode-private; of workloads also derive, dem-encrypt, dem-decrypt, round-trip, keygen-round-trip, handshake, client, server, validate.")
  private List<Operation> operations = new ArrayList<>();

  @Option(
      names = "--payload",
      split = ",",
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "Sizes from 0 to 64MiB, such as 64,4KiB,1MB.")
  private List<Integer> payloads = new ArrayList<>();

  @Option(
      names = "--payload-file",
      paramLabel = "FILE|DIR",
      description = "Your own file as the payload, or each file in a folder. Repeatable.")
  private List<Path> payloadFiles = new ArrayList<>();

  @Option(
      names = "--keys",
      paramLabel = "USE",
      description = "reused (the default), or fresh: decode the key on each call.")
  private KeyUse keys = KeyUse.REUSED;

  @Option(
      names = "--jmh",
      paramLabel = "[NAME=]JAR",
      description =
          "Run your own JMH benchmarks, from a jar or a class path. Repeat it to compare builds; the first is the baseline.")
  private List<String> jmhJars = new ArrayList<>();

  @Option(
      names = "--param",
      paramLabel = "NAME=A,B",
      description = "Values for a @Param of those benchmarks, as with JMH's -p. Repeatable.")
  private List<String> params = new ArrayList<>();

  @Mixin private PlatformOptions platforms = new PlatformOptions();

  @Option(
      names = "--variant",
      paramLabel = "NAME=FLAGS",
      description =
          "JVM flags under a name, as in zgc=-XX:+UseZGC, or default= for none. Repeat it to compare them; the first is the baseline.")
  private List<String> variants = new ArrayList<>();

  @Mixin private GateOptions gates = new GateOptions();

  @Option(
      names = "--effort",
      paramLabel = "LEVEL",
      description = "smoke (it runs), quick (no interval), standard (the default) or thorough.")
  private Effort effort = Effort.STANDARD;

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description =
          "average (the default), sample (percentiles) or cold (the first call in a new JVM).")
  private TimingMode mode = TimingMode.AVERAGE;

  @Option(
      names = "--threads",
      split = ",",
      paramLabel = "N",
      description = "Numbers of threads, such as 1,2,4.")
  private List<Integer> threads = new ArrayList<>();

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "Exactly this many fresh JVMs for each case, in place of the effort's.")
  private @Nullable Integer forks;

  @Option(
      names = "--precision",
      paramLabel = "PERCENT",
      description =
          "Add rounds where they are needed, until each ratio's interval is within this much of it, such as 2%%. It takes "
              + Precision.MIN_ROUNDS
              + " rounds or more.")
  private @Nullable Precision precision;

  @Option(
      names = "--max-time",
      paramLabel = "TIME",
      description =
          "End with the rounds that fit in this time, such as 90s, 10min or 2h. Without it, --precision adds rounds up to three times the estimated time, or 10min if that is longer.")
  private @Nullable TimeLimit maxTime;

  @Option(
      names = "--warmup",
      paramLabel = "LENGTH",
      description = "A fixed warm-up: 5s, 3x3s, 0, or with --calls a number of calls.")
  private @Nullable IterationSpec warmup;

  @Option(
      names = "--measure",
      paramLabel = "LENGTH",
      description = "A fixed measurement for each fork: 10s, or 5x3s.")
  private @Nullable IterationSpec measure;

  @Option(
      names = "--calls",
      paramLabel = "N",
      description = "Time this many single calls in each fork, and keep each timing.")
  private @Nullable Integer calls;

  @Option(
      names = "--no-interleave",
      description = "Run cases one after the other, without taking turns.")
  private boolean noInterleave;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "How long one step may take before its case counts as hung.")
  private @Nullable IterationSpec timeout;

  @Option(
      names = "--profiler",
      split = ",",
      paramLabel = "NAME",
      description = "gc, stack, asm, jfr or async; saved under profiles/.")
  private List<Profiler> profilers = new ArrayList<>();

  @Option(
      names = "--artifacts",
      description = "Save sample keys, ciphertexts and signatures with the run.")
  private boolean artifacts;

  @Option(
      names = "--machine",
      paramLabel = "LABEL",
      description = "Record this label in place of the CPU model.")
  private @Nullable String machine;

  @Option(
      names = "--label",
      paramLabel = "TEXT",
      description = "What to call this run in `plot --chart trend`, such as a commit.")
  private @Nullable String label;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the order of turns.")
  private @Nullable Long seed;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Run only this part of the plan, such as 2/3; `merge` joins the parts.")
  private @Nullable Shard shard;

  public Request request() {
    return (jmhJars.isEmpty() ? CatalogSuite.request() : JarSuite.request())
        .names(algorithms)
        .all(all)
        .everySet(everySet)
        .operations(Operation.ids(operations))
        .payloads(payloads)
        .keys(keys)
        .payloadFiles(PlatformOptions.absolute(payloadFiles))
        .params(params)
        .platforms(platforms.withJmh(jmhJars).withVariants(Variant.parse(variants)))
        .effort(effort)
        .mode(mode)
        .threads(threads)
        .forks(forks)
        .warmup(warmup)
        .measure(measure)
        .calls(calls)
        .interleave(!noInterleave)
        .timeout(timeout)
        .precision(precision)
        .maxTime(maxTime)
        .gates(gates.chosen())
        .profilers(profilers.stream().distinct().toList())
        .artifacts(artifacts)
        .machine(machine)
        .seed(seed == null ? Request.newSeed() : seed)
        .shard(shard)
        .label(label)
        .build();
  }

  /** Those of the options that a resume takes. */
  public Extension extension() {
    return new Extension(forks, precision, maxTime, gates.chosen());
  }

  public List<String> jvmArgs() {
    return platforms.jvmArgs();
  }
}

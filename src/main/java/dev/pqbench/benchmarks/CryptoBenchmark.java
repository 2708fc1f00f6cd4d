package dev.pqbench.benchmarks;

import dev.pqbench.pqc.crypto.KeyCaches;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The base of every benchmark. Its annotations apply under plain JMH; pqbench's runner sets its own
 * values. A family's class adds a {@code Param} field named {@code algorithm}, which takes any
 * parameter set of that family.
 *
 * <p>Each benchmark method lists the provider calls that it times. With {@code keys=fresh}, a call
 * that takes a key also decodes it, as {@link KeyPairBenchmark} does, or wraps a secret key's
 * bytes. For OpenSSL and liboqs, docs/method/measuring.md lists the calls that take their place.
 * OpenSSL's ciphers and hashes leave their output in native memory, and return an empty array.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
    value = 3,
    jvmArgsPrepend = {KeyCaches.OPEN_RSA, KeyCaches.OPEN_PROVIDER, KeyCaches.OPEN_UTIL})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 1)
public abstract class CryptoBenchmark {}

package dev.pqbench.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a {@link Request}, which explains each value. One that is not set has its default. */
public final class RequestBuilder {
  private final Suite suite;
  private List<String> names = List.of();
  private boolean all;
  private boolean everySet;
  private List<String> operations = List.of();
  private List<Integer> payloads = List.of();
  private KeyUse keys = KeyUse.REUSED;
  private List<String> payloadFiles = List.of();
  private List<String> params = List.of();
  private Request.Platforms platforms = Request.Platforms.DEFAULT;
  private Effort effort = Effort.STANDARD;
  private TimingMode mode = TimingMode.AVERAGE;
  private List<Integer> threads = List.of();
  private @Nullable Integer forks;
  private @Nullable IterationSpec warmup;
  private @Nullable IterationSpec measure;
  private @Nullable Integer calls;
  private boolean interleave = true;
  private @Nullable IterationSpec timeout;
  private @Nullable Precision precision;
  private @Nullable TimeLimit maxTime;
  private List<Gate> gates = List.of();
  private List<Profiler> profilers = List.of();
  private boolean artifacts;
  private @Nullable String machine;
  private long seed;
  private @Nullable Shard shard;
  private @Nullable String label;

  RequestBuilder(Suite suite) {
    this.suite = suite;
  }

  public RequestBuilder names(List<String> value) {
    names = List.copyOf(value);
    return this;
  }

  public RequestBuilder all(boolean value) {
    all = value;
    return this;
  }

  public RequestBuilder everySet(boolean value) {
    everySet = value;
    return this;
  }

  public RequestBuilder operations(List<String> value) {
    operations = List.copyOf(value);
    return this;
  }

  public RequestBuilder payloads(List<Integer> value) {
    payloads = List.copyOf(value);
    return this;
  }

  public RequestBuilder keys(KeyUse value) {
    keys = value;
    return this;
  }

  public RequestBuilder payloadFiles(List<String> value) {
    payloadFiles = List.copyOf(value);
    return this;
  }

  public RequestBuilder params(List<String> value) {
    params = List.copyOf(value);
    return this;
  }

  public RequestBuilder platforms(Request.Platforms value) {
    platforms = value;
    return this;
  }

  public RequestBuilder effort(Effort value) {
    effort = value;
    return this;
  }

  public RequestBuilder mode(TimingMode value) {
    mode = value;
    return this;
  }

  public RequestBuilder threads(List<Integer> value) {
    threads = List.copyOf(value);
    return this;
  }

  public RequestBuilder forks(@Nullable Integer value) {
    forks = value;
    return this;
  }

  public RequestBuilder warmup(@Nullable IterationSpec value) {
    warmup = value;
    return this;
  }

  public RequestBuilder measure(@Nullable IterationSpec value) {
    measure = value;
    return this;
  }

  public RequestBuilder calls(@Nullable Integer value) {
    calls = value;
    return this;
  }

  public RequestBuilder interleave(boolean value) {
    interleave = value;
    return this;
  }

  public RequestBuilder timeout(@Nullable IterationSpec value) {
    timeout = value;
    return this;
  }

  public RequestBuilder precision(@Nullable Precision value) {
    precision = value;
    return this;
  }

  public RequestBuilder maxTime(@Nullable TimeLimit value) {
    maxTime = value;
    return this;
  }

  public RequestBuilder gates(List<Gate> value) {
    gates = List.copyOf(value);
    return this;
  }

  public RequestBuilder profilers(List<Profiler> value) {
    profilers = List.copyOf(value);
    return this;
  }

  public RequestBuilder artifacts(boolean value) {
    artifacts = value;
    return this;
  }

  public RequestBuilder machine(@Nullable String value) {
    machine = value;
    return this;
  }

  public RequestBuilder seed(long value) {
    seed = value;
    return this;
  }

  public RequestBuilder shard(@Nullable Shard value) {
    shard = value;
    return this;
  }

  /** A blank label is none. */
  public RequestBuilder label(@Nullable String value) {
    label = value == null || value.isBlank() ? null : value.strip();
    return this;
  }

  public Request build() {
    return new Request(
        suite,
        new Request.Subjects(
            names, all, everySet, operations, payloads, keys, payloadFiles, params),
        platforms,
        new Request.Protocol(
            effort,
            mode,
            threads,
            forks,
            warmup,
            measure,
            calls,
            interleave,
            timeout,
            precision,
            maxTime,
            gates),
        profilers,
        artifacts,
        machine,
        seed,
        shard,
        label);
  }
}

package dev.pqbench.common;

/** The options of the command line that messages name. */
public enum Option implements Term {
  ALGORITHM,
  ALL,
  ALL_PAIRS,
  ARTIFACTS,
  BASELINE,
  CALLS,
  COLUMNS,
  EFFORT,
  ENCODING,
  EVERY_SET,
  EXAMPLE,
  FAIL_UNLESS_WITHIN,
  FORKS,
  FORMAT,
  HELP,
  JMH,
  JVM,
  JVM_ARG,
  KEYS,
  LABEL,
  MACHINE,
  MAP,
  MAX_TIME,
  MEASURE,
  MODE,
  NO_INTERLEAVE,
  OP,
  OUT,
  PARAM,
  PAYLOAD,
  PAYLOAD_FILE,
  PIVOT,
  PRECISION,
  PRESET,
  PROFILER,
  PROVIDER,
  PROVIDER_CLASS,
  PROVIDER_JAR,
  RESUME,
  SEED,
  SHARD,
  THREADS,
  TIMEOUT,
  TOLERANCE,
  UNIT,
  WARMUP;

  @Override
  public String toString() {
    return "--" + Names.id(this);
  }
}

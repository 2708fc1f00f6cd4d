package dev.pqbench.studies.advice;

import dev.pqbench.pqc.catalog.Operation;
import java.util.List;
import java.util.stream.Stream;

/** Whose work counts. In TLS the server signs and the client verifies, so those go together. */
public enum Side {
  BOTH,
  CLIENT,
  SERVER,
  SIGNER,
  VERIFIER;

  /** The client's operations, the server's, or both. */
  List<Operation> pick(List<Operation> client, List<Operation> server) {
    return switch (this) {
      case CLIENT, VERIFIER -> client;
      case SERVER, SIGNER -> server;
      case BOTH -> Stream.concat(client.stream(), server.stream()).distinct().sorted().toList();
    };
  }

  /** Those that a job has. */
  public static List<Side> of(UseCase job) {
    return Stream.of(values()).filter(side -> side.takesPartIn(job)).toList();
  }

  /** Whether a job has such a side. */
  public boolean takesPartIn(UseCase job) {
    return (job.onlySigns() || (this != SIGNER && this != VERIFIER))
        && !job.operations(KeyLife.EPHEMERAL, this).isEmpty();
  }
}

package dev.pqbench.benchmarks;

import org.openjdk.jmh.annotations.Param;

/** NTRU, as in round 3 of NIST's process. */
public class NtruBenchmark extends KemBenchmark {
  @Param({"NTRU-HPS-2048-509", "NTRU-HPS-2048-677", "NTRU-HPS-4096-821"})
  public String algorithm;
}

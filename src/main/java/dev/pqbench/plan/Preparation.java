package dev.pqbench.plan;

import java.nio.file.Path;
import java.util.List;

/** A run, as a {@link Suite} sees it while it prepares cases. Any thread may call it. */
public interface Preparation {
  Plan plan();

  CaseJvms jvms();

  /** The run's folder. */
  Path folder();

  void log(String line);

  /** Shows that the case at this position is being checked. */
  void begin(int index);

  /** Records checks of a subject in a JVM, in place of any attempt that did not get to its end. */
  void checked(String subject, String jvm, List<Check> checks);

  /** Whether a case of the same subject, build and JVM has forks in this run. */
  boolean wasTimed(int index);

  /**
   * Whether that was with the same files, JVM, processor and pqbench, so that its checks still
   * hold.
   */
  boolean passedBefore(int index, Prepared.Place place);

  void report(int index, Prepared found);
}

package dev.pqbench.agent;

import org.jspecify.annotations.Nullable;

/** The weaver adds this to a class, with a field. So what is known of an object ends with it. */
public interface Tracked {
  @Nullable Object pqbenchState();

  void pqbenchState(Object state);
}

package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.util.List;

/**
 * The static caches in which a library remembers a key by its value, so that the same bytes cost
 * less the second time. A call that should pay for a new key empties them first.
 */
public interface KeyCaches {
  // The JVM flags that make the JDK's caches reachable.
  String OPEN_RSA = "--add-opens=java.base/sun.security.rsa=ALL-UNNAMED";
  String OPEN_PROVIDER = "--add-opens=java.base/sun.security.provider=ALL-UNNAMED";
  String OPEN_UTIL = "--add-opens=java.base/sun.security.util=ALL-UNNAMED";
  List<String> JVM_FLAGS = List.of(OPEN_RSA, OPEN_PROVIDER, OPEN_UTIL);

  void empty() throws GeneralSecurityException;
}

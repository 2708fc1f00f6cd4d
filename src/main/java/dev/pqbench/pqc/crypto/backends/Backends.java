package dev.pqbench.pqc.crypto.backends;

import dev.pqbench.pqc.catalog.Catalog;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.jca.JcaBackend;
import dev.pqbench.pqc.crypto.nativelib.NativeProvider;
import dev.pqbench.pqc.crypto.nativelib.liboqs.LibOqs;
import dev.pqbench.pqc.crypto.nativelib.openssl.LibCrypto;
import dev.pqbench.pqc.crypto.provider.ProviderJars;
import java.security.NoSuchAlgorithmException;

/** The one place that picks a back end from a provider's name. */
public final class Backends {
  private Backends() {}

  /** Loads the provider's library, unless this JVM has loaded it already. */
  public static Backend of(String algorithm, String provider) throws NoSuchAlgorithmException {
    ProviderName name =
        ProviderJars.isNamedBuild(provider)
            ? ProviderName.of(provider)
            : ProviderName.parse(provider);
    return switch (name.library()) {
      case BC, BC_FIPS, BC_LTS, JDK, CONSCRYPT, ACCP, OWN ->
          JcaBackend.of(Catalog.get(algorithm), name);
      case OPENSSL ->
          NativeProvider.of(name, LibCrypto::new, JcaBackend::of).backend(Catalog.get(algorithm));
      case LIBOQS ->
          NativeProvider.of(name, LibOqs::new, JcaBackend::of).backend(Catalog.get(algorithm));
    };
  }
}

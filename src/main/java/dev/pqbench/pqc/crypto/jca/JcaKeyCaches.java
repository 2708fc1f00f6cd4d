package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.catalog.Algorithm;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.KeyCaches;
import dev.pqbench.pqc.crypto.KeyDecoder;
import dev.pqbench.pqc.crypto.provider.LoadedProvider;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/**
 * Empties the key caches of JCA providers. A large pool of keys would not defeat them: most are
 * weak maps, which hold every key seen since the last garbage collection. No provider has an API
 * for them, so they are reached by reflection. A provider or version that lacks the field has
 * nothing to empty.
 */
final class JcaKeyCaches implements KeyCaches {
  /** RSA moduli that have passed Miller-Rabin, in Bouncy Castle and in its FIPS edition. */
  private static final List<Location> MODULI =
      List.of(
          new Location("org.bouncycastle.crypto.params.RSAKeyParameters", "validated", null),
          new Location("org.bouncycastle.crypto.asymmetric.AsymmetricRSAKey", "markers", null));

  /** The JDK's blinding factors for private RSA keys. */
  private static final Location BLINDING =
      new Location("sun.security.rsa.RSACore", "blindingCache", "lock");

  /** The JDK's parsed certificates, each of which remembers that it has been verified. */
  private static final Location CERTIFICATES =
      new Location("sun.security.provider.X509Factory", "certCache", null);

  private final List<Cache> caches = new ArrayList<>();

  /**
   * @param lock the static field that guards the cache; null if the class's monitor guards it, or
   *     the cache locks itself
   */
  private record Location(String className, String field, @Nullable String lock) {}

  private record Cache(Object instance, Method clear, Object guard) {
    void empty() throws ReflectiveOperationException {
      if (guard instanceof Lock lock) {
        lock.lock();
        try {
          clear.invoke(instance);
        } finally {
          lock.unlock();
        }
      } else {
        synchronized (guard) {
          clear.invoke(instance);
        }
      }
    }
  }

  private JcaKeyCaches(JcaBackend backend, @Nullable Location inTheJdk)
      throws GeneralSecurityException {
    LoadedProvider provider = backend.jca();
    List<Location> locations = new ArrayList<>(isRsa(backend.algorithm()) ? MODULI : List.of());
    if (inTheJdk != null && provider.name().library() == ProviderName.Library.JDK) {
      locations.add(inTheJdk);
    }
    for (Location location : locations) {
      Cache cache = find(location, provider);
      if (cache != null) {
        caches.add(cache);
      }
    }
    // The first reflective call is slow, and must not be a timed one.
    empty();
  }

  /** The caches that remember a certificate of this signature scheme, or the key in it. */
  static KeyCaches ofCertificates(JcaBackend scheme) throws GeneralSecurityException {
    return new JcaKeyCaches(scheme, CERTIFICATES);
  }

  /** A decoder for which every key is one that the provider has never seen. */
  static KeyDecoder uncached(KeyDecoder decoder, JcaBackend backend)
      throws GeneralSecurityException {
    if (!isRsa(backend.algorithm())) {
      return decoder;
    }
    JcaKeyCaches ofPublicKeys = new JcaKeyCaches(backend, null);
    JcaKeyCaches ofPrivateKeys = new JcaKeyCaches(backend, BLINDING);
    return new KeyDecoder() {
      @Override
      public PublicKey decodePublic(byte[] encoded) throws GeneralSecurityException {
        ofPublicKeys.empty();
        return decoder.decodePublic(encoded);
      }

      @Override
      public PrivateKey decodePrivate(byte[] encoded) throws GeneralSecurityException {
        ofPrivateKeys.empty();
        return decoder.decodePrivate(encoded);
      }
    };
  }

  @Override
  public void empty() throws GeneralSecurityException {
    try {
      for (Cache cache : caches) {
        cache.empty();
      }
    } catch (ReflectiveOperationException e) {
      throw new GeneralSecurityException(e);
    }
  }

  private static boolean isRsa(Algorithm algorithm) {
    return algorithm.keys().names().contains("RSA");
  }

  private static @Nullable Cache find(Location location, LoadedProvider provider)
      throws GeneralSecurityException {
    try {
      Class<?> owner =
          Class.forName(location.className(), false, provider.main().getClass().getClassLoader());
      Field field = accessible(owner, location.field());
      Method clear = field.getType().getMethod("clear");
      clear.setAccessible(true);
      Object guard = location.lock() == null ? owner : accessible(owner, location.lock()).get(null);
      return new Cache(field.get(null), clear, guard);
    } catch (ClassNotFoundException | NoSuchFieldException absent) {
      return null;
    } catch (InaccessibleObjectException closed) {
      throw new GeneralSecurityException(
          "cannot empty the JDK's cache of keys: start the JVM with "
              + String.join(" ", JVM_FLAGS));
    } catch (ReflectiveOperationException e) {
      throw new GeneralSecurityException(e);
    }
  }

  private static Field accessible(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}

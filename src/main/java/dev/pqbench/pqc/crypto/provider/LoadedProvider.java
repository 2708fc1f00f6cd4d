package dev.pqbench.pqc.crypto.provider;

import dev.pqbench.pqc.catalog.KeyGenSpec;
import dev.pqbench.pqc.catalog.ProviderName;
import dev.pqbench.pqc.crypto.ExceptionText;
import dev.pqbench.pqc.crypto.NotLoadedException;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * One JCA provider in a class loader of its own. It is not registered with the JDK, so JCA cannot
 * substitute another provider for it, or it for another. It may have several parts, each a {@link
 * Provider}. Whatever it lacks is a {@link NoSuchAlgorithmException} that says so.
 */
public final class LoadedProvider {
  private static final Map<String, LoadedProvider> LOADED = new HashMap<>();

  private final ProviderName name;
  private final ClassLoader loader;
  private final List<Provider> parts;

  /** One of JCA's {@code getInstance} methods, and any set-up that the provider may refuse. */
  public interface Lookup<T> {
    T get(String algorithm, Provider provider) throws GeneralSecurityException;
  }

  private LoadedProvider(ProviderName name, ClassLoader loader, List<Provider> parts) {
    this.name = name;
    this.loader = loader;
    this.parts = parts;
  }

  /** Loads a provider, once in each JVM. */
  public static synchronized LoadedProvider of(ProviderName name) throws NoSuchAlgorithmException {
    LoadedProvider loaded = LOADED.get(name.id());
    if (loaded == null) {
      loaded = load(name);
      LOADED.put(name.id(), loaded);
    }
    return loaded;
  }

  private static LoadedProvider load(ProviderName name) throws NoSuchAlgorithmException {
    String remedy = "";
    try {
      ProviderJars code = ProviderJars.of(name);
      remedy = JniProviders.remedy(code.classes());
      ClassLoader loader = new ProviderLoader(code.jars());
      List<Provider> parts = new ArrayList<>();
      for (String className : code.classes()) {
        parts.add(JniProviders.instantiate(loader, className));
      }
      if (name.library() == ProviderName.Library.JDK) {
        Arrays.stream(Security.getProviders())
            .filter(provider -> provider.getClass().getModule().isNamed())
            .forEach(parts::add);
      }
      // A provider that is named by its class gets no library's special steps, and states its own
      // version.
      return new LoadedProvider(
          ProviderName.namesBuild(name.id())
              ? new ProviderName(name.id(), code.library(), "")
              : name,
          loader,
          parts);
    } catch (IOException | ReflectiveOperationException | LinkageError | RuntimeException e) {
      String cause = ExceptionText.describe(e).replaceFirst("\\.$", "");
      throw new NotLoadedException(name.id(), cause + (remedy.isEmpty() ? "" : ". " + remedy), e);
    }
  }

  public ProviderName name() {
    return name;
  }

  /** Its first part, for a library that builds on one provider. */
  public Provider main() {
    return parts.get(0);
  }

  /** The version that the loaded code reports. */
  public String version() {
    Provider first = main();
    return switch (name.library()) {
      case JDK -> Runtime.version().toString();
      // getVersionStr() turns 1.85.2 into 1.8502.
      case BC, BC_FIPS, BC_LTS -> first.getInfo().replaceFirst(".* v", "");
      // getVersionStr() is always 1.0.
      case CONSCRYPT -> conscryptVersion().orElse(first.getVersionStr());
      default -> first.getVersionStr();
    };
  }

  private Optional<String> conscryptVersion() {
    try {
      Object version =
          loader.loadClass("org.conscrypt.Conscrypt").getMethod("version").invoke(null);
      StringJoiner text = new StringJoiner(".");
      for (String part : List.of("major", "minor", "patch")) {
        text.add(version.getClass().getMethod(part).invoke(version).toString());
      }
      return Optional.of(text.toString());
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }

  /** The first service that works under one of the names. */
  public <T> T find(String type, List<String> names, Lookup<T> lookup)
      throws NoSuchAlgorithmException {
    String reason = name.id() + " has no " + type + " for " + names.get(0);
    for (String algorithm : names) {
      for (Provider part : parts) {
        try {
          return lookup.get(algorithm, part);
        } catch (GeneralSecurityException | InvalidParameterException | LinkageError e) {
          if (part.getService(type, algorithm) != null) {
            reason =
                "%s lists %s for %s, but it does not work: %s"
                    .formatted(name.id(), type, algorithm, ExceptionText.describe(e));
          }
        }
      }
    }
    throw new NoSuchAlgorithmException(reason);
  }

  /** The parts that list a service under one of the names. Asking loads none of its code. */
  public List<Provider> partsListing(String type, List<String> names) {
    return parts.stream()
        .filter(part -> names.stream().anyMatch(one -> part.getService(type, one) != null))
        .toList();
  }

  /** The same provider with one part asked first: two may use one name for incompatible keys. */
  public LoadedProvider preferring(Provider part) {
    return new LoadedProvider(
        name, loader, Stream.concat(Stream.of(part), parts.stream()).distinct().toList());
  }

  /**
   * Makes a service whose constructor looks this provider up by its name, as Bouncy Castle's
   * generator of composite keys does. For that moment alone the provider is registered, behind all
   * others.
   */
  public static synchronized <T> T whileRegistered(
      Provider part, String algorithm, Lookup<T> lookup) throws GeneralSecurityException {
    boolean added = Security.addProvider(part) >= 0;
    try {
      return lookup.get(algorithm, part);
    } finally {
      if (added) {
        Security.removeProvider(part.getName());
      }
    }
  }

  /** Whether its jars hold a class. */
  public boolean hasClass(String className) {
    return loader.getResource(className.replace('.', '/') + ".class") != null;
  }

  /** A value from the provider's jars, named as in {@link KeyGenSpec#constant}. */
  public Object constant(String reference) throws NoSuchAlgorithmException {
    String[] names = reference.split("#", -1);
    try {
      Class<?> owner = loader.loadClass(names[0]);
      return names.length == 2
          ? owner.getField(names[1]).get(null)
          : owner.getMethod(names[1], String.class, String.class).invoke(null, names[2], names[3]);
    } catch (ReflectiveOperationException e) {
      throw new NoSuchAlgorithmException(
          name.id() + " has no parameter set " + names[names.length - 1], e);
    }
  }

  /** A context string for ML-DSA or SLH-DSA, for which JCA itself has no parameter. */
  public AlgorithmParameterSpec signingContext(byte[] context) throws NoSuchAlgorithmException {
    try {
      Class<?> spec = loader.loadClass("org.bouncycastle.jcajce.spec.ContextParameterSpec");
      return (AlgorithmParameterSpec)
          spec.getConstructor(byte[].class).newInstance((Object) context);
    } catch (ReflectiveOperationException e) {
      throw new NoSuchAlgorithmException(
          "JCA has no way to give this provider a context string", e);
    }
  }

  /** An adapter that links against Bouncy Castle, made inside this provider's class loader. */
  public <T> T linkedAdapter(String simpleName, Class<T> type, Object... arguments)
      throws NoSuchAlgorithmException {
    try {
      Class<?> adapter = loader.loadClass(ProviderLoader.LINKED_ADAPTERS + simpleName);
      return type.cast(adapter.getConstructors()[0].newInstance(arguments));
    } catch (InvocationTargetException | LinkageError e) {
      throw new NoSuchAlgorithmException(name.id() + " has no " + simpleName, e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}

package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.TlsStack;
import dev.pqbench.pqc.crypto.provider.LoadedProvider;
import java.lang.reflect.Method;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/**
 * Conscrypt's TLS, which is BoringSSL's, with its own trust manager. Its classes are reached by
 * name.
 */
final class ConscryptTls extends TlsStack {
  private final String[] groups;
  private final @Nullable Method useTickets;

  private ConscryptTls(Provider provider, String group, @Nullable Method useTickets) {
    super(provider, provider);
    this.groups = new String[] {group};
    this.useTickets = useTickets;
  }

  static ConscryptTls of(LoadedProvider conscrypt, String group, boolean resumes)
      throws NoSuchAlgorithmException {
    try {
      Class<?> api =
          conscrypt.main().getClass().getClassLoader().loadClass("org.conscrypt.Conscrypt");
      Object builder = api.getMethod("newProviderBuilder").invoke(null);
      builder.getClass().getMethod("provideTrustManager", boolean.class).invoke(builder, true);
      return new ConscryptTls(
          (Provider) builder.getClass().getMethod("build").invoke(builder),
          group,
          resumes ? api.getMethod("setUseSessionTickets", SSLEngine.class, boolean.class) : null);
    } catch (ReflectiveOperationException e) {
      throw new NoSuchAlgorithmException("this version of Conscrypt cannot be set up for TLS", e);
    }
  }

  /** BoringSSL chooses the cipher suite of TLS 1.3 itself. */
  @Override
  public SSLParameters parameters(SSLEngine engine) {
    return new WithGroups(groups);
  }

  @Override
  public void restrict(SSLEngine engine) {
    try {
      if (useTickets != null) {
        useTickets.invoke(null, engine, true);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Conscrypt asks for the groups by reflection, since the method came with Java 20. */
  public static final class WithGroups extends SSLParameters {
    private final String[] groups;

    WithGroups(String[] groups) {
      this.groups = groups;
    }

    @SuppressWarnings("MissingOverride")
    public String[] getNamedGroups() {
      return groups.clone();
    }
  }
}

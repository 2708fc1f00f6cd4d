package dev.pqbench.pqc.crypto;

import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;

/** A provider's jar or library cannot be loaded, so none of its algorithms is there. */
public final class NotLoadedException extends NoSuchAlgorithmException {
  private static final long serialVersionUID = 1L;

  private final String provider;

  public NotLoadedException(String provider, String reason, @Nullable Throwable cause) {
    super(provider + " does not load here: " + reason, cause);
    this.provider = provider;
  }

  public String provider() {
    return provider;
  }
}

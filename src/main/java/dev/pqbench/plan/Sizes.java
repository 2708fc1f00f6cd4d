package dev.pqbench.plan;

import org.jspecify.annotations.Nullable;

/**
 * An algorithm's category and raw sizes; null where one does not apply or is not known.
 *
 * @param clientBytes what the client sends in a handshake, as measured; {@code serverBytes}
 *     likewise
 */
public record Sizes(
    @Nullable Integer nistCategory,
    @Nullable Long publicKeyBytes,
    @Nullable Long privateKeyBytes,
    @Nullable Long outputBytes,
    @Nullable Long secretBytes,
    @Nullable Long clientBytes,
    @Nullable Long serverBytes) {
  public static final Sizes NONE = new Sizes(null, null, null, null, null, null, null);

  public Sizes withOutput(long bytes) {
    return new Sizes(
        nistCategory,
        publicKeyBytes,
        privateKeyBytes,
        bytes,
        secretBytes,
        clientBytes,
        serverBytes);
  }

  public Sizes withTraffic(long client, long server) {
    return new Sizes(
        nistCategory, publicKeyBytes, privateKeyBytes, outputBytes, secretBytes, client, server);
  }
}

package dev.pqbench.studies.inventory;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.pqbench.agent.ChainLink;
import java.util.List;
import java.util.stream.Stream;

/**
 * What sets one use apart from another.
 *
 * @param algorithm as the service named it; for TLS, the version
 * @param key such as {@code RSA-2048}, or the bits of a secret one; for TLS, the group; empty if
 *     unknown
 * @param token whether the message is a JSON Web Token
 * @param retried whether the server asked for a second hello
 * @param serverChain also a chain in a file
 */
public record CryptoUse(
    Activity operation,
    String algorithm,
    String provider,
    String key,
    boolean token,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String suite,
    boolean resumed,
    boolean retried,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<ChainLink> serverChain,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<ChainLink> clientChain) {

  /** One bit in each byte of a DES key is for parity. */
  public CryptoUse {
    if (String.valueOf(algorithm).matches("(?i)(3|Triple)?DES.*")
        && String.valueOf(key).matches("64|128|192")) {
      key = String.valueOf(Integer.parseInt(key) / 8 * 7);
    }
  }

  static CryptoUse inFile(Activity what, String algorithm, String key, List<ChainLink> chain) {
    return new CryptoUse(what, algorithm, "", key, false, "", false, false, chain, List.of());
  }

  Stream<ChainLink> links() {
    return Stream.concat(serverChain.stream(), clientChain.stream());
  }

  boolean isTls13() {
    return operation.isTls() && algorithm.equals("TLSv1.3");
  }

  /** "sign tokens", or "TLS server, resumed". */
  String activity() {
    return operation.words()
        + (token ? " tokens" : resumed ? ", resumed" : clientChain.isEmpty() ? "" : ", mutual")
        + (retried ? ", second hello" : "");
  }
}

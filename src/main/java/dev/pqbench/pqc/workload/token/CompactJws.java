package dev.pqbench.pqc.workload.token;

import dev.pqbench.pqc.catalog.workloads.JwsAlgorithm;
import dev.pqbench.pqc.crypto.Backend;
import dev.pqbench.pqc.crypto.RawKeys;
import dev.pqbench.pqc.crypto.Signer;
import dev.pqbench.pqc.workload.Dem;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/**
 * Tokens as a signature scheme: the message is the claims, and the signature is the whole token
 * (RFC 7515). The claims are not parsed, since that costs the same whatever signs them.
 */
public final class CompactJws implements Signer {
  private static final Base64.Encoder ENCODER = Base64.getUrlEncoder().withoutPadding();
  private static final Base64.Decoder DECODER = Base64.getUrlDecoder();
  private static final byte[] DOT = {'.'};
  private final Signer signer;
  private final byte[] header;
  private final int signatureBytes;
  private final boolean ecdsa;

  public CompactJws(Backend workload) throws GeneralSecurityException {
    JwsAlgorithm algorithm = workload.algorithm().jws();
    signer = workload.parts().get(0).signer();
    header =
        Dem.joined(
            List.of(ENCODER.encode(algorithm.header().getBytes(StandardCharsets.US_ASCII)), DOT));
    signatureBytes = algorithm.signatureBytes();
    ecdsa = algorithm.scheme().startsWith("ECDSA");
  }

  @Override
  public byte[] sign(PrivateKey key, byte[] claims) throws GeneralSecurityException {
    byte[] signed = Dem.joined(List.of(header, ENCODER.encode(claims)));
    byte[] signature = signer.sign(key, signed);
    return Dem.joined(
        List.of(
            signed,
            DOT,
            ENCODER.encode(
                ecdsa ? RawKeys.fixedLengthPair(signature, signatureBytes) : signature)));
  }

  /** Whether the token is of this algorithm, has a valid signature, and carries these claims. */
  @Override
  public boolean verify(PublicKey key, byte[] claims, byte[] token)
      throws GeneralSecurityException {
    int dot = token.length - (4 * signatureBytes + 2) / 3 - 1;
    if (dot < header.length
        || token[dot] != DOT[0]
        || !Arrays.equals(token, 0, header.length, header, 0, header.length)) {
      return false;
    }
    byte[] signature = DECODER.decode(Arrays.copyOfRange(token, dot + 1, token.length));
    return signer.verify(
            key, Arrays.copyOf(token, dot), ecdsa ? RawKeys.derPair(signature) : signature)
        && Arrays.equals(claims, DECODER.decode(Arrays.copyOfRange(token, header.length, dot)));
  }
}

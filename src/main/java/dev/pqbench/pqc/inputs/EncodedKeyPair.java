package dev.pqbench.pqc.inputs;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;

/** A cached key pair in X.509 and PKCS #8. Operations with the same purpose share it. */
@SuppressWarnings("ArrayRecordComponent") // copies would be timed
record EncodedKeyPair(byte[] publicKey, byte[] privateKey) {
  /** BC-FIPS refuses to sign with an RSA key that has encrypted, and the reverse. */
  enum Purpose {
    ENCRYPTION,
    SIGNING
  }

  static EncodedKeyPair cached(TrialContext trial, Purpose purpose, int index)
      throws GeneralSecurityException {
    List<byte[]> halves =
        trial.cached(
            purpose + " key " + index,
            () -> {
              KeyPair pair = trial.backend().keyPairs().generate();
              return List.of(pair.getPublic().getEncoded(), pair.getPrivate().getEncoded());
            });
    return new EncodedKeyPair(halves.get(0), halves.get(1));
  }

  int checksum() {
    return InputCache.checksum(List.of(publicKey, privateKey));
  }
}

package dev.pqbench.pqc.crypto;

import java.security.GeneralSecurityException;
import java.util.List;

/** Parses and validates X.509 chains that lead to one root. Revocation is not checked. */
public interface ChainValidator {
  /** Takes certificates in DER, the leaf first, and throws unless they are valid. */
  void validate(List<byte[]> chain) throws GeneralSecurityException;
}

package dev.pqbench.pqc.crypto.jca;

import dev.pqbench.pqc.crypto.ChainValidator;
import dev.pqbench.pqc.crypto.ExceptionText;
import dev.pqbench.pqc.crypto.provider.LoadedProvider;
import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.cert.CertPathValidator;
import java.security.cert.CertPathValidatorException;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A provider's {@link CertificateFactory} and its PKIX {@link CertPathValidator}. */
final class JcaChainValidator implements ChainValidator {
  private final CertificateFactory factory;
  private final CertPathValidator validator;
  private final PKIXParameters trust;

  JcaChainValidator(LoadedProvider provider, byte[] root) throws GeneralSecurityException {
    validator = provider.find("CertPathValidator", List.of("PKIX"), CertPathValidator::getInstance);
    factory =
        provider.find("CertificateFactory", List.of("X.509"), CertificateFactory::getInstance);
    trust = new PKIXParameters(Set.of(new TrustAnchor((X509Certificate) parse(root), null)));
    trust.setRevocationEnabled(false);
  }

  @Override
  public void validate(List<byte[]> chain) throws GeneralSecurityException {
    List<Certificate> parsed = new ArrayList<>();
    for (byte[] der : chain) {
      parsed.add(parse(der));
    }
    try {
      validator.validate(factory.generateCertPath(parsed), trust);
    } catch (CertPathValidatorException e) {
      if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
          .anyMatch(NoSuchAlgorithmException.class::isInstance)) {
        throw new NoSuchAlgorithmException(
            "the provider's X.509 lacks this scheme: " + ExceptionText.describe(e), e);
      }
      throw e;
    }
  }

  private Certificate parse(byte[] der) throws GeneralSecurityException {
    return factory.generateCertificate(new ByteArrayInputStream(der));
  }
}

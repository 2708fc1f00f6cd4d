package dev.pqbench.pqc.crypto.bc;

import dev.pqbench.pqc.crypto.CertificateIssuer;
import dev.pqbench.pqc.crypto.Signer;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.ExtensionsGenerator;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.jspecify.annotations.Nullable;

/** Certificates that Bouncy Castle encodes, and that any provider's signer signs. */
public record X509Issuer(Signer signer, String jcaName) implements CertificateIssuer {

  private static final Duration VALIDITY = Duration.ofDays(365);

  @Override
  public byte[] authority(Authority issuer, Authority subject) throws GeneralSecurityException {
    return issue(issuer, subject.name(), null, subject.keys().getPublic());
  }

  @Override
  public byte[] leaf(Authority issuer, String host, PublicKey key) throws GeneralSecurityException {
    return issue(issuer, host, host, key);
  }

  private byte[] issue(Authority issuer, String name, @Nullable String host, PublicKey key)
      throws GeneralSecurityException {
    SubjectPublicKeyInfo subjectKey = SubjectPublicKeyInfo.getInstance(key.getEncoded());
    AlgorithmIdentifier scheme =
        scheme(SubjectPublicKeyInfo.getInstance(issuer.keys().getPublic().getEncoded()));
    V3TBSCertificateGenerator fields = new V3TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(host == null ? 1 : 2));
    fields.setSignature(scheme);
    fields.setIssuer(new X500Name("CN=" + issuer.name()));
    fields.setSubject(new X500Name("CN=" + name));
    fields.setStartDate(new Time(Date.from(Instant.now().minus(VALIDITY))));
    fields.setEndDate(new Time(Date.from(Instant.now().plus(VALIDITY))));
    fields.setSubjectPublicKeyInfo(subjectKey);
    try {
      fields.setExtensions(extensions(host).generate());
      TBSCertificate body = fields.generateTBSCertificate();
      byte[] signature = signer.sign(issuer.keys().getPrivate(), body.getEncoded(ASN1Encoding.DER));
      return new DERSequence(new ASN1Encodable[] {body, scheme, new DERBitString(signature)})
          .getEncoded(ASN1Encoding.DER);
    } catch (IOException e) {
      throw new GeneralSecurityException(e);
    }
  }

  private static ExtensionsGenerator extensions(@Nullable String host) throws IOException {
    ExtensionsGenerator extensions = new ExtensionsGenerator();
    extensions.addExtension(Extension.basicConstraints, true, new BasicConstraints(host == null));
    extensions.addExtension(
        Extension.keyUsage,
        true,
        new KeyUsage(host == null ? KeyUsage.keyCertSign : KeyUsage.digitalSignature));
    if (host != null) {
      extensions.addExtension(
          Extension.subjectAlternativeName,
          false,
          new GeneralNames(new GeneralName(GeneralName.dNSName, host)));
    }
    return extensions;
  }

  /** EdDSA and the post-quantum schemes use the same identifier for the key and the signature. */
  private AlgorithmIdentifier scheme(SubjectPublicKeyInfo key) {
    return switch (jcaName) {
      case "SHA256withRSA" ->
          new AlgorithmIdentifier(PKCSObjectIdentifiers.sha256WithRSAEncryption, DERNull.INSTANCE);
      case "SHA256withECDSA" -> new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA256);
      case "SHA384withECDSA" -> new AlgorithmIdentifier(X9ObjectIdentifiers.ecdsa_with_SHA384);
      case "SHA3-256withECDSA" ->
          new AlgorithmIdentifier(NISTObjectIdentifiers.id_ecdsa_with_sha3_256);
      default -> key.getAlgorithm();
    };
  }
}

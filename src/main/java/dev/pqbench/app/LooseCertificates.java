package dev.pqbench.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pqbench.agent.ChainLink;
import dev.pqbench.common.BadInputException;
import dev.pqbench.studies.capacity.CertificateChain;
import dev.pqbench.studies.inventory.KeyFile;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The certificates of a PEM or DER file, which does not say what chains they form. */
record LooseCertificates(Path file, List<X509Certificate> certificates) {
  private static final int MOST_CERTIFICATES = 5000;
  private static final Pattern PEM =
      Pattern.compile("-----BEGIN (X509 |TRUSTED )?(?:CERTIFICATE|PKCS7)-----([^-]*)(-----END)?");

  static boolean isPem(byte[] bytes) {
    return new String(bytes, ISO_8859_1).contains("-----BEGIN ");
  }

  /** Whatever else a PEM file has, such as a private key or OpenSSL's comments, is passed over. */
  static LooseCertificates parse(Path file, byte[] bytes) throws CertificateException {
    List<X509Certificate> all = new ArrayList<>(isPem(bytes) ? List.of() : decoded(bytes, false));
    for (MatchResult block : PEM.matcher(new String(bytes, ISO_8859_1)).results().toList()) {
      if (block.group(3) == null) {
        throw new CertificateException("cut off");
      }
      // A value that was copied out of JSON or a variable has its line ends spelled out.
      byte[] der = Base64.getMimeDecoder().decode(block.group(2).replaceAll("\\\\[rn]", ""));
      all.addAll(decoded(der, "TRUSTED ".equals(block.group(1))));
    }
    if (all.size() > MOST_CERTIFICATES) {
      throw new BadInputException(
          "%s is over the limit of %s certificates: split it", file, MOST_CERTIFICATES);
    }
    return new LooseCertificates(file, all.stream().distinct().toList());
  }

  /** OpenSSL's trusted certificate is followed by its {@code trustSettings}. */
  private static List<X509Certificate> decoded(byte[] der, boolean trustSettings)
      throws CertificateException {
    CertificateFactory factory = CertificateFactory.getInstance("X.509");
    ByteArrayInputStream in = new ByteArrayInputStream(der);
    List<X509Certificate> found =
        (trustSettings
                ? List.of(factory.generateCertificate(in))
                : factory.generateCertificates(in))
            .stream().map(X509Certificate.class::cast).toList();
    if (found.isEmpty()) {
      throw new CertificateException("empty");
    }
    return found;
  }

  /** Follows each leaf up through its issuers. A chain that several files have counts once. */
  static List<KeyFile> sorted(List<LooseCertificates> files) {
    Set<List<X509Certificate>> seen = new HashSet<>();
    Set<X509Certificate> chained = new HashSet<>();
    List<List<CertificateChain>> chains = new ArrayList<>();
    for (LooseCertificates one : files) {
      List<List<X509Certificate>> own = new ArrayList<>(one.chains(files));
      own.removeIf(chain -> !seen.add(chain));
      own.forEach(chained::addAll);
      chains.add(own.stream().map(CertificateChain::of).toList());
    }
    List<KeyFile> sorted = new ArrayList<>();
    for (LooseCertificates one : files) {
      sorted.add(
          new KeyFile(
              String.valueOf(one.file.getFileName()),
              chains.get(sorted.size()),
              one.certificates.stream()
                  .filter(each -> !chained.contains(each))
                  .map(ChainLink::of)
                  .toList(),
              List.of()));
    }
    return sorted;
  }

  private List<List<X509Certificate>> chains(List<LooseCertificates> files) {
    if (certificates.size() != 1) {
      return certificates.stream().filter(one -> !isAuthority(one)).map(this::chainFrom).toList();
    }
    X509Certificate lone = certificates.get(0);
    if (isAuthority(lone)) {
      // `openssl req -x509` marks a server's own certificate as an authority.
      boolean issues =
          files.stream()
              .flatMap(other -> other.certificates.stream())
              .anyMatch(other -> issuerOf(other).isPresent());
      return ChainLink.of(lone).selfSigned() && !issues ? List.of(certificates) : List.of();
    }
    // A leaf and its intermediates often come as two files. A root in another file is not sent.
    return List.of(
        files.stream()
            .filter(
                other ->
                    other
                        .issuerOf(lone)
                        .filter(issuer -> !ChainLink.of(issuer).selfSigned())
                        .isPresent())
            .findFirst()
            .map(other -> other.chainFrom(lone))
            .orElse(certificates));
  }

  private List<X509Certificate> chainFrom(X509Certificate leaf) {
    Set<X509Certificate> chain = new LinkedHashSet<>();
    Optional<X509Certificate> next = Optional.of(leaf);
    while (next.isPresent() && chain.add(next.get())) {
      next = issuerOf(next.get());
    }
    return List.copyOf(chain);
  }

  private Optional<X509Certificate> issuerOf(X509Certificate below) {
    return certificates.stream()
        .filter(one -> one.getSubjectX500Principal().equals(below.getIssuerX500Principal()))
        .findFirst()
        .filter(unused -> !ChainLink.of(below).selfSigned());
  }

  /** The oldest roots have no extension that could say so. */
  private static boolean isAuthority(X509Certificate certificate) {
    return certificate.getBasicConstraints() >= 0
        || (certificate.getVersion() == 1 && ChainLink.of(certificate).selfSigned());
  }
}

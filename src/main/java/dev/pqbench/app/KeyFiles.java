package dev.pqbench.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.pqbench.agent.ChainLink;
import dev.pqbench.agent.KeyNames;
import dev.pqbench.common.BadInputException;
import dev.pqbench.common.FileProblem;
import dev.pqbench.common.Units;
import dev.pqbench.studies.capacity.CertificateChain;
import dev.pqbench.studies.inventory.KeyFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** Reads keystores and certificates. It never opens a private key. */
public final class KeyFiles {
  static final String PASSWORD_VARIABLE = "PQBENCH_STOREPASS";

  private static final int MOST_BYTES = 16 << 20;
  private static final int MOST_CERTIFICATES = 5000;
  private static final Pattern PEM =
      Pattern.compile("-----BEGIN (?:X509 |TRUSTED )?(?:CERTIFICATE|PKCS7)-----([^-]*)(-----END)?");

  /** Gives a keystore's password, or null for none. */
  private final Function<Path, char @Nullable []> passwords;

  KeyFiles(Function<Path, char @Nullable []> passwords) {
    this.passwords = passwords;
  }

  /** Takes passwords from the variable, or else asks on the terminal, if there is one. */
  public static KeyFiles prompting() {
    return asking(
        file ->
            Optional.ofNullable(System.console())
                .map(console -> console.readPassword("Password of %s: ", file))
                .orElse(null));
  }

  /** Takes passwords from the variable, or else from {@code user}, who gives null for none. */
  public static KeyFiles asking(Function<Path, char @Nullable []> user) {
    String given = System.getenv(PASSWORD_VARIABLE);
    return new KeyFiles(given == null ? user : file -> given.toCharArray());
  }

  /** The one chain in a file. */
  CertificateChain chain(Path file) {
    List<CertificateChain> chains = read(file, bytes(file)).chains();
    if (chains.size() != 1) {
      throw new BadInputException(
          "%s has %s. Give a file with the one that the server sends, its own certificate included",
          file, Units.count(chains.size(), "certificate chain"));
    }
    return chains.get(0);
  }

  static byte[] bytes(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new BadInputException(
            "%s is over the limit of 16 MiB: is it a keystore, a certificate or the agent's file?",
            file);
      }
      return bytes;
    } catch (IOException e) {
      throw new BadInputException(
          "cannot read %s (%s). Check the path".formatted(file, FileProblem.reason(e)), e);
    }
  }

  KeyFile read(Path file, byte[] bytes) {
    String text = new String(bytes, ISO_8859_1);
    try {
      if (text.contains("-----BEGIN ")) {
        return sorted(file, pem(file, text));
      }
      Optional<Opened> store = store(file, bytes);
      return store.isPresent() ? held(file, store.get()) : sorted(file, certificates(bytes));
    } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
      throw new BadInputException(
          file
              + " is damaged, or is none of these: a PKCS #12 or JKS keystore, certificates in PEM or DER, the agent's file. Copy it again, or check the path",
          e);
    }
  }

  /** Whatever else the file has, such as a private key or OpenSSL's comments, is passed over. */
  private static List<X509Certificate> pem(Path file, String text) throws CertificateException {
    List<X509Certificate> all = new ArrayList<>();
    for (MatchResult block : PEM.matcher(text).results().toList()) {
      if (block.group(2) == null) {
        throw new CertificateException("cut off");
      }
      // A value that was copied out of JSON or a variable has its line ends spelled out.
      all.addAll(
          certificates(Base64.getMimeDecoder().decode(block.group(1).replaceAll("\\\\[rn]", ""))));
    }
    if (all.isEmpty()) {
      throw new BadInputException(
          "%s is PEM, but has no certificate. Give the chain; pqbench needs no private key", file);
    }
    return all;
  }

  private static List<X509Certificate> certificates(byte[] der) throws CertificateException {
    List<X509Certificate> found =
        CertificateFactory.getInstance("X.509")
            .generateCertificates(new ByteArrayInputStream(der))
            .stream()
            .map(X509Certificate.class::cast)
            .toList();
    if (found.isEmpty()) {
      throw new CertificateException("empty");
    }
    return found;
  }

  /** Follows each leaf up through its issuers, in whatever order the file has them. */
  private static KeyFile sorted(Path file, List<X509Certificate> found)
      throws CertificateException {
    if (found.size() > MOST_CERTIFICATES) {
      throw new BadInputException(
          "%s is over the limit of %s certificates: split it", file, MOST_CERTIFICATES);
    }
    Set<X509Certificate> rest = new LinkedHashSet<>(found);
    List<CertificateChain> chains = new ArrayList<>();
    for (X509Certificate leaf : List.copyOf(rest)) {
      // `openssl req -x509` marks a lone certificate as an authority.
      if (found.size() == 1 || !isAuthority(leaf)) {
        Set<X509Certificate> chain = new LinkedHashSet<>();
        Optional<X509Certificate> next = Optional.of(leaf);
        while (next.isPresent() && chain.add(next.get())) {
          X509Certificate below = next.get();
          next =
              found.stream()
                  .filter(
                      one ->
                          one.getSubjectX500Principal().equals(below.getIssuerX500Principal())
                              && !ChainLink.of(below).selfSigned())
                  .findFirst();
        }
        chains.add(chainOf(chain));
        rest.removeAll(chain);
      }
    }
    return new KeyFile(nameOf(file), chains, rest.stream().map(ChainLink::of).toList(), List.of());
  }

  /** The oldest roots have no extension that could say so. */
  private static boolean isAuthority(X509Certificate certificate) {
    return certificate.getBasicConstraints() >= 0
        || (certificate.getVersion() == 1 && ChainLink.of(certificate).selfSigned());
  }

  private record Opened(KeyStore store, KeyStore.PasswordProtection password) {}

  /** Empty if it is no keystore. One that shows its certificates without a password needs none. */
  private Optional<Opened> store(Path file, byte[] bytes)
      throws GeneralSecurityException, IOException {
    KeyStore store;
    try {
      store = KeyStore.getInstance(file.toFile(), (char[]) null);
    } catch (KeyStoreException other) {
      return Optional.empty();
    }
    char[] password = passwords.apply(file);
    boolean none = password == null || password.length == 0;
    if (none && showsCertificates(store)) {
      return Optional.of(new Opened(store, new KeyStore.PasswordProtection(new char[0])));
    }
    try {
      store.load(new ByteArrayInputStream(bytes), none ? new char[0] : password);
      return Optional.of(
          new Opened(store, new KeyStore.PasswordProtection(none ? new char[0] : password)));
    } catch (IOException e) {
      if (e.getCause() instanceof UnrecoverableKeyException) {
        throw new BadInputException(
            none
                ? "%s needs its password. Type it at the prompt, or put it in the variable %s"
                : "the password of %s is wrong, or the file was altered. Check the password, which comes from %s if that is set",
            file,
            PASSWORD_VARIABLE);
      }
      throw e;
    }
  }

  private static boolean showsCertificates(KeyStore store) throws KeyStoreException {
    for (String alias : Collections.list(store.aliases())) {
      if (store.getCertificate(alias) == null) {
        return false;
      }
    }
    return store.size() > 0;
  }

  private static KeyFile held(Path file, Opened opened) throws GeneralSecurityException {
    KeyStore store = opened.store();
    List<CertificateChain> chains = new ArrayList<>();
    List<ChainLink> trusted = new ArrayList<>();
    List<KeyFile.Secret> secrets = new ArrayList<>();
    for (String alias : Collections.list(store.aliases())) {
      Certificate[] chain = store.getCertificateChain(alias);
      if (chain != null && chain.length > 0) {
        chains.add(chainOf(Stream.of(chain).map(X509Certificate.class::cast).toList()));
      } else if (store.getCertificate(alias) instanceof X509Certificate certificate) {
        trusted.add(ChainLink.of(certificate));
      } else if (store.entryInstanceOf(alias, KeyStore.SecretKeyEntry.class)) {
        secrets.add(secret(opened, alias));
      }
    }
    return new KeyFile(nameOf(file), chains, trusted, secrets);
  }

  private static KeyFile.Secret secret(Opened opened, String alias)
      throws GeneralSecurityException {
    try {
      SecretKey key = (SecretKey) opened.store().getKey(alias, opened.password().getPassword());
      // keytool -importpass stores a password as such a key.
      return key.getAlgorithm().startsWith("PBE")
          ? new KeyFile.Secret("a password", "")
          : new KeyFile.Secret(key.getAlgorithm(), KeyNames.of(key));
    } catch (UnrecoverableKeyException ownPassword) {
      return new KeyFile.Secret("under its own password", "");
    }
  }

  private static CertificateChain chainOf(Collection<X509Certificate> certificates)
      throws CertificateException {
    List<Integer> bytes = new ArrayList<>();
    for (X509Certificate one : certificates) {
      bytes.add(one.getEncoded().length);
    }
    return new CertificateChain(certificates.stream().map(ChainLink::of).toList(), bytes);
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}

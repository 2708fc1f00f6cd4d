package dev.pqbench.app;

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
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.UnrecoverableKeyException;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.crypto.SecretKey;
import org.jspecify.annotations.Nullable;

/** Reads keystores and certificates. It never opens a private key. */
public final class KeyFiles {
  static final String PASSWORD_VARIABLE = "PQBENCH_STOREPASS";

  private static final int MOST_BYTES = 16 << 20;
  private static final int MOST_TRIES = 3;

  /** Answers the question for a keystore's password, or gives null for none. */
  private final Function<String, char @Nullable []> passwords;

  KeyFiles(Function<String, char @Nullable []> passwords) {
    this.passwords = passwords;
  }

  /** Takes passwords from the variable, or else asks on the terminal, if there is one. */
  public static KeyFiles prompting() {
    return asking(
        question ->
            Optional.ofNullable(System.console())
                .map(console -> console.readPassword("%s ", question))
                .orElse(null));
  }

  /** Takes passwords from the variable, or else from {@code user}, who gives null for none. */
  public static KeyFiles asking(Function<String, char @Nullable []> user) {
    String given = System.getenv(PASSWORD_VARIABLE);
    return new KeyFiles(given == null ? user : question -> given.toCharArray());
  }

  /** The one chain in a file. */
  CertificateChain chain(Path file) {
    List<CertificateChain> chains = batch().add(file, bytes(file)).files().get(0).chains();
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

  Batch batch() {
    return new Batch();
  }

  /** Files that are read together, as a chain may be spread over several. */
  final class Batch {
    private final List<KeyFile> stores = new ArrayList<>();
    private final List<LooseCertificates> loose = new ArrayList<>();

    Batch add(Path file, byte[] bytes) {
      try {
        Optional<Opened> store =
            LooseCertificates.isPem(bytes) ? Optional.empty() : store(file, bytes);
        if (store.isPresent()) {
          stores.add(held(file, store.get()));
        } else {
          loose.add(LooseCertificates.parse(file, bytes));
        }
        return this;
      } catch (GeneralSecurityException | IOException | IllegalArgumentException e) {
        throw new BadInputException(
            file
                + " is damaged, or is none of these: a PKCS #12 or JKS keystore, certificates in PEM or DER, the agent's file. Copy it again, or check the path",
            e);
      }
    }

    /** A PEM file without a certificate, such as a private key, is passed over beside others. */
    List<KeyFile> files() {
      if (stores.isEmpty()
          && !loose.isEmpty()
          && loose.stream().allMatch(one -> one.certificates().isEmpty())) {
        throw new BadInputException(
            "%s is PEM, but has no certificate. Give the chain; pqbench needs no private key",
            loose.get(0).file());
      }
      return Stream.concat(stores.stream(), LooseCertificates.sorted(loose).stream()).toList();
    }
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
    char[] password = new char[0];
    boolean open = showsCertificates(store) || opens(store, bytes, password);
    for (int tries = 0; !open; tries++) {
      char[] typed =
          tries == MOST_TRIES
              ? null
              : passwords.apply(
                  (tries == 0 ? "" : "That password is wrong. ")
                      + "Password of "
                      + file.getFileName()
                      + ":");
      if (typed == null || typed.length == 0) {
        throw locked(file, password);
      }
      password = typed;
      open = opens(store, bytes, password);
    }
    if (store.size() == 0) {
      throw new BadInputException(
          "%s has no entry that Java reads. Certificates that OpenSSL exports without a key lack Java's mark of trust: give them as PEM",
          file);
    }
    return Optional.of(new Opened(store, new KeyStore.PasswordProtection(password)));
  }

  private static boolean opens(KeyStore store, byte[] bytes, char[] password)
      throws GeneralSecurityException, IOException {
    try {
      store.load(new ByteArrayInputStream(bytes), password);
      return true;
    } catch (IOException e) {
      if (e.getCause() instanceof UnrecoverableKeyException) {
        return false;
      }
      throw e;
    }
  }

  private static BadInputException locked(Path file, char[] lastTried) {
    return new BadInputException(
        lastTried.length == 0
            ? "%s needs its password. Put it in the variable %s, or type it at the prompt, which a redirected command does not show"
            : CharBuffer.wrap(lastTried).chars().anyMatch(letter -> letter > '~')
                ? "the password of %s is wrong, or Java refuses its letters beyond ASCII. Check it, also in %s, or give the chain as PEM"
                : "the password of %s is wrong, or the file was altered. Check the password, which comes from %s if that is set",
        file,
        PASSWORD_VARIABLE);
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
        chains.add(CertificateChain.of(Stream.of(chain).map(X509Certificate.class::cast).toList()));
      } else if (store.getCertificate(alias) instanceof X509Certificate certificate) {
        trusted.add(ChainLink.of(certificate));
      } else if (store.entryInstanceOf(alias, KeyStore.SecretKeyEntry.class)) {
        secrets.add(secret(opened, alias));
      }
    }
    return new KeyFile(String.valueOf(file.getFileName()), chains, trusted, secrets);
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
}
